import FlowLayout
import FlowModel
import FlowRender

/// Draws stored geometry again, by building a document that states every position, route and colour.
struct Sketch {
    private var document: SwiftFlowDocument<NodeAppearance, EdgeAppearance> = SwiftFlowDocument(nodes: [], edges: [])

    /// A sketch of a whole drawing, with what `isFaded` picks pushed into the background.
    init(_ geometry: Geometry, offset: XYPosition = .zero, isFaded: (Diagnostic.Subject) -> Bool = { _ in false }) {
        let origins = Dictionary(geometry.nodes.map { ($0.id, $0.frame.origin) }) { first, _ in first }
        // Real ids get a prefix, so that none can clash with those of marks.
        var seen: Set<String> = []
        for box in geometry.nodes where !seen.contains(box.id) {
            let parent = box.parentId.flatMap { seen.contains($0) ? $0 : nil }
            var look = box.appearance
            if isFaded(.node(box.id)) { look.style?.opacity = Self.fadedOpacity }
            let frame = box.frame.offset(by: parent.flatMap { origins[$0] }.map { $0 * -1 } ?? offset)
            add(look, in: frame, id: "n" + box.id, parent: parent.map { "n" + $0 }, zIndex: box.looks.zIndex)
            seen.insert(box.id)
        }
        if let heading = geometry.heading {
            let look = geometry.pageLooks.textBox(showing: heading, key: "heading")
            add(look, in: heading.frame.expanded(by: Self.textMargin).offset(by: offset), zIndex: 0)
        }
        for line in geometry.edges {
            var style = line.style
            if isFaded(.edge(line.id)) { style.opacity = Self.fadedOpacity }
            add(line, offset: offset, style: style, zIndex: line.looks.zIndex)
        }
    }

    private static let fadedOpacity: Double = 0.4
    /// The room that a node needs round its text to draw it at full size.
    private static let textMargin: Double = 8
    /// Marks lie above everything that a document is likely to have.
    static let markLayer: Int = 1 << 32

    mutating func add(_ look: NodeAppearance, in frame: FlowRect, id: String? = nil, parent: String? = nil, zIndex: Int)
    {
        document.nodes.append(
            Node(
                id: id ?? "m\(document.nodes.count)", position: frame.origin, data: look, parentId: parent,
                width: frame.width, height: frame.height, zIndex: zIndex))
    }

    /// A route counts only while it touches its nodes, so each end gets an invisible one of its own.
    mutating func add(_ line: Geometry.Line, offset: XYPosition, style: EdgeStyle, showsLabel: Bool = true, zIndex: Int)
    {
        let path = line.path.mapPoints { $0 + offset }
        for end in [path.start, path.end] {
            let anchor = NodeAppearance(label: "", shape: .rectangle, style: NodeStyle(opacity: 0))
            add(anchor, in: FlowRect(center: end, size: FlowSize(width: 0.5, height: 0.5)), zIndex: 0)
        }
        let ends = document.nodes.suffix(2).map(\.id)
        var edge = Edge<EdgeAppearance>(
            id: "e\(document.edges.count)", source: ends[0], target: ends[1],
            markerStart: line.looks.marker("markerStart"), markerEnd: line.looks.marker("markerEnd"), zIndex: zIndex,
            data: showsLabel ? line.appearance : nil, style: style)
        edge.route = EdgeRoute(path: path, label: line.label.map { $0.frame.center + offset })
        document.edges.append(edge)
    }

    /// - Parameters:
    ///   - area: The part of the flow to show.
    ///   - zoom: Pixels for each flow unit.
    ///   - page: The drawing whose background to use.
    func pixels(of area: FlowRect, zoom: Double, on page: Geometry) throws -> PixelImage {
        var document = document
        document.isDirected = false
        let options = RenderOptions(
            viewport: .fixed(Viewport(x: -area.x * zoom, y: -area.y * zoom, zoom: zoom)),
            size: FlowSize(
                width: max(1, (area.width * zoom).rounded()), height: max(1, (area.height * zoom).rounded())),
            theme: page.isDark ? .dark : .light, background: page.background.opacity < 1 ? nil : page.background,
            pattern: RenderOptions.Pattern(rawValue: page.pattern) ?? .none, layoutMode: .never)
        return try Scene(
            document, options: options, for: [.png], appearance: \.data, edgeAppearance: { $0.data ?? EdgeAppearance() }
        ).pixels()
    }
}

extension Geometry {
    /// Whether it was drawn for a dark page. Without a background, only light text can tell.
    var isDark: Bool {
        func isDark(_ color: FlowColor) -> Bool { color.contrast(with: .white) > color.contrast(with: .black) }
        return background.opacity == 1
            ? isDark(background) : nodes.first?.looks.color("label.backdrop").map(isDark) ?? false
    }
}

extension Geometry.Box {
    var appearance: NodeAppearance {
        var style = NodeStyle(
            backgroundColor: looks.color("fill"), borderColor: looks.color("stroke"),
            borderWidth: looks["strokeWidth"]?.double, borderRadius: looks["radius"]?.double,
            textColor: looks.color("label.color"), fontSize: looks["label.size"]?.double,
            bold: looks["label.bold"]?.bool ?? false,
            textAlignment: looks["label.align"]?.string.flatMap(LabelAlignment.init(rawValue:)), borderDash: looks.dash)
        style.italic = looks["label.italic"]?.bool
        style.fontFamily = looks["label.family"]?.string.flatMap(FontKind.init(rawValue:))
        var look = NodeAppearance(label: label?.text ?? "", style: style)
        var shape = looks
        shape["shape"] = looks["exactShape"] ?? looks["shape"]
        look.exactShape = FlowShape(payload: .object(shape), faults: &look.faults)
        look.content = looks.content("label")
        look.outsideLabel = looks.content("outsideLabel", or: outsideLabel)
        // A card's recorded size is the one that it grew to.
        if look.content?.table?.growsWithNode == true { look.style?.fontSize = nil }
        return look
    }
}

extension Geometry.Line {
    var appearance: EdgeAppearance {
        EdgeAppearance(
            label: looks.content("label", or: label), startLabel: looks.content("startLabel", or: startLabel),
            endLabel: looks.content("endLabel", or: endLabel))
    }

    var style: EdgeStyle {
        EdgeStyle(
            strokeColor: looks.color("stroke"), strokeWidth: looks["strokeWidth"]?.double, dash: looks.dash,
            labelColor: looks.color("label.color"), labelBackgroundColor: looks.color("label.backdrop"),
            labelFontSize: looks["label.size"]?.double, labelBold: looks["label.bold"]?.bool)
    }
}

extension JSONObject {
    fileprivate var dash: [Double]? { self["dash"]?.array?.compactMap(\.double) }
    fileprivate var zIndex: Int { self["zIndex"]?.double.flatMap { Int(exactly: $0) } ?? 0 }

    fileprivate func color(_ key: String) -> FlowColor? { self[key]?.string.flatMap(FlowColor.init(css:)) }

    /// A label's recorded content, or else its plain text.
    fileprivate func content(_ key: String, or label: Geometry.Label? = nil) -> FlowContent? {
        self[key + ".content"].flatMap { try? FlowContent(json: $0) } ?? label.map { FlowContent($0.text) }
    }

    /// A node that shows nothing but a label.
    fileprivate func textBox(showing label: Geometry.Label, key: String) -> NodeAppearance {
        let style = NodeStyle(
            backgroundColor: .transparent, borderWidth: 0, textColor: color(key + ".color"),
            fontSize: self[key + ".size"]?.double,
            bold: self[key + ".bold"]?.bool)
        return NodeAppearance(content: content(key, or: label) ?? "", style: style)
    }

    fileprivate func marker(_ key: String) -> EdgeMarker? {
        guard let fields = self[key]?.object, let type = fields["type"]?.string else { return nil }
        var marker = EdgeMarker(
            type: MarkerType(rawValue: type) ?? .arrowClosed, width: fields["width"]?.double ?? 8,
            height: fields["height"]?.double ?? 7, color: fields.color("color"), shape: MarkerShape(rawValue: type))
        marker.head = fields["head"]?.string.flatMap(FlowHead.init(name:))
        return marker
    }
}
