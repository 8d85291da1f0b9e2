extension String {
    /// The part after the last slash.
    package var fileName: String { split(separator: "/").last.map(String.init) ?? self }

    /// The folder that holds this path, which is empty for the current one.
    package var parentPath: String {
        guard let slash = dropLast().lastIndex(of: "/") else { return "" }
        return slash == startIndex ? "/" : String(self[..<slash])
    }

    /// The file name's extension in lower case, without its dot; empty if there is none.
    package var lowercasedExtension: String { extensionDot.map { self[$0...].dropFirst().lowercased() } ?? "" }

    package var droppingExtension: String { extensionDot.map { String(self[..<$0]) } ?? self }

    /// A path as seen from this folder. An absolute one stays as it is.
    package func appendingPath(_ path: String) -> String {
        if isEmpty || path.hasPrefix("/") { return path }
        return path.isEmpty || hasSuffix("/") ? self + path : self + "/" + path
    }

    /// Whether the name is one that only graphs, or mostly graphs, have. Tables and YAML mostly hold other things.
    package var isGraphPath: Bool {
        ["json", "flow", "canvas", "dot", "gv", "mmd", "mermaid", "graphml", "gexf", "gml", "cyjs"].contains(
            lowercasedExtension)
            && !isGeometryPath
    }

    var isGeometryPath: Bool { hasSuffix(".geometry.json") }

    private var extensionDot: Index? {
        let nameStart = lastIndex(of: "/").map(index(after:)) ?? startIndex
        return self[nameStart...].dropFirst().lastIndex(of: ".")
    }
}
