import FlowLayout
import FlowModel

extension SequenceDiagram: ComposableDiagram {
    func composer(options: RenderOptions) throws -> any Composer {
        try SequenceComposer(StyledSequence(self), storedIn: nil, options: options)
    }
}

/// Composes a sequence diagram. It has one layout, whatever the options ask for.
struct SequenceComposer: Composer {
    private(set) var context: ComposingContext
    private var sequence: StyledSequence
    private var measured: MeasuredParts
    /// The flow document that it was read from, if any.
    private let stored: FlowDocument?
    /// The indices of the boxes that are drawn, each group before its members.
    private let shownBoxes: [Int]
    /// Nil while it is where that document has it.
    private var placement: PartPlacement?

    init(_ styled: StyledSequence, storedIn document: FlowDocument?, options: RenderOptions) throws {
        sequence = styled
        stored = document
        let graph = try document.map { try VisibleGraph($0) }
        if let graph { sequence.parts.follow(graph) }
        shownBoxes = graph?.nodes.map(\.index) ?? Array(styled.parts.boxes.indices)
        context = try ComposingContext(
            options, picture: styled.picture, savedViewport: document?.savedViewport, hints: styled.parts.languageHints,
            warnings: graph?.warnings ?? [])
        measured = try MeasuredParts(sequence.parts, in: &context)
    }

    var metrics: DocumentMetrics { measured.metrics }

    mutating func arrange(monitor: LayoutMonitor?, timer: StepTimer?) throws {
        if needsLayout {
            if let line = sequence.lineWithoutRoute, sequence.areBoxesPlaced, context.options.layoutMode == .auto {
                let message = "this line has no stored route, so the whole sequence is laid out again"
                context.warnings.append(Diagnostic(.warning, message, subject: .edge(line.id)))
            }
            let fitted = try placementFittedToPage()
            measured.adopt(fitted)
            placement = fitted
            context.warnings += context.warnings(ofWidth: fitted.size.width)
        }
        try placeLooseParts()
        measured.wrapLabelsAsRoutesSay()
    }

    func arrangement() -> any Arrangement {
        PartsArrangement(measured, showing: shownBoxes, kind: .sequence, addsArrows: context.options.arrows == .all)
    }

    func flowDocument(for editor: Editor?) throws -> (document: FlowDocument, warning: Diagnostic?) {
        var document = stored ?? sequence.flowDocument
        if let placement { document = try document.adopting(placement, graph: VisibleGraph(document)).document }
        if context.options.routes == .ignore { document.dropRoutes() }
        return (document, nil)
    }

    private var needsLayout: Bool {
        let options = context.options
        guard stored != nil, options.layoutMode != .always, !options.layout.routesAroundNodes else { return true }
        guard options.layoutMode == .auto, !shownBoxes.isEmpty else { return false }
        // The layout has no place for what an editor has added, so a missing route does not call for it then.
        return !sequence.areBoxesPlaced || (sequence.lineWithoutRoute != nil && !sequence.hasAdditions)
    }

    /// What an editor has added, and lines without a route, are drawn as they would be in a graph.
    private mutating func placeLooseParts() throws {
        let options = context.options
        let ignoresRoutes = options.routes == .ignore
        guard ignoresRoutes || sequence.hasAdditions || (placement == nil && sequence.lineWithoutRoute != nil) else {
            return
        }
        let document = try flowDocument(for: nil).document
        let graph = try VisibleGraph(document)
        let geometry = DocumentGeometry(
            document, graph: graph, metrics: metrics, curves: options.layout.curves, edgeType: options.layout.edgeType,
            sides: options.layout.sides)
        for (item, frame) in zip(graph.nodes, geometry.frames) where measured.parts.boxes[item.index].role == .node {
            measured.place(boxAt: item.index, in: frame)
        }
        for (edge, route) in zip(graph.edges, geometry.routes) {
            let line = measured.parts.lines[edge.index]
            guard ignoresRoutes || line.role == .edge || line.route == nil else { continue }
            measured.place(lineAt: edge.index, along: route)
        }
    }

    /// Only its text can make a sequence narrower, by wrapping sooner.
    private func placementFittedToPage() throws -> PartPlacement {
        var best = try placement(wrappingAt: context.statedMeasure)
        guard let limit = context.options.maxWidth ?? context.options.usualMaxWidth else { return best }
        let width = max(1, limit - 2 * context.options.margins.width)
        for measure in PageFitting.measures where best.size.width > width {
            let trial = try placement(wrappingAt: measure)
            if PageFitting.helps(narrowing: best.size.width, to: trial.size.width, toward: width) { best = trial }
        }
        return best
    }

    private func placement(wrappingAt measure: Double?) throws -> PartPlacement {
        guard let measure else { return try sequence.placement(with: metrics) }
        let labelWidth = context.labelWidth(for: measure)
        let narrow = measured.metrics(wrappingAt: measure, labelWidth: labelWidth)
        var placement = try sequence.placement(with: narrow)
        for index in placement.routes.indices where narrow.edgeLabels[index] != metrics.edgeLabels[index] {
            placement.routes[index].labelWidth = labelWidth
        }
        return placement
    }
}

extension Parts {
    /// Takes over which parts are shown, and which lie in groups.
    fileprivate mutating func follow(_ graph: VisibleGraph) {
        for index in boxes.indices { boxes[index].isHidden = true }
        for index in lines.indices { lines[index].isHidden = true }
        for item in graph.nodes {
            boxes[item.index].isHidden = false
            boxes[item.index].parent = item.parent.map { graph.nodes[$0].index }
        }
        for edge in graph.edges { lines[edge.index].isHidden = false }
    }
}
