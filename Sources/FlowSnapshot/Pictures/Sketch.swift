import FlowLayout
import FlowModel
import FlowRender

/// Draws stored geometry again, as parts that state every place and colour.
struct Sketch {
    /// Highlights lie above everything that a document is likely to have.
    static let highlightLayer: Int = 1 << 32
    private static let fadedOpacity: Double = 0.4
    /// The room that a box needs round its text to draw it at full size.
    private static let textMargin: Double = 8

    private var parts: Parts = Parts()
    private var marks: [Geometry.Mark] = []

    init() {}

    /// A sketch of a whole drawing, with what `isFaded` picks pushed into the background.
    init(_ geometry: Geometry, offset: XYPosition = .zero, isFaded: (Diagnostic.Subject) -> Bool = { _ in false }) {
        marks = geometry.marks
        var indices: [String: Int] = [:]
        for box in geometry.nodes where indices[box.id] == nil {
            var look = box.appearance
            if isFaded(.node(box.id)) { look.style?.opacity = Self.fadedOpacity }
            let index = parts.boxes.count
            add(look, in: box.frame.offset(by: offset), zIndex: box.zIndex)
            parts.boxes[index].role = box.role
            parts.boxes[index].parent = box.parentId.flatMap { indices[$0] }
            parts.boxes[index].outsideLabel = box.outsideLabel.map { $0.frame.center + offset }
            indices[box.id] = index
        }
        if let heading = geometry.heading {
            add(heading.bareText, in: heading.frame.expanded(by: Self.textMargin).offset(by: offset), zIndex: 0)
        }
        for line in geometry.edges {
            var style = line.style
            if isFaded(.edge(line.id)) { style.opacity = Self.fadedOpacity }
            add(line, offset: offset, style: style, zIndex: line.zIndex)
        }
    }

    mutating func add(_ look: NodeAppearance, in frame: FlowRect, zIndex: Int) {
        var box = Parts.Box(id: String(parts.boxes.count), role: .node, look: look, zIndex: zIndex)
        box.origin = frame.origin
        box.statedWidth = frame.width
        box.statedHeight = frame.height
        parts.boxes.append(box)
    }

    mutating func add(_ line: Geometry.Line, offset: XYPosition, style: EdgeStyle, showsLabel: Bool = true, zIndex: Int)
    {
        var look = showsLabel ? line.labels : EdgeAppearance()
        look.style = style
        look.markerStart = line.markerStart?.marker
        look.markerEnd = line.markerEnd?.marker
        var part = Parts.Line(id: line.id, role: line.role, source: "", target: "", look: look, zIndex: zIndex)
        part.route = EdgeRoute(
            path: line.path.mapPoints { $0 + offset }, label: line.label.map { $0.frame.center + offset })
        part.startLabel = line.startLabel.map { $0.frame.center + offset }
        part.endLabel = line.endLabel.map { $0.frame.center + offset }
        parts.lines.append(part)
    }

    /// - Parameters:
    ///   - area: The part of the flow to show.
    ///   - zoom: Pixels for each flow unit.
    ///   - page: The drawing whose background to use.
    func pixels(of area: FlowRect, zoom: Double, on page: Geometry) throws -> PixelImage {
        try pixels(
            RenderOptions(
                viewport: .fixed(Viewport(x: -area.x * zoom, y: -area.y * zoom, zoom: zoom)),
                size: FlowSize(
                    width: max(1, (area.width * zoom).rounded()), height: max(1, (area.height * zoom).rounded())),
                theme: page.isDark ? .dark : .light, background: page.background.opacity < 1 ? nil : page.background,
                pattern: page.pattern))
    }

    func pixels(_ options: RenderOptions) throws -> PixelImage {
        try Scene(parts, marks: marks, options: options, for: [.png]).pixels()
    }
}
