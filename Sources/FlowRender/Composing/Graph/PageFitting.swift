import FlowLayout
import FlowModel

/// Narrows a layered layout step by step until it fits a page, and keeps only the steps that help.
struct PageFitting {
    /// A layout, and what it was made from.
    struct Attempt {
        var options: LayoutOptions
        var metrics: DocumentMetrics
        var layout: DocumentLayout<JSONValue, JSONValue>
        /// The ems at which labels were wrapped anew.
        var measure: Double?
    }

    private static let tightNodeSpacing: Double = 16
    private static let tightLayerSpacing: Double = 32
    /// The widths in ems at which labels wrap, in turn.
    static let measures: [Double] = [10, 7]
    /// A step that does not reach the width must leave no more than this share of it, and a fold, which is harder to
    /// read, less.
    private static let shareAfterStep: Double = 0.99
    private static let shareAfterFolding: Double = 0.85
    private static let leafLayers: ClosedRange<Int> = 2...6
    /// A drawing that runs down and is this many pages wide needs every step, so they are not tried one by one.
    private static let pagesThatNeedEveryStep: Double = 8

    /// How much wider than its column a picture may be, and still be read when it is shrunk into it.
    static let shrinkableShare: Double = 1.2

    let width: Double
    /// The width up to which a layout is not folded.
    let unfoldedWidth: Double
    let layOut: (LayoutOptions, DocumentMetrics) throws -> DocumentLayout<JSONValue, JSONValue>
    /// The metrics with labels wrapped at some ems.
    let rewrapped: (Double) -> DocumentMetrics

    /// Whether a step is worth keeping.
    static func helps(narrowing before: Double, to after: Double, toward width: Double) -> Bool {
        after <= width || after < shareAfterStep * before
    }

    func narrowing(_ first: Attempt) throws -> Attempt {
        var best = first
        func attempt(_ change: (inout Attempt) -> Void) throws {
            guard !fits(best) else { return }
            let trial = try changing(best, change)
            if Self.helps(narrowing: best.layout.size.width, to: trial.layout.size.width, toward: width) {
                best = trial
            }
        }
        let isSideways = first.layout.direction.sourceSide.isLateral
        try attempt { $0.options.pageFit = PageFit(width: width) }
        if !isSideways, best.layout.size.width > Self.pagesThatNeedEveryStep * width {
            try attempt(takeEveryStep)
            return try folding([best], insteadOf: best)
        }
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
        guard best.layout.size.width > unfoldedWidth else { return best }
        // Once it has to be folded, there may be room again for the spacing and the labels that it had. A start that is
        // no narrower than the one before it is the same one.
        let narrower = [(first, unwrapped), (unwrapped, best)].filter { $1.layout.size.width < $0.layout.size.width }
        return try folding([first] + narrower.map(\.1), insteadOf: best)
    }

    private func takeEveryStep(in attempt: inout Attempt) {
        var fit = PageFit(width: width)
        fit.leafLayers = Self.leafLayers.upperBound
        attempt.options.pageFit = fit
        attempt.options.nodeSpacing = min(attempt.options.nodeSpacing, Self.tightNodeSpacing)
        attempt.options.layerSpacing = min(attempt.options.layerSpacing, Self.tightLayerSpacing)
        guard let measure = Self.measures.last else { return }
        attempt.metrics = rewrapped(measure)
        attempt.measure = measure
    }

    /// Folds each start, from the roomiest on, and keeps a tighter one only if it is much lower or narrower.
    private func folding(_ starts: [Attempt], insteadOf unfolded: Attempt) throws -> Attempt {
        try starts.reduce(unfolded) { best, start in
            var fit = start.options.pageFit ?? PageFit(width: width)
            fit.folds = true
            let trial = try changing(start) { $0.options.pageFit = fit }
            let size = trial.layout.size
            let rival = best.layout.size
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
