import FlowLayout
import FlowMarks
import FlowModel

/// An edge as it is drawn, in absolute flow coordinates.
public struct SceneEdge: Sendable {
    /// What an end of the line meets.
    enum Tip: Equatable, Sendable {
        case onOutline, insideNode
        case onDot(radius: Double)

        /// How far short of the tip a head stops.
        var headGap: Double { if case .onDot(let radius) = self { radius } else { 0 } }
    }

    /// A class, so that the many edges without labels stay small.
    final class Labels: Sendable {
        let middle: SceneLabel?
        /// The colour of the plate behind the middle label.
        let plate: FlowColor
        let start: SceneLabel?
        let end: SceneLabel?

        init(middle: SceneLabel?, plate: FlowColor, start: SceneLabel?, end: SceneLabel?) {
            self.middle = middle
            self.plate = plate
            self.start = start
            self.end = end
        }
    }

    /// The edge's id in the document.
    public let id: String
    /// The id of the node where it starts.
    public let source: String
    /// The id of the node where it ends.
    public let target: String
    /// The handle or cell of the source that it names.
    public let sourceHandle: String?
    /// The handle or cell of the target that it names.
    public let targetHandle: String?
    /// From the source's outline to the target's, heads included.
    public let path: FlowPath
    /// The order of painting: its own z-index, or that of a group round one of its ends if that is higher.
    public let zIndex: Int
    /// The line.
    public let stroke: Stroke
    /// The colours of the lines that run side by side, each as wide as the stroke. Empty for a single line.
    public let strands: [FlowColor]
    /// Whether the dashes move in web SVG.
    public let isAnimated: Bool
    /// The head at the source.
    public let markerStart: EdgeMarker?
    /// The head at the target.
    public let markerEnd: EdgeMarker?
    /// The label in the middle.
    public var label: SceneLabel? { text?.middle }
    /// The label at the source.
    public var startLabel: SceneLabel? { text?.start }
    /// The label at the target.
    public var endLabel: SceneLabel? { text?.end }
    /// Where a click leads, if the document gave a safe address.
    public var href: String? { link?.address }
    /// What hovering shows.
    public let tooltip: String?

    package let role: PartRole
    /// Its index among the diagram's edges.
    package let index: Int
    let link: Hyperlink?
    let extra: Boxed<ExtraLook>?
    let start: Tip
    let end: Tip
    let text: Labels?

    /// The colours that follow each other along it, unless it cannot be seen.
    var stretches: ColorList? { stroke.color.opacity > 0 ? extra?.unboxed.colors?.mapColors(\.clamped) : nil }

    var owner: (id: String, index: Int) { (id, index) }
    var entersNode: Bool { start == .insideNode || end == .insideNode }
    /// Those of its three labels that it has.
    package var labels: [SceneLabel] { text.map { [$0.start, $0.middle, $0.end].compactMap { $0 } } ?? [] }

    /// Holds the line and its heads, but not the label.
    var lineBounds: FlowRect {
        var bounds = path.bounds.expanded(by: stroke.width * Double(max(1, strands.count)) / 2)
        func include(_ marker: EdgeMarker?, at tip: XYPosition) {
            guard let marker else { return }
            let reach =
                XYPosition(
                    x: marker.width * (marker.head?.length ?? 1), y: marker.height * (marker.head == nil ? 0.5 : 0.7)
                ).length + stroke.width / 2
            bounds = bounds.union(FlowRect(origin: tip, size: .zero).expanded(by: reach))
        }
        include(markerStart, at: path.start)
        include(markerEnd, at: path.end)
        return bounds
    }
}
