import FlowLayout
import FlowModel

/// Works out how each node and edge of an arranged document is drawn.
struct SceneResolver<NodeData: Equatable & Sendable, EdgeData: Hashable & Sendable> {
    /// What the members of each group lie on, by the group's place.
    typealias Groups = [Int: (backdrop: FlowColor, fill: FlowColor, zIndex: Int)]

    let measured: MeasuredDocument<NodeData, EdgeData>
    let geometry: DocumentGeometry
    /// What lies outside is left out before its text is shaped.
    let view: FlowRect?
    let addsArrows: Bool
    let titleCorners: [Int: XYPosition]
    /// The places of the boxes and coloured frames of a sequence, which hold things without being their parents.
    let bands: [Int]

    var theme: Theme { measured.options.theme }
    var showsSelection: Bool { measured.options.selection == .saved }

    init(_ measured: MeasuredDocument<NodeData, EdgeData>, view: FlowRect?) {
        let (document, options) = (measured.document, measured.options)
        self.measured = measured
        bands =
            document.picture.sequence == nil
            ? []
            : measured.graph.nodes.indices.filter {
                measured.graph.nodes[$0].isGroup && measured.looks[$0].style?.backgroundColor?.opacity != 0
            }.sorted {
                document.nodes[measured.graph.nodes[$0].index].zIndex
                    < document.nodes[measured.graph.nodes[$1].index].zIndex
            }
        // A heading stands by the whole graph, so nothing may be left out of its bounds.
        self.view = measured.heading == nil ? view : nil
        geometry = DocumentGeometry(
            document, graph: measured.graph, metrics: measured.metrics, curves: options.layout.curves,
            edgeType: options.layout.edgeType, sides: options.layout.sides)
        titleCorners = geometry.titleCorners(graph: measured.graph, metrics: measured.metrics)
        // A route that has gone stale still shows that the graph was laid out.
        let wantsArrows = options.arrows == .auto && document.isDirected && document.edges.contains { $0.route != nil }
        addsArrows =
            options.arrows == .all
            || (wantsArrows && document.edges.allSatisfy { $0.markerStart == nil && $0.markerEnd == nil }
                && measured.edges.allSatisfy { $0?.look.markerStart == nil && $0?.look.markerEnd == nil })
    }

    func elements(in colors: ColorScheme) -> SceneElements {
        var groups = Groups()
        var elements = SceneElements(
            nodes: nodes(in: colors, groups: &groups), edges: edges(in: colors, groups: groups))
        elements.heading = heading(by: elements.bounds ?? .zero, in: colors)
        return elements
    }

    private func heading(by graph: FlowRect, in colors: ColorScheme) -> SceneLabel? {
        guard let heading = measured.heading else { return nil }
        let box = measured.labels.heading(heading, graphWidth: graph.width)
        let gap = (theme.fontSize * 1.5).rounded()
        let corner = XYPosition(
            x: (graph.x + (graph.width - box.size.width) * heading.alignment.share).rounded(),
            y: heading.isBelow ? (graph.maxY + gap).rounded() : (graph.y - gap).rounded() - box.size.height)
        return label(
            box, of: heading.content, in: FlowRect(origin: corner, size: box.size), scheme: colors,
            colors: LabelColors(
                usual: colors.palette.text, backdrop: colors.page, line: colors.palette.nodeBorder.clamped))
    }

    /// A label that has just the size of its content, in the middle of `frame`.
    func label(_ box: ContentBox, of content: FlowContent, in frame: FlowRect, scheme: ColorScheme, colors: LabelColors)
        -> SceneLabel?
    {
        scheme.label(
            PlacedContent(box, in: FlowRect(center: frame.center, size: box.size)), text: content.plainText,
            content: content, frame: frame, colors: colors)
    }

    /// The colour under a point of a sequence, or nil if it is the page's.
    func bandColor(at point: XYPosition, groups: Groups, page: FlowColor) -> FlowColor? {
        bands.lazy.filter { geometry.frames[$0].contains(point) }.reduce(nil) {
            groups[$1]?.fill.over($0 ?? page) ?? $0
        }
    }

    static func length(_ stated: Double?) -> Double? { stated.flatMap { $0 >= 0 ? $0 : nil } }
}

/// Everything that a scene draws.
struct SceneElements {
    var nodes: [SceneNode]
    var edges: [SceneEdge]
    var heading: SceneLabel?

    var bounds: FlowRect? {
        var bounds = heading?.frame
        func include(_ frame: FlowRect?) { if let frame { bounds = bounds?.union(frame) ?? frame } }
        for node in nodes {
            include(node.inkBounds)
            include(node.outsideLabel?.frame)
        }
        for edge in edges {
            include(edge.lineBounds)
            for label in edge.labels { include(label.frame) }
        }
        return bounds
    }
}

extension [Double] {
    /// The lengths, if they make a pattern of dashes.
    var usableDash: [Double]? { allSatisfy { $0 >= 0 && Limits.allows($0) } && contains { $0 > 0 } ? self : nil }
}
