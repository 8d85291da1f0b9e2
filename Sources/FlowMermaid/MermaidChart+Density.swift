extension MermaidChart {
    /// A chart is dense from this many links between a fork and a join, if they are half of its links or more.
    private static let leastDenseLinks: Int = 12

    /// Whether square edges would make a maze of it.
    ///
    /// A link from a fork to a join can share a trunk at one end only, so it needs a track and two bends of its own.
    var isDense: Bool {
        struct Pair: Hashable {
            let source: Int
            let target: Int
        }
        guard edges.count >= Self.leastDenseLinks else { return false }
        let visible = edges.filter { $0.source != $0.target && $0.link.stroke != .invisible }
        let pairs = Set(visible.map { Pair(source: $0.source, target: $0.target) })
        var leaving = vertices.map { _ in 0 }
        var arriving = leaving
        for pair in pairs {
            leaving[pair.source] += 1
            arriving[pair.target] += 1
        }
        let fromForkToJoin = pairs.count { leaving[$0.source] > 1 && arriving[$0.target] > 1 }
        return fromForkToJoin >= Self.leastDenseLinks && 2 * fromForkToJoin >= pairs.count
    }
}
