import FlowModel

/// The ports of one node's record or table.
struct DOTPortNames {
    private var exact: Set<String> = []
    /// HTML's ports are found in any letter case.
    private var byLowercase: [String: String] = [:]

    init(_ names: [String] = []) {
        exact = Set(names)
        for name in names.reversed() { byLowercase[name.lowercased()] = name }
    }

    /// Reads `field`, `field:point` or `point`. A field's name wins over a compass point's.
    ///
    /// - Returns: The port, and the part of the text that the node has nothing for.
    func port(_ text: String) -> (port: FlowPort, unknown: String?) {
        if let name = name(text) { return (FlowPort(name: name), nil) }
        let colon = text.lastIndex(of: ":")
        let (field, compass) = colon.map { (String(text[..<$0]), String(text[$0...].dropFirst())) } ?? ("", text)
        let port = FlowPort(name: name(field), point: CompassPoint(rawValue: compass))
        let isPointKnown = port.point != nil || ["c", "_", ""].contains(compass)
        return (port, port.name == nil && !field.isEmpty ? field : isPointKnown ? nil : compass)
    }

    private func name(_ text: String) -> String? { exact.contains(text) ? text : byLowercase[text.lowercased()] }
}
