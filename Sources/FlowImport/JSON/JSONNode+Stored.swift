import FlowModel

/// What our own layout leaves in a file of any kind.
extension JSONNode {
    /// The `computed` of a node.
    var computedValues: ComputedValues? {
        guard kind == .object else { return nil }
        var values = ComputedValues(
            width: try? self["width"]?.extent(), height: try? self["height"]?.extent(),
            sourcePosition: self["sourcePosition"]?.side, targetPosition: self["targetPosition"]?.side)
        values.ignoresOrigin = self["ignoresOrigin"]?.bool
        return values
    }

    /// The `route` of an edge; nil if the application uses the key for something else.
    func route() throws -> EdgeRoute? {
        guard let text = self["path"], let path = text.string.flatMap(FlowPath.init(svgText:)) else { return nil }
        guard path.isWithinLimits else { throw text.error(Limits.coordinateMessage) }
        var route = EdgeRoute(path: path, label: try present("label")?.point())
        route.labelWidth = try present("labelWidth")?.coordinate()
        route.basis = self["basis"]?.string
        return route
    }

    /// The value of a key that must be there.
    func required(_ key: String) throws -> JSONNode {
        guard let value = present(key) else {
            throw kind == .object ? error("the key \(key.quoted) is missing") : mismatch("an object with \(key.quoted)")
        }
        return value
    }

    /// The elements of the array under a key, which may be missing but not anything else.
    func list(_ key: String) throws -> [JSONNode] {
        guard let value = present(key) else { return [] }
        guard value.kind == .array else { throw value.mismatch("an array") }
        return Array(value.elements)
    }
}
