import FlowLayout
import FlowModel
import FlowRender

/// Draws stored geometry again, by building a document that states every position, route and colour.
struct Sketch {
    private var document: SwiftFlowDocument<NodeAppearance, EmptyEdgeData> = SwiftFlowDocument(nodes: [], edges: [])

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
        for line in geometry.edges {
            var style = line.style
            if isFaded(.edge(line.id)) { style.opacity = Self.fadedOpacity }
            add(line, offset: offset, style: style, zIndex: line.looks.zIndex)
        }
    }

    private static let fadedOpacity: Double = 0.4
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
        var edge = Edge<EmptyEdgeData>(
            id: "e\(document.edges.count)", source: ends[0], target: ends[1],
            label: showsLabel ? line.label?.text : nil,
            markerStart: line.looks.marker("markerStart"), markerEnd: line.looks.marker("markerEnd"), zIndex: zIndex,
            style: style)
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
        return try Scene(document, options: options, for: [.png], appearance: \.data).pixels()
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
        let style = NodeStyle(
            backgroundColor: looks.color("fill"), borderColor: looks.color("stroke"),
            borderWidth: looks["strokeWidth"]?.double, borderRadius: looks["radius"]?.double,
            textColor: looks.color("label.color"), fontSize: looks["label.size"]?.double,
            bold: looks["label.bold"]?.bool ?? false,
            textAlignment: looks["label.align"]?.string.flatMap(LabelAlignment.init(rawValue:)), borderDash: looks.dash)
        let shape = looks["shape"]?.string.flatMap(NodeShape.init(rawValue:)) ?? .rounded
        return NodeAppearance(label: label?.text ?? "", shape: shape, style: style)
    }
}

extension Geometry.Line {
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

    fileprivate func marker(_ key: String) -> EdgeMarker? {
        guard let fields = self[key]?.object, let type = fields["type"]?.string else { return nil }
        return EdgeMarker(
            type: MarkerType(rawValue: type) ?? .arrowClosed, width: fields["width"]?.double ?? 8,
            height: fields["height"]?.double ?? 7, color: fields.color("color"), shape: MarkerShape(rawValue: type))
    }
}
