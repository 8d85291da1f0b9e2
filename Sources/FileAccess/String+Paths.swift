/// Paths are parted at bytes, since a slash and a combining mark after it would be one character.
extension String {
    private static let slash: UInt8 = UInt8(ascii: "/")

    /// The part after the last slash.
    package var fileName: String { utf8.split(separator: Self.slash).last.map { String(Substring($0)) } ?? self }

    /// The folder that holds this path, which is empty for the current one.
    package var parentPath: String {
        guard let slash = utf8.dropLast().lastIndex(of: Self.slash) else { return "" }
        return slash == startIndex ? "/" : String(Substring(utf8[..<slash]))
    }

    /// The file name's extension in lower case, without its dot; empty if there is none.
    package var lowercasedExtension: String {
        extensionDot.map { Substring(utf8[$0...].dropFirst()).lowercased() } ?? ""
    }

    package var droppingExtension: String { extensionDot.map { String(Substring(utf8[..<$0])) } ?? self }

    /// A path as seen from this folder. An absolute one stays as it is.
    package func appendingPath(_ path: String) -> String {
        if isEmpty || path.utf8.first == Self.slash { return path }
        return path.isEmpty || utf8.last == Self.slash ? self + path : self + "/" + path
    }

    /// An absolute path without `.` and `..`, worked out from its text alone.
    package var simplifiedPath: String {
        var steps: [Substring] = []
        for step in split(separator: "/") where step != "." {
            if step == ".." { _ = steps.popLast() } else { steps.append(step) }
        }
        return "/" + steps.joined(separator: "/")
    }

    /// The way to this path from a folder. Both are absolute, and have no symbolic links.
    package func relativePath(from folder: String) -> String {
        let own = utf8.split(separator: Self.slash)
        let start = folder.utf8.split(separator: Self.slash)
        let shared = zip(own, start).prefix { $0.elementsEqual($1) }.count
        let steps = start.dropFirst(shared).map { _ in ".." } + own.dropFirst(shared).map { String(Substring($0)) }
        return steps.joined(separator: "/")
    }

    private var extensionDot: Index? {
        let nameStart = utf8.lastIndex(of: Self.slash).map(utf8.index(after:)) ?? startIndex
        return utf8[nameStart...].dropFirst().lastIndex(of: UInt8(ascii: "."))
    }
}
