import FlowLayout
import FlowModel

extension MeasuredDocument {
    /// Lays the document out, as narrow as the options ask.
    @_specialize(where NodeData == JSONValue, EdgeData == JSONValue)
    func fittedLayout(monitor: LayoutMonitor?, timer: StepTimer?) throws -> PageFitting<NodeData, EdgeData>.Attempt {
        func layOut(_ options: LayoutOptions, _ metrics: DocumentMetrics) throws -> DocumentLayout<NodeData, EdgeData> {
            try document.laidOut(options, metrics: metrics, monitor: monitor, timer: timer)
        }
        let chosen = chosenLayout
        let measure = document.picture.preferences?.measure.map { $0.clamped(1, 1000) }
        let metrics = measure.map(metrics(wrappingAt:)) ?? metrics
        var best = PageFitting.Attempt(
            options: chosen, metrics: metrics, layout: try layOut(chosen, metrics), measure: measure)
        guard let limit = options.maxWidth ?? options.usualMaxWidth else { return best }
        if chosen.algorithm == .layered, !chosen.isStable {
            let fitting = PageFitting(
                width: max(1, limit - 2 * options.padding), layOut: layOut, rewrapped: self.metrics(wrappingAt:))
            best = try fitting.narrowing(best)
        }
        let width = (best.layout.width + 2 * options.padding).rounded(.up)
        if width > limit, options.maxWidth != nil {
            let message = "the graph cannot be laid out \(limit.shortText) pixels wide, and takes \(width.shortText)"
            best.warnings = [Diagnostic(.warning, message)]
        }
        return best
    }

    /// A network without a direction gets a force layout, unless the options ask for what only layers have.
    private var chosenLayout: LayoutOptions {
        var layout = options.layout
        let isOpen = (options.layoutMode == .auto || options.isAlgorithmOpen) && layout.algorithm == .layered
        if isOpen, document.prefersForce, layout.direction == nil, options.maxWidth == nil { layout.algorithm = .force }
        return layout
    }

    /// The width within which edges' labels wrap, when nodes' wrap at some ems.
    func labelWidth(for measure: Double) -> Double { (measure * options.theme.fontSize).rounded() }

    func edge(at place: Int, wrappedWithin width: Double) -> MeasuredEdge? {
        edges[place].map {
            MeasuredEdge(
                $0.look, style: document.edges[graph.edges[place].index].style, setter: labels, labelWidth: width)
        }
    }

    /// The metrics with all text wrapped at some ems, where that makes it narrower.
    private func metrics(wrappingAt measure: Double) -> DocumentMetrics {
        var narrow = metrics
        // Only stored routes tell a later drawing to keep these sizes.
        guard !graph.edges.isEmpty else { return narrow }
        for (place, item) in graph.nodes.enumerated() where !item.isGroup && !isSizeStated(at: place) {
            guard let size = labels.size(of: looks[place], wrappingAt: measure) else { continue }
            if size.width < narrow.nodes[item.index].size.width { narrow.nodes[item.index].size = size }
        }
        for (place, link) in graph.edges.enumerated() {
            guard let label = edge(at: place, wrappedWithin: labelWidth(for: measure))?.label else { continue }
            let size = LabelSetter.plateSize(for: label)
            if size.width < narrow.edgeLabels[link.index]?.width ?? 0 { narrow.edgeLabels[link.index] = size }
        }
        return narrow
    }
}
