import FlowModel

/// The options of a layered layout, with the distances and work budgets that follow from them.
///
/// The pipeline always runs top to bottom. Sideways directions swap x and y before and after it. Up and left
/// number the layers from the other end, so that a title is always at a group's start.
struct LayeredSetting: Sendable {
    let options: LayoutOptions
    let direction: FlowDirection
    /// The share of the effort that this component gets.
    var share: Double = 1
    /// For the steps that are long enough to look for a cancellation themselves.
    var monitor: LayoutMonitor?

    var isTransposed: Bool { direction == .right || direction == .left }
    var isFlipped: Bool { direction == .up || direction == .left }

    /// The room between two edges that run side by side.
    var laneSpacing: Double { (options.nodeSpacing / 2).clamped(4, 12) }
    /// The room between an edge and a node that it passes.
    var clearance: Double { max(6, options.nodeSpacing / 2) }

    func solverBudget(for size: Int) -> Int {
        let scale =
            switch options.effort {
            case .fast: 1
            case .normal: 8
            case .best: 80
            }
        return scale * (10_000_000 + 200 * size)
    }
}
