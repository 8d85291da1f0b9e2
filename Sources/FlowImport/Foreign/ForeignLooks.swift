import FlowModel
import FlowReading

/// Turns the words that yEd, Gephi and Cytoscape have for shapes, heads and dashes into ours.
package enum ForeignLook {
    private static let shapes: [String: FlowShape] = [
        "rectangle": .rectangle, "rect": .rectangle, "rectangle3d": .cube, "square": .rectangle,
        "roundrectangle": .rounded, "bottomroundrectangle": .rounded, "cutrectangle": .octagon, "barrel": .stadium,
        "ellipse": .ellipse, "oval": .ellipse, "circle": .circle, "disc": .circle, "diamond": .diamond,
        "rhombus": .diamond, "hexagon": .hexagon, "octagon": .octagon, "pentagon": .house, "triangle": .triangle,
        "triangle2": .invertedTriangle, "vee": .invertedTriangle, "parallelogram": .parallelogram,
        "parallelogram2": .leftParallelogram, "rhomboid": .leftParallelogram, "rightrhomboid": .parallelogram,
        "trapezoid": .trapezoid, "trapezoid2": .invertedTrapezoid, "star": .star, "star5": .star, "star6": .star,
        "star8": .star, "fatarrow": .rightArrow, "fatarrow2": .leftArrow, "tag": .signpost,
        // The ends of the names of yEd's symbols for flowcharts, entities and BPMN.
        "process": .rectangle, "decision": .diamond, "start1": .ellipse, "start2": .circle, "terminator": .stadium,
        "predefinedprocess": .subroutine, "data": .parallelogram, "document": .document, "database": .cylinder,
        "directdata": .horizontalCylinder, "storeddata": .storedData, "internalstorage": .windowPane,
        "manualinput": .slopedRectangle, "manualoperation": .invertedTrapezoid, "preparation": .hexagon,
        "card": .notchedRectangle, "papertype": .paperTape, "cloud": .cloud, "delay": .delay, "display": .display,
        "looplimit": .loopLimit, "onpagereference": .circle, "offpagereference": .invertedHouse,
        "annotation": .leftBrace, "bigentity": .rectangle, "smallentity": .rectangle, "relationship": .diamond,
        "attribute": .ellipse, "event": .circle, "gateway": .diamond, "activity": .rounded, "artifact": .note,
    ]

    /// By their names in Graphviz's grammar.
    private static let heads: [String: String] = [
        "whitedelta": "onormal", "plain": "vee", "vee": "vee", "chevron": "vee", "diamond": "diamond",
        "whitediamond": "odiamond", "circle": "dot", "transparentcircle": "odot", "tshape": "tee", "tee": "tee",
        "dash": "tee", "square": "box", "concave": "curve", "convex": "icurve", "crowsfootmany": "crow",
        "crowsfootone": "nonetee", "crowsfootoptional": "noneodot", "triangletee": "normaltee",
    ]
    private static let counts: [String: FlowHead] = [
        "crowsfootonemandatory": .exactlyOne, "crowsfootoneoptional": .zeroOrOne,
        "crowsfootmanymandatory": .oneOrMore, "crowsfootmanyoptional": .zeroOrMore,
    ]
    private static let arrows: Set<String> = [
        "standard", "default", "stealth", "simple", "open", "delta", "short", "triangle", "trianglebackcurve",
    ]

    /// Nil, with a warning, for a shape that we lack.
    package static func shape(_ name: String, at offset: Int, warnings: inout WarningList) -> FlowShape? {
        let word = normalized(name)
        // Cytoscape has a twin of most shapes with round corners.
        if let shape = shapes[word] ?? (word.hasPrefix("round") ? shapes[String(word.dropFirst(5))] : nil) {
            return shape
        }
        warnings.add("the shape \(name.quoted) is drawn as a box", at: offset)
        return nil
    }

    /// Nil for `none`. A head that we lack is an arrow, with a warning.
    package static func head(_ name: String?, at offset: Int, warnings: inout WarningList) -> EdgeMarker? {
        guard let name, case let word = normalized(name), word != "none" else { return nil }
        if let head = counts[word] ?? heads[word].flatMap(FlowHead.init(name:)) { return EdgeMarker(head: head) }
        if !arrows.contains(word) { warnings.add("the head \(name.quoted) is drawn as an arrow", at: offset) }
        return .standard
    }

    /// Nil for a solid line.
    package static func dash(_ name: String?) -> [Double]? {
        switch name.map(normalized) {
        case "dashed": Dash.dashed
        case "dotted": Dash.dotted
        case "dasheddotted": Dash.dashed + Dash.dotted
        default: nil
        }
    }

    private static func normalized(_ name: String) -> String { name.lowercased().filter { $0.isLetter || $0.isNumber } }
}
