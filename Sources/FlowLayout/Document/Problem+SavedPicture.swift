import FlowModel

/// What the positions that a document was saved with say about its direction and its sides.
extension Problem {
    /// The share of the edges that must run one way. In a force layout fewer than half do.
    private static let clearMajority: Double = 0.6

    func prevailingDirection(among frames: [FlowRect]) -> FlowDirection {
        FlowDirection(prevailingAmong: edges.map { (frames[$0.source.node], frames[$0.target.node]) })
    }

    /// The way that the saved picture plainly runs, if there is one.
    var savedDirection: FlowDirection? {
        let spans = edges.compactMap { edge -> (from: FlowRect, to: FlowRect)? in
            guard !edge.isLoop, let from = nodes[edge.source.node].previous, let to = nodes[edge.target.node].previous
            else { return nil }
            return (from, to)
        }
        guard !spans.isEmpty else { return nil }
        let way = FlowDirection(prevailingAmong: spans)
        let agreeing = spans.count { way.gap(from: $0.from, to: $0.to) >= 0 }
        return Double(agreeing) >= Self.clearMajority * Double(spans.count) ? way : nil
    }

    /// Turns round the ends whose node's own side faces away from all its neighbours and against the picture.
    ///
    /// An application's own node may draw its handles anywhere, whatever it saves. A built-in node obeys its sides, so
    /// those are doubted only if most others run with the picture.
    mutating func correctContradictedSides(of ends: [(entry: Int, isBuiltIn: Bool)]) {
        struct Socket: Hashable {
            let node: Int
            let isSource: Bool
        }
        func socket(_ entry: Int) -> Socket { Socket(node: self[entry: entry].node, isSource: entry.isMultiple(of: 2)) }
        guard !ends.isEmpty, let way = savedDirection else { return }
        let opposed = ends.filter {
            self[entry: $0.entry].side == (socket($0.entry).isSource ? way.targetSide : way.sourceSide)
        }
        let justified = Set(
            opposed.map(\.entry).filter { entry in
                let edge = edges[entry / 2]
                guard let from = nodes[edge.source.node].previous, let to = nodes[edge.target.node].previous else {
                    return true
                }
                return way.gap(from: from, to: to) < 0
            }.map(socket))
        let areFew = 2 * opposed.count < ends.count
        for end in opposed where !justified.contains(socket(end.entry)) && (areFew || !end.isBuiltIn) {
            self[entry: end.entry].side = socket(end.entry).isSource ? way.sourceSide : way.targetSide
        }
    }
}

extension FlowDirection {
    /// The way that most edges run, and of equals the one in which they run farthest.
    fileprivate init(prevailingAmong spans: [(from: FlowRect, to: FlowRect)]) {
        let scores = Self.allCases.map { direction in
            spans.reduce((edges: 0, distance: 0.0)) { score, span in
                let gap = direction.gap(from: span.from, to: span.to)
                return gap >= 0 ? (score.edges + 1, score.distance + gap) : score
            }
        }
        self = Self.allCases[scores.indices.max { scores[$0] < scores[$1] } ?? 0]
    }

    /// How far `to` lies clear ahead of `from`.
    func gap(from: FlowRect, to: FlowRect) -> Double {
        (to.point(on: targetSide) - from.point(on: sourceSide)).dot(sourceSide.normal)
    }
}
