import FlowLayout
import FlowModel

/// Gives siblings of nearly one width the same width, so that they line up.
///
/// Siblings are the targets of one node, the sources of one, or the members of one group that have no edges.
struct SiblingWidths {
    /// The least share of a wider sibling's width from which a node takes that.
    private static let leastShare: Double = 0.72
    /// The same among loose members, which stand in a grid.
    private static let leastShareInGrid: Double = 0.3

    private let own: [Double?]
    /// The widths that the nodes should have.
    private(set) var widths: [Double?]

    /// - Parameter widths: By a node's place in the graph; nil for one that must stay as it is.
    init(of graph: VisibleGraph, widths: [Double?]) {
        own = widths
        self.widths = widths
        let count = graph.nodes.count
        let leaving = Buckets(count: count, keys: graph.edges.map(\.source))
        let arriving = Buckets(count: count, keys: graph.edges.map(\.target))
        for node in 0..<count {
            if arriving.size(of: node) > 1 {
                even(arriving[node].map { graph.edges[$0].source }, from: Self.leastShare)
            }
            if leaving.size(of: node) > 1 { even(leaving[node].map { graph.edges[$0].target }, from: Self.leastShare) }
        }
        let loose = Buckets(
            count: count,
            keys: (0..<count).map {
                leaving.size(of: $0) + arriving.size(of: $0) > 0 ? -1 : graph.nodes[$0].parent ?? -1
            })
        for group in 0..<count where loose.size(of: group) > 1 {
            even(Array(loose[group]), from: Self.leastShareInGrid)
        }
    }

    private mutating func even(_ siblings: [Int], from share: Double) {
        var widest = Double.infinity
        for node in siblings.sorted(by: { widths[$0] ?? 0 > widths[$1] ?? 0 }) {
            guard let natural = own[node], let present = widths[node] else { continue }
            if natural >= share * widest { widths[node] = widest } else { widest = present }
        }
    }
}

extension NodeAppearance {
    /// Whether its shape and its content look the same in a wider frame.
    var mayBeWidened: Bool {
        (exactShape.isBox || exactShape == .stadium) && (!hasTableOrImage || hasTitleBar)
            && style?.backgroundColor?.opacity != 0
    }
}
