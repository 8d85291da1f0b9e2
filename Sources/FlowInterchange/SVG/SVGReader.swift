import FlowImport
import FlowModel
import FlowReading

extension VectorImage {
    /// Reads the plain shapes of an SVG file. Nothing in it is run or fetched.
    ///
    /// - Throws: `FlowError` if it is no SVG.
    package static func read(svg bytes: [UInt8]) throws -> VectorImage {
        let root = try XMLDocument(SourceText(decoding: bytes)).root
        guard root.name == "svg" else { throw FlowError(.badInput, "it is neither a PNG nor an SVG") }
        return SVGReader(root).image
    }
}

private struct SVGReader {
    /// What an element hands down to its children.
    private struct Context {
        var properties: [String: String] = [:]
        var transform: Transform = Transform()
        var opacity: Double = 1
    }

    /// The size that browsers give an image which states none.
    private static let usualSize: FlowSize = FlowSize(width: 300, height: 150)
    private static let pixelsOfUnits: [String: Double] = [
        "": 1, "px": 1, "pt": 4 / 3, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16,
    ]
    private static let inherited: [String] = [
        "fill", "fill-opacity", "fill-rule", "stroke", "stroke-opacity", "stroke-width", "stroke-linecap", "color",
        "visibility",
    ]
    /// These draw nothing themselves.
    private static let silent: Set<String> = [
        "defs", "title", "desc", "metadata", "script", "namedview", "linearGradient", "radialGradient", "clipPath",
        "mask",
        "filter", "symbol", "marker", "pattern",
    ]
    private static let effects: [String] = [
        "clip-path", "mask", "filter", "stroke-dasharray", "marker-start", "marker-end",
    ]

    private let root: MarkupElement
    private var shapes: [VectorImage.Shape] = []
    private var unsupported: String?
    /// The middle colour of each gradient, by its id.
    private var gradients: [String: FlowColor] = [:]

    init(_ root: MarkupElement) {
        self.root = root
        collectDefinitions(in: root)
        read(root, in: Context())
    }

    var image: VectorImage {
        let box = NumberList.all(in: root.value(of: "viewBox") ?? "")
        let stated =
            box.count == 4 && box[2] > 0 && box[3] > 0
            ? FlowRect(x: box[0], y: box[1], width: box[2], height: box[3]) : nil
        let natural = stated?.size ?? Self.usualSize
        let (width, height) = (pixels(root.value(of: "width")), pixels(root.value(of: "height")))
        let size = FlowSize(
            width: width ?? natural.width * (height ?? natural.height) / natural.height,
            height: height ?? natural.height * (width ?? natural.width) / natural.width)
        return VectorImage(
            viewBox: stated ?? FlowRect(origin: .zero, size: size), size: size, shapes: shapes, unsupported: unsupported
        )
    }

    private func pixels(_ length: String?) -> Double? {
        guard let length, let factor = Self.pixelsOfUnits[length.trimmed.filter { $0.isLetter || $0 == "%" }] else {
            return nil
        }
        return NumberList.all(in: length).first.flatMap { $0 > 0 ? $0 * factor : nil }
    }

    private mutating func collectDefinitions(in element: MarkupElement) {
        if element.name == "style", !element.text.trimmed.isEmpty { note("a style sheet") }
        if element.name.hasSuffix("Gradient"), let id = element.value(of: "id") {
            let stops = element.children.compactMap { $0.properties["stop-color"].flatMap(FlowColor.init(css:)) }
            gradients[id] = stops.first?.blended(with: stops[stops.count - 1], share: 0.5)
        }
        for child in element.children { collectDefinitions(in: child) }
    }

    private mutating func note(_ feature: String) {
        if unsupported == nil || unsupported == VectorImage.gradient { unsupported = feature }
    }

    /// It recurses no deeper than the limit on the nesting of XML.
    private mutating func read(_ element: MarkupElement, in outer: Context) {
        let own = element.properties
        guard !Self.silent.contains(element.name), element.name != "style", own["display"] != "none" else { return }
        var context = outer
        for name in Self.inherited where own[name] != "inherit" {
            context.properties[name] = own[name] ?? outer.properties[name]
        }
        context.opacity *= Self.opacity(own["opacity"])
        if !context.transform.enter(own["transform"] ?? "") { note("a transform") }
        if let effect = Self.effects.first(where: { (own[$0] ?? "none") != "none" }) { note("a " + effect) }
        if element.name == "g" || element.name == "a" || element.offset == root.offset {
            for child in element.children { read(child, in: context) }
        } else if let data = element.pathData {
            add(PathData(data).contours, in: context)
        } else {
            note("the element " + element.name.quoted)
        }
    }

    private mutating func add(_ contours: [FlowPath], in context: Context) {
        var shape = VectorImage.Shape(contours: contours.map { $0.mapPoints { context.transform($0) } })
        guard !contours.isEmpty, shape.contours.allSatisfy(\.isWithinLimits),
            context.properties["visibility"] != "hidden"
        else { return }
        shape.fill = paint("fill", usually: "currentColor", in: context)
        shape.stroke = paint("stroke", usually: "none", in: context)
        shape.isEvenOdd = context.properties["fill-rule"] == "evenodd"
        let width = context.properties["stroke-width"].flatMap { NumberList.all(in: $0).first } ?? 1
        shape.strokeWidth = (width * context.transform.scale).clamped(0, Limits.coordinate)
        shape.hasRoundCaps = context.properties["stroke-linecap"] == "round"
        shapes.append(shape)
    }

    private mutating func paint(_ name: String, usually usual: String, in context: Context) -> VectorImage.Paint? {
        var value = context.properties[name] ?? usual
        if context.properties[name]?.lowercased() == "currentcolor" { value = context.properties["color"] ?? value }
        let opacity = context.opacity * Self.opacity(context.properties[name + "-opacity"])
        guard value != "none" else { return nil }
        var color = FlowColor(css: value)
        if value.hasPrefix("url(") {
            color =
                gradients[String(value.drop { $0 != "#" }.dropFirst().prefix { $0 != ")" && $0 != "'" && $0 != "\"" })]
            note(color == nil ? "a pattern" : VectorImage.gradient)
        }
        guard var color else { return .current(opacity: opacity) }
        color.opacity *= opacity
        return .color(color)
    }

    private static func opacity(_ text: String?) -> Double {
        text.flatMap { NumberList.all(in: $0).first }?.clamped(0, 1) ?? 1
    }
}

extension MarkupElement {
    fileprivate func value(of name: String) -> String? { attributes.first { $0.name == name }?.value }

    /// Its attributes, and over them the declarations of its `style`.
    fileprivate var properties: [String: String] {
        let declared = CSSDeclaration.list(value(of: "style") ?? "", separators: ";").map { ($0.spelling, $0.value) }
        return Dictionary(attributes.map { ($0.name, $0.value.trimmed) } + declared) { _, last in last }
    }

    /// A basic shape as a path. Nil for any other element.
    fileprivate var pathData: String? {
        func number(_ name: String) -> Double? { value(of: name).flatMap { NumberList.all(in: $0).first } }
        func box(_ frame: FlowRect, rx: Double, ry: Double) -> String {
            let (rx, ry) = (rx.clamped(0, frame.width / 2), ry.clamped(0, frame.height / 2))
            let (across, down, arc) = (frame.width - 2 * rx, frame.height - 2 * ry, "a\(rx) \(ry) 0 0 1 ")
            guard frame.width > 0, frame.height > 0 else { return "" }
            return "M\(frame.x + rx) \(frame.y)h\(across)\(arc)\(rx) \(ry)v\(down)\(arc)\(-rx) \(ry)"
                + "h\(-across)\(arc)\(-rx) \(-ry)v\(-down)\(arc)\(rx) \(-ry)z"
        }
        let rx = number("r") ?? number("rx") ?? number("ry") ?? 0
        let ry = number("ry") ?? rx
        switch name {
        case "path": return value(of: "d") ?? ""
        case "polyline", "polygon": return "M" + (value(of: "points") ?? "") + (name == "polygon" ? "z" : "")
        case "line": return "M" + ["x1", "y1", "x2", "y2"].map { "\(number($0) ?? 0)" }.joined(separator: " ")
        case "rect":
            return box(
                FlowRect(
                    x: number("x") ?? 0, y: number("y") ?? 0, width: number("width") ?? 0, height: number("height") ?? 0
                ), rx: rx, ry: ry)
        case "circle", "ellipse":
            let center = XYPosition(x: number("cx") ?? 0, y: number("cy") ?? 0)
            return box(FlowRect(center: center, size: FlowSize(width: 2 * rx, height: 2 * ry)), rx: rx, ry: ry)
        default: return nil
        }
    }
}
