import FlowModel

/// How much work the search for an order does. A round of sifting is quadratic, so large graphs get fewer.
struct OrderBudget {
    let layerings: Int
    let starts: Int
    let sweeps: Int
    /// The rounds of sifting that each start gets at first.
    let rounds: Int

    init(for graph: BlockGraph, setting: LayeredSetting) {
        let (mostStarts, work): (Double, Double) =
            switch setting.options.effort {
            case .fast: (2, 2e7)
            case .normal: (tune("ST", 18), tune("WK", 1.5e8))
            case .best: (tune("STB", 486), 1e10)
            }
        // A start costs about ten rounds in all, counting its share of the later stages.
        let round = Double(graph.count) * Double(graph.count + graph.linkCount)
        let affordable = work * max(setting.share, 0.01) / round
        starts = Int((affordable / 10).clamped(2, min(mostStarts, Double(graph.linkCount))))
        rounds = Int(min(starts == 2 ? 8 : tune("R", 3), affordable * 2))
        sweeps = starts == 2 ? 8 : Int(tune("SW", 3))
        layerings = setting.options.effort == .best ? max(1, starts / 6) : max(1, min(starts, Int(tune("LY", 1))))
    }
}
