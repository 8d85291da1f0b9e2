/// A shape in a node's `data` and in geometry: the keys `shape`, `outlines` and `polygon`.
extension FlowShape {
    /// The members that say more than the name does.
    package var details: [(key: String, value: JSONValue)] {
        var fields = Fields()
        fields.add("outlines", Double(outlines), unless: 1)
        guard kind == .polygon else { return fields.members }
        func shortest(_ value: Float) -> Double { Double(value.description) ?? 0 }
        var parameters = Fields()
        parameters.add("sides", Double(polygon.sides))
        parameters.add("rotation", shortest(polygon.rotation), unless: 0)
        parameters.add("skew", shortest(polygon.skew), unless: 0)
        parameters.add("distortion", shortest(polygon.distortion), unless: 0)
        parameters.add("regular", polygon.isRegular, unless: false)
        return fields.members + [("polygon", parameters.value)]
    }

    /// Reads the keys of an object. An unknown shape is a rounded box, and `faults` gets the reason.
    package init(payload: JSONValue, faults: inout [String]) {
        func count(_ json: JSONValue?) -> Int? { json?.double.map { Int($0.clamped(0, 1000)) } }
        let name = payload["shape"]?.string ?? ""
        let named = FlowShape(name: name)
        if named == nil, !name.isEmpty { faults.append("the shape \(name.quoted) is unknown, so a box is drawn") }
        var shape = named ?? .rounded
        if shape.kind == .polygon, let polygon = payload["polygon"] {
            shape = .polygon(
                sides: count(polygon["sides"]) ?? 4, rotation: polygon["rotation"]?.double ?? 0,
                skew: polygon["skew"]?.double ?? 0, distortion: polygon["distortion"]?.double ?? 0,
                isRegular: polygon["regular"]?.bool ?? false)
        }
        self = shape.withOutlines(count(payload["outlines"]) ?? 1)
    }
}
