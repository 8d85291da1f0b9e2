import FlowLayout
import FlowModel

/// Gives the boxes and lines of any arrangement their colours, heads and labels.
struct SceneResolver {
    /// What the members of each group lie on, by the group's place.
    typealias Groups = [Int: (backdrop: FlowColor, fill: FlowColor, zIndex: Int)]

    /// The room between the heading and the rest, in ems.
    private static let headingGap: Double = 1.5

    let arrangement: any Arrangement
    let context: ComposingContext
    /// What lies outside is left out before its text is shaped.
    let view: FlowRect?
    let frames: [FlowRect]
    let parents: [Int?]
    let bands: [Int]

    var showsSelection: Bool { context.options.selection == .saved }

    init(_ arrangement: any Arrangement, context: ComposingContext, view: FlowRect?) {
        self.arrangement = arrangement
        self.context = context
        // A heading stands by the whole diagram, so nothing may be left out of its bounds.
        self.view = context.heading == nil ? view : nil
        frames = arrangement.frames
        parents = arrangement.parents
        bands = arrangement.bands
    }

    func elements(in colors: ColorScheme) -> SceneElements {
        var groups = Groups()
        var elements = SceneElements(
            nodes: nodes(in: colors, groups: &groups), edges: edges(in: colors, groups: groups),
            marks: marks(in: colors))
        if let stated = context.heading { elements.heading = heading(stated, by: elements.bounds ?? .zero, in: colors) }
        return elements
    }

    private func heading(_ heading: FlowHeading, by graph: FlowRect, in colors: ColorScheme) -> SceneLabel? {
        let box = context.labels.heading(heading, graphWidth: graph.width)
        let gap = (context.options.theme.fontSize * Self.headingGap).rounded()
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

    /// The colour that the bands give a point, or nil if it lies on none.
    func bandColor(at point: XYPosition, groups: Groups, page: FlowColor) -> FlowColor? {
        bands.lazy.filter { frames[$0].contains(point) }.reduce(nil) {
            groups[$1]?.fill.over($0 ?? page) ?? $0
        }
    }

    static func length(_ stated: Double?) -> Double? { stated.flatMap { $0 >= 0 ? $0 : nil } }
}

/// Everything that a scene draws.
struct SceneElements {
    var nodes: [SceneNode]
    var edges: [SceneEdge]
    var marks: [SceneMark]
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
        for mark in marks { include(mark.inkBounds) }
        return bounds
    }
}

extension [Double] {
    /// The lengths, if they make a pattern of dashes.
    var usableDash: [Double]? { allSatisfy { $0 >= 0 && Limits.allows($0) } && contains { $0 > 0 } ? self : nil }
}
