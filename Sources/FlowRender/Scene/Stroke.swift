import FlowMarks
import FlowModel

/// How a line is drawn.
public struct Stroke: Hashable, Sendable {
    /// The colour.
    public internal(set) var color: FlowColor
    /// The width in flow units; 0 for no line.
    public internal(set) var width: Double
    /// The lengths of dashes and gaps in turn, or nothing for a solid line.
    public internal(set) var dash: [Double] = []

}

extension Pen {
    init(_ stroke: Stroke) { self.init(color: stroke.color, width: stroke.width, dash: stroke.dash) }
}
