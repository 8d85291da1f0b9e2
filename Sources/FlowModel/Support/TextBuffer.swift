#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// UTF-8 text that is being written. Appending to it makes no string on the way.
package struct TextBuffer {
    /// Enough for most small pictures.
    private static let usualCapacity: Int = 16_384

    /// Only the first ``count`` of them are text.
    private var bytes: [UInt8] = Array(repeating: 0, count: Self.usualCapacity)
    private var count: Int = 0

    package init() {}

    /// In bytes.
    package var length: Int { count }

    package mutating func insert(_ text: String, at offset: Int) {
        bytes.insert(contentsOf: text.utf8, at: offset)
        count += text.utf8.count
    }

    package var data: Data {
        bytes.withUnsafeBufferPointer { Data(buffer: UnsafeBufferPointer(rebasing: $0[..<count])) }
    }

    package static func += (buffer: inout TextBuffer, text: String) {
        var text = text
        text.withUTF8 { source in
            buffer.append(atMost: source.count) { room, start in
                UnsafeMutableRawBufferPointer(UnsafeMutableBufferPointer(rebasing: room[start...]))
                    .copyMemory(from: UnsafeRawBufferPointer(source))
                return start + source.count
            }
        }
    }

    package mutating func append(_ scalars: ArraySlice<Unicode.Scalar>) {
        append(atMost: 4 * scalars.count) { room, start in
            var end = start
            for scalar in scalars {
                UTF8.encode(scalar) { byte in
                    room[end] = byte
                    end += 1
                }
            }
            return end
        }
    }

    /// Appends a number, rounded to hundredths.
    package mutating func append(number: Double) {
        append(atMost: Double.longestText) { number.writeRoundedText(to: $0, at: $1) }
    }

    /// Appends SVG's text of a path, rounded to hundredths.
    package mutating func append(path: FlowPath) {
        append(atMost: path.longestSVGText) { path.writeSVGText(to: $0, at: $1, isRounded: true) }
    }

    /// - Parameter write: Gets all the bytes and where to start in them, and returns where it ended.
    @inline(__always)
    private mutating func append(atMost length: Int, _ write: (UnsafeMutableBufferPointer<UInt8>, Int) -> Int) {
        if count + length > bytes.count { grow(by: length) }
        count = bytes.withUnsafeMutableBufferPointer { [count] in write($0, count) }
    }

    private mutating func grow(by length: Int) { bytes += repeatElement(0, count: max(length, bytes.count / 2)) }
}
