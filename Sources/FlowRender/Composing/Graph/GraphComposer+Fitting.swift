import FlowLayout
import FlowModel

extension GraphComposer {
    /// Lays the document out, as narrow as the options ask.
    ///
    /// Fitting a page takes many trials, so at the best effort only the last one gets that effort.
    func fittedLayout(monitor: LayoutMonitor?, timer: StepTimer?) throws -> PageFitting.Attempt {
        var chosen = chosenLayout
        guard chosen.effort == .best, let limit = options.maxWidth ?? options.usualMaxWidth else {
            return try fittedLayout(chosen, monitor: monitor, timer: timer)
        }
        chosen.effort = .normal
        let quick = try fittedLayout(chosen, monitor: nil, timer: timer)
        var best = quick
        best.options.effort = .best
        best.layout = try document.laidOut(
            best.options, graph: graph, metrics: best.metrics, monitor: monitor, timer: timer)
        return best.layout.size.width <= max(limit - 2 * options.margins.width, quick.layout.size.width) ? best : quick
    }

    private func fittedLayout(_ chosen: LayoutOptions, monitor: LayoutMonitor?, timer: StepTimer?) throws
        -> PageFitting.Attempt
    {
        func layOut(_ options: LayoutOptions, _ metrics: DocumentMetrics) throws -> DocumentLayout<JSONValue, JSONValue>
        {
            try document.laidOut(options, graph: graph, metrics: metrics, monitor: monitor, timer: timer)
        }
        let measure = context.statedMeasure
        let metrics = measure.map(metrics(wrappingAt:)) ?? metrics
        var best = PageFitting.Attempt(
            options: chosen, metrics: metrics, layout: try layOut(chosen, metrics), measure: measure)
        let preferences = document.picture.preferences
        let room = options.room(in: preferences)
        let margins = options.margins
        let canFit = chosen.method == .layered && !chosen.keepsPlaces
        if let ratio = preferences?.aspectRatio, canFit, options.maxWidth == nil {
            best = try Spreading(layOut: layOut).spreading(best, toAspectRatio: ratio.clamped(0.001, 1000))
        }
        if let room, preferences?.fitting == .expand, canFit, options.maxWidth == nil {
            let inside = FlowSize(width: room.width - 2 * margins.width, height: room.height - 2 * margins.height)
            best = try Spreading(layOut: layOut).spreading(best, toFit: inside)
        }
        let wish = preferences?.fitting == .compress ? room?.width : nil
        guard let limit = options.maxWidth ?? wish ?? options.usualMaxWidth else { return best }
        if canFit {
            let width = max(1, limit - 2 * margins.width)
            let share = options.mayBeShrunk && limit == options.usualMaxWidth ? PageFitting.shrinkableShare : 1
            let fitting = PageFitting(
                width: width, unfoldedWidth: width * share, layOut: layOut, rewrapped: self.metrics(wrappingAt:))
            best = try fitting.narrowing(best)
        }
        return best
    }

    /// A file may name its algorithm, and a network without a direction gets a force layout, unless the options ask for
    /// what only layers have.
    var chosenLayout: LayoutOptions {
        var layout = options.layout
        let preferences = document.picture.preferences
        if options.routes == .ignore { layout.suitsEditorEdges = layout.suitsEditorEdges ?? true }
        // A root that has been deleted since is no fault of the user's options.
        layout.root = layout.root ?? preferences?.root.flatMap { id in document.nodes.first { $0.id == id }?.id }
        let isOpen = (options.layoutMode == .auto || options.isAlgorithmOpen) && layout.method == .layered
        layout.followsPlan = isOpen && !layout.keepsPlaces && (layout.direction == nil || document.plan == .lanes)
        guard isOpen, layout.direction == nil, options.maxWidth == nil else { return layout }
        let named = preferences?.algorithm.flatMap { LayoutOptions.Method(rawValue: $0.rawValue) }
        layout.method = named ?? (document.prefersForce ? .force : .layered)
        return layout
    }

    /// The metrics with all text wrapped at some ems, where that makes it narrower.
    private func metrics(wrappingAt measure: Double) -> DocumentMetrics {
        var narrow = metrics
        // Only stored routes tell a later drawing to keep these sizes.
        guard !graph.edges.isEmpty else { return narrow }
        for (place, item) in graph.nodes.enumerated() where !item.isGroup && !isSizeStated(at: place) {
            narrow.narrow(nodeAt: item.index, to: labels.size(of: looks[place], wrappingAt: measure))
        }
        let labelWidth = context.labelWidth(for: measure)
        for (edge, link) in zip(edges, graph.edges) {
            narrow.narrow(edgeLabelAt: link.index, to: edge?.wrapped(within: labelWidth, by: labels).plateSize)
        }
        return narrow
    }
}
