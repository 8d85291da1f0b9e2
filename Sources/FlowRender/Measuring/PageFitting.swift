import FlowLayout
import FlowModel

/// Narrows a layered layout step by step until it fits a page, and keeps only the steps that help.
struct PageFitting<NodeData: Equatable & Sendable, EdgeData: Hashable & Sendable> {
    /// A layout, and what it was made from.
    struct Attempt {
        var options: LayoutOptions
        var metrics: DocumentMetrics
        var layout: DocumentLayout<NodeData, EdgeData>
        /// The ems at which labels were wrapped anew.
        var measure: Double?
        var warnings: [Diagnostic] = []
    }

    private static var tightNodeSpacing: Double { 16 }
    private static var tightLayerSpacing: Double { 32 }
    /// The widths in ems at which labels wrap, in turn.
    private static var measures: [Double] { [10, 7] }
    /// A step that does not reach the width must leave no more than this share of it, and a fold, which is harder to
    /// read, less.
    private static var shareAfterStep: Double { 0.99 }
    private static var shareAfterFolding: Double { 0.85 }
    private static var leafLayers: ClosedRange<Int> { 2...6 }

    let width: Double
    let layOut: (LayoutOptions, DocumentMetrics) throws -> DocumentLayout<NodeData, EdgeData>
    /// The metrics with labels wrapped at some ems.
    let rewrapped: (Double) -> DocumentMetrics

    func narrowing(_ first: Attempt) throws -> Attempt {
        var best = first
        func attempt(_ change: (inout Attempt) -> Void) throws {
            guard !fits(best) else { return }
            let trial = try changing(best, change)
            if fits(trial) || trial.layout.size.width < Self.shareAfterStep * best.layout.size.width { best = trial }
        }
        let isSideways = first.layout.direction.sourceSide.isLateral
        try attempt { $0.options.pageFit = PageFit(width: width) }
        // A group may run the other way, and then the other spacing lies across the page.
        for tightensLayers in [isSideways, !isSideways] {
            try attempt {
                if tightensLayers {
                    $0.options.layerSpacing = min($0.options.layerSpacing, Self.tightLayerSpacing)
                } else {
                    $0.options.nodeSpacing = min($0.options.nodeSpacing, Self.tightNodeSpacing)
                }
            }
        }
        let unwrapped = best
        for measure in Self.measures { try attempt { ($0.metrics, $0.measure) = (rewrapped(measure), measure) } }

        var fit = PageFit(width: width)
        for layers in Self.leafLayers where !isSideways {
            fit.leafLayers = layers
            try attempt { $0.options.pageFit = fit }
        }
        guard !fits(best) else { return best }
        // Once it has to be folded, there may be room again for the spacing and the labels that it had. A start that is
        // no narrower than the one before it is the same one.
        let narrower = [(first, unwrapped), (unwrapped, best)].filter { $1.layout.size.width < $0.layout.size.width }
        return try folding([first] + narrower.map(\.1), insteadOf: best)
    }

    /// Folds each start, from the roomiest on, and keeps a tighter one only if it is much lower or narrower.
    private func folding(_ starts: [Attempt], insteadOf unfolded: Attempt) throws -> Attempt {
        try starts.reduce(unfolded) { best, start in
            var fit = start.options.pageFit ?? PageFit(width: width)
            fit.folds = true
            let trial = try changing(start) { $0.options.pageFit = fit }
            let (size, rival) = (trial.layout.size, best.layout.size)
            let isBetter =
                fits(best)
                ? fits(trial) && size.height < Self.shareAfterFolding * rival.height
                : fits(trial) || size.width < Self.shareAfterFolding * rival.width
            return isBetter ? trial : best
        }
    }

    private func fits(_ attempt: Attempt) -> Bool { attempt.layout.size.width <= width }

    private func changing(_ start: Attempt, _ change: (inout Attempt) -> Void) throws -> Attempt {
        var trial = start
        change(&trial)
        trial.layout = try layOut(trial.options, trial.metrics)
        return trial
    }
}
