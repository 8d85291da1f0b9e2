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
    private static var leafLayers: ClosedRange<Int> { 2...6 }

    let width: Double
    let layOut: (LayoutOptions, DocumentMetrics) throws -> DocumentLayout<NodeData, EdgeData>
    /// The metrics with labels wrapped at some ems.
    let rewrapped: (Double) -> DocumentMetrics

    func narrowing(_ first: Attempt) throws -> Attempt {
        var best = first
        func attempt(from start: Attempt? = nil, _ change: (inout Attempt) -> Void) throws {
            guard best.layout.size.width > width else { return }
            var trial = start ?? best
            change(&trial)
            trial.layout = try layOut(trial.options, trial.metrics)
            if trial.layout.size.width < best.layout.size.width { best = trial }
        }
        let isSideways = first.layout.direction.sourceSide.isLateral
        try attempt { $0.options.pageFit = PageFit(width: width) }
        try attempt {
            if isSideways {
                $0.options.layerSpacing = min($0.options.layerSpacing, Self.tightLayerSpacing)
            } else {
                $0.options.nodeSpacing = min($0.options.nodeSpacing, Self.tightNodeSpacing)
            }
        }
        let unwrapped = best
        for measure in Self.measures { try attempt { ($0.metrics, $0.measure) = (rewrapped(measure), measure) } }

        var fit = PageFit(width: width)
        for layers in Self.leafLayers where !isSideways {
            fit.leafLayers = layers
            try attempt { $0.options.pageFit = fit }
        }
        // Once it has to be folded, there may be room again for the spacing and the labels that it had.
        for start in [first, unwrapped, best] {
            fit = start.options.pageFit ?? PageFit(width: width)
            fit.folds = true
            try attempt(from: start) { $0.options.pageFit = fit }
        }
        return best
    }
}
