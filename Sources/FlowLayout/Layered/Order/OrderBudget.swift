import FlowModel

/// How much work the search for an order does. A round of sifting is quadratic, so large graphs get fewer.
struct OrderBudget {
    private static let leastWorkForThreads: Double = 3e4

    /// How many different layerings the starts are spread over.
    let layerings: Int
    let starts: Int
    let sweeps: Int
    /// The rounds of sifting that each start gets at first.
    let rounds: Int
    /// The rounds that bring ties into the input's order at the end.
    let tidyingRounds: Int
    /// The most threads. Waking one takes longer than a small graph's starts do.
    let jobs: Int?

    init(for graph: BlockGraph, setting: LayeredSetting) {
        // The first rounds gain so much that they get a far larger allowance than further starts.
        let (mostStarts, work, firstRoundsWork): (Double, Double, Double) =
            switch setting.options.effort {
            case .fast: (2, 1e6, 1e7)
            case .normal: (8, 3e7, 3e8)
            case .best: (486, 4e9, 4e9)
            }
        let round = Double(graph.count) * Double(graph.count + graph.linkCount) / max(setting.share, 0.01)
        // A start costs up to ten rounds in all, counting its share of the later stages.
        starts = Int((work / round / 10).clamped(2, min(mostStarts, Double(graph.linkCount))))
        rounds = starts > 2 ? 2 : Int(max(min(8, work / round / 2), min(2, firstRoundsWork / round)))
        sweeps = starts > 2 ? 3 : 8
        layerings = max(min(starts, 4), starts / 2)
        tidyingRounds = Int(min(2, work / round))
        jobs = round * Double(starts) < Self.leastWorkForThreads ? 1 : nil
    }

    /// The rounds for the starts that are left in a later stage, counted from 1.
    func rounds(inStage stage: Int) -> Int { 6 << stage }
}
