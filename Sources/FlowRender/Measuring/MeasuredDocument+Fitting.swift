import FlowLayout
import FlowModel

extension MeasuredDocument {
    /// Lays the document out, as narrow as the options ask.
    @_specialize(where NodeData == JSONValue, EdgeData == JSONValue)
    func fittedLayout(monitor: LayoutMonitor?, timer: StepTimer?) throws -> PageFitting<NodeData, EdgeData>.Attempt {
        func layOut(_ options: LayoutOptions, _ metrics: DocumentMetrics) throws -> DocumentLayout<NodeData, EdgeData> {
            try document.laidOut(options, graph: graph, metrics: metrics, monitor: monitor, timer: timer)
        }
        let chosen = chosenLayout
        let measure = document.picture.preferences?.measure.map { $0.clamped(1, 1000) }
        let metrics = measure.map(metrics(wrappingAt:)) ?? metrics
        var best = PageFitting.Attempt(
            options: chosen, metrics: metrics, layout: try layOut(chosen, metrics), measure: measure)
        let preferences = document.picture.preferences
        let (room, margins) = (options.room(in: preferences), options.margins)
        let canFit = chosen.algorithm == .layered && !chosen.isStable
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
            let fitting = PageFitting(
                width: max(1, limit - 2 * margins.width), layOut: layOut, rewrapped: self.metrics(wrappingAt:))
            best = try fitting.narrowing(best)
        }
        let width = (best.layout.size.width + 2 * margins.width).rounded(.up)
        if width > limit, options.maxWidth != nil {
            let message = "the graph cannot be laid out \(limit.shortText) pixels wide, and takes \(width.shortText)"
            best.warnings = [Diagnostic(.warning, message)]
        }
        return best
    }

    /// A file may name its algorithm, and a network without a direction gets a force layout, unless the options ask for
    /// what only layers have.
    private var chosenLayout: LayoutOptions {
        var layout = options.layout
        let isOpen = (options.layoutMode == .auto || options.isAlgorithmOpen) && layout.algorithm == .layered
        guard isOpen, layout.direction == nil, options.maxWidth == nil else { return layout }
        layout.algorithm =
            switch document.picture.preferences?.algorithm {
            case .force: .force
            case .grid: .grid
            case .layered: .layered
            case nil: document.prefersForce ? .force : .layered
            }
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
