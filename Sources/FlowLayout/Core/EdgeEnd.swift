import FlowModel

/// One end of an edge.
///
/// Where a list has an entry for each end of each edge, an edge's two entries follow each other in this order.
enum EdgeEnd: Int, CaseIterable, Sendable {
    case source, target

    /// The end that an entry of such a list is about.
    init(ofEntry entry: Int) { self = entry % 2 == 0 ? .source : .target }

    var opposite: EdgeEnd { self == .source ? .target : .source }

    /// The entry of this end of an edge.
    func entry(ofEdge edge: Int) -> Int { 2 * edge + rawValue }
}

extension Problem {
    /// The end that an entry of a list of ends is about.
    subscript(entry entry: Int) -> End {
        get { edges[entry / 2][EdgeEnd(ofEntry: entry)] }
        set { edges[entry / 2][EdgeEnd(ofEntry: entry)] = newValue }
    }

    /// The node at the other end of that edge.
    func node(opposite entry: Int) -> Int { edges[entry / 2][EdgeEnd(ofEntry: entry).opposite].node }
}

extension FlowPath {
    /// The path turned so that it ends at one end of its edge. Doing that twice gives the path again.
    func leading(to end: EdgeEnd) -> FlowPath { end == .source ? reversed() : self }
}
