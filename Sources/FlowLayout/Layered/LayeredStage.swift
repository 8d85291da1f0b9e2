import FlowModel

/// What a phase hands to the next: the graph in rows, and all that has been decided about it since.
protocol LayeredStage {
    var graph: LayeredGraph { get }
}

extension LayeredStage {
    var problem: Problem { graph.problem }
    var setting: LayeredSetting { graph.setting }
    var vertices: [LayeredGraph.Vertex] { graph.vertices }
    var segments: [LayeredGraph.Segment] { graph.segments }
    var chains: [LayeredGraph.Chain] { graph.chains }
}

/// One end of a segment, in a layout that runs from top to bottom.
enum SegmentEnd: CaseIterable, Sendable {
    case upper, lower

    var opposite: SegmentEnd { self == .upper ? .lower : .upper }
    /// The side of its vertex that this end lies on.
    var side: Position { self == .upper ? .bottom : .top }
}

/// A value for each end of a segment or a chain.
struct BothEnds<Value> {
    var upper: Value
    var lower: Value

    subscript(end: SegmentEnd) -> Value {
        get { end == .upper ? upper : lower }
        set { if end == .upper { upper = newValue } else { lower = newValue } }
    }
}
