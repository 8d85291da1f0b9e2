import FlowModel

/// Standard input, a line at a time and each as soon as it is there.
package struct InputLines {
    private static let lineFeed: UInt8 = 10

    private var chunk: [UInt8] = Array(repeating: 0, count: POSIXFile.chunkSize)
    private var unread: Range<Int> = 0..<0

    package init() {}

    /// The next line without its ending, or nil at the end. Of a line past `Limits.fileSize`, the rest is dropped.
    package mutating func next() throws -> [UInt8]? {
        var line: [UInt8] = []
        while true {
            if unread.isEmpty {
                let count = try Files.explaining("read", Files.standardStream) {
                    try chunk.withUnsafeMutableBufferPointer { try StandardStream.input.file.readSome(into: $0) }
                }
                guard count > 0 else { return line.isEmpty ? nil : line }
                unread = 0..<count
            }
            let end = chunk[unread].firstIndex(of: Self.lineFeed)
            if line.count <= Limits.fileSize { line += chunk[unread.lowerBound..<(end ?? unread.upperBound)] }
            unread = (end.map { $0 + 1 } ?? unread.upperBound)..<unread.upperBound
            if end != nil { return line }
        }
    }
}
