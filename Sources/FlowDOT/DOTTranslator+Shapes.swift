import FlowModel

extension DOTTranslator {
    /// Graphviz's names for shapes that are not polygons, or that ours draws better than a stretched polygon.
    private static let namedShapes: [String: FlowShape] = [
        "ellipse": .ellipse, "oval": .ellipse, "circle": .circle, "doublecircle": .circle.withOutlines(2), "egg": .egg,
        "point": .point, "box": .rectangle, "rect": .rectangle, "rectangle": .rectangle, "square": .square,
        "record": .rectangle, "mrecord": .rounded, "plaintext": .rectangle, "plain": .rectangle, "none": .rectangle,
        "underline": .underline, "diamond": .diamond, "triangle": .triangle, "invtriangle": .invertedTriangle,
        "trapezium": .trapezoid, "invtrapezium": .invertedTrapezoid, "parallelogram": .parallelogram, "house": .house,
        "invhouse": .invertedHouse, "hexagon": .hexagon, "octagon": .octagon, "doubleoctagon": .octagon.withOutlines(2),
        "tripleoctagon": .octagon.withOutlines(3), "mdiamond": .markedDiamond, "msquare": .markedSquare,
        "mcircle": .markedCircle, "star": .star, "cylinder": .cylinder, "note": .note, "tab": .tab, "folder": .folder,
        "box3d": .cube, "component": .component, "larrow": .leftArrow, "rarrow": .rightArrow, "cds": .signpost,
    ]

    /// The signs of synthetic biology that resemble one of ours.
    private static let nearestShapes: [String: FlowShape] = ["lpromoter": .leftArrow, "rpromoter": .rightArrow]

    private typealias Polygon = (sides: Int, rotation: Double, skew: Double, distortion: Double)

    /// The shapes that Graphviz draws as polygons, and can therefore turn.
    private static let polygons: [String: Polygon] = [
        "triangle": (3, 0, 0, 0), "invtriangle": (3, 180, 0, 0), "box": (4, 0, 0, 0), "rect": (4, 0, 0, 0),
        "rectangle": (4, 0, 0, 0), "square": (4, 0, 0, 0), "diamond": (4, 45, 0, 0), "trapezium": (4, 0, 0, -0.4),
        "invtrapezium": (4, 180, 0, -0.4), "parallelogram": (4, 0, 0.6, 0), "house": (5, 0, 0, -0.64),
        "invhouse": (5, 180, 0, -0.64), "pentagon": (5, 0, 0, 0), "hexagon": (6, 0, 0, 0), "septagon": (7, 0, 0, 0),
        "octagon": (8, 0, 0, 0), "doubleoctagon": (8, 0, 0, 0), "tripleoctagon": (8, 0, 0, 0),
    ]

    mutating func shape(named name: String, _ attributes: DOTAttributes, styles: [String]) throws -> FlowShape {
        let named = Self.namedShapes[name]
        var shape =
            try polygon(named: name, attributes, hasOwnShape: named != nil) ?? named
            ?? nearestShape(to: name, attributes)
        if attributes.flag(.regular) == true, shape == .ellipse { shape = .circle }
        if shape == .rectangle, styles.contains("rounded") { shape = .rounded }
        return shape.withOutlines(try number(.peripheries, in: attributes).map { Int($0) } ?? named?.outlines ?? 1)
    }

    private mutating func polygon(named name: String, _ attributes: DOTAttributes, hasOwnShape: Bool) throws
        -> FlowShape?
    {
        let isRegular = attributes.flag(.regular) == true
        guard !hasOwnShape || isRegular || attributes[.orientation] != nil else { return nil }
        let turn = try signedNumber(.orientation, in: attributes) ?? 0
        var polygon = Self.polygons[name]
        if name == "polygon" {
            let sides = Int(try number(.sides, in: attributes) ?? 4)
            guard sides >= 3 else { return .ellipse }
            polygon = (
                sides, 0, try signedNumber(.skew, in: attributes) ?? 0,
                try signedNumber(.distortion, in: attributes) ?? 0
            )
        }
        guard let polygon, !hasOwnShape || isRegular || turn != 0 else { return nil }
        return .polygon(
            sides: polygon.sides, rotation: polygon.rotation + turn, skew: polygon.skew, distortion: polygon.distortion,
            isRegular: isRegular || name == "square")
    }

    private mutating func nearestShape(to name: String, _ attributes: DOTAttributes) -> FlowShape {
        let nearest = Self.nearestShapes[name] ?? .rectangle
        noteIgnored(.shape, in: attributes, "is drawn as the nearest shape that we have, here \(nearest.name)")
        return nearest
    }
}
