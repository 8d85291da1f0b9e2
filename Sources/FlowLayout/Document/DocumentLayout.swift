import FlowModel

/// The outcome of laying out or routing a document.
public struct DocumentLayout<NodeData: Equatable & Sendable, EdgeData: Hashable & Sendable>: Sendable {
    /// The document with its new positions, sizes, sides and routes. Nodes and edges keep their order.
    public let document: SwiftFlowDocument<NodeData, EdgeData>
    /// The new positions and sizes as changes for `applyNodeChanges`, parents first.
    ///
    /// They are what an editor needs. Only ``document`` has the routes and sides, and knows which sizes were worked out.
    public let changes: [NodeChange<NodeData>]
    /// What could not be done, such as edges for which no way exists.
    public let warnings: [Diagnostic]
    /// The size of what was laid out, and the direction in which it runs.
    package var size: FlowSize = .zero
    package var direction: FlowDirection = .down
}

extension SwiftFlowDocument {
    /// Whether a node that is drawn has no position, or several nodes all share one.
    public var needsLayout: Bool { (try? VisibleGraph(self)).map(needsLayout(as:)) ?? false }

    @_specialize(where NodeData == JSONValue, EdgeData == JSONValue)
    package func needsLayout(as graph: VisibleGraph) -> Bool {
        if graph.nodes.contains(where: { !nodes[$0.index].isPlaced }) { return true }
        guard graph.nodes.allSatisfy({ nodes[$0.index].position == nodes[graph.nodes[0].index].position }) else {
            return false
        }
        // A child's position is relative, so a lone one may well have that of a group with a size.
        return graph.nodes.count { !$0.isGroup } > 1
            || graph.nodes.contains { $0.isGroup && nodes[$0.index].width == nil }
    }

    /// Lays the document out. Equal input and options give an equal result, on any number of cores.
    ///
    ///     let changes = try document.laidOut(LayoutOptions(direction: .right)).changes
    ///
    /// Without `metrics`, sizes that the document does not state are estimated.
    /// - Throws: `FlowError` for a faulty document or options, and `CancellationError` if the monitor is cancelled.
    public func laidOut(
        _ options: LayoutOptions = LayoutOptions(), metrics: DocumentMetrics? = nil, monitor: LayoutMonitor? = nil
    ) throws -> DocumentLayout<NodeData, EdgeData> {
        let (graph, metrics) = try prepared(metrics, foldingEdges: true)
        return try storedSequenceLaidOut(graph: graph, metrics: metrics)
            ?? laidOut(options, graph: graph, metrics: metrics, monitor: monitor, timer: nil)
    }

    @_specialize(where NodeData == JSONValue, EdgeData == JSONValue)
    package func laidOut(
        _ options: LayoutOptions, graph: VisibleGraph, metrics: DocumentMetrics, monitor: LayoutMonitor?,
        timer: StepTimer?
    )
        throws -> DocumentLayout<NodeData, EdgeData>
    {
        try options.validate()
        try metrics.validate(for: self)
        if let plan, options.followsPlan {
            return try laidOut(
                by: plan, options, graph: graph, metrics: metrics, progress: Progress(monitor: monitor, timer: timer))
        }
        let frames = graph.frames(in: self, metrics: metrics, usesOrigins: usesOrigins(with: options))
        // An editor's own edges keep to the handles that they name.
        let choosesSides = options.sides == .free || (hasFreeSides && options.suitsEditorEdges != true)
        var problem = Problem(
            self, graph: graph, metrics: metrics, frames: frames, edgeType: options.edgeType,
            sides: choosesSides ? .portsOnly : .stated)
        var steering = try steering(&problem, options: options, graph: graph)
        var options = options
        options.isStable = options.isStable || options.newNodes != nil
        if options.keepsPlaces {
            let sides = graph.nodes.lazy.filter { $0.parent == nil }.compactMap {
                nodes[$0.index].computed?.sourcePosition
            }
            let saved = sides.first.map(FlowDirection.init(leaving:))
            options.direction = options.direction ?? saved
            if options.only == nil, options.method == .layered, saved != nil, options.direction != saved {
                options.isStable = false
                options.newNodes = nil
                steering.scope = .all
            }
            if options.isStable, options.only == nil, problem.isSettled(frames, for: options),
                graph.nodes.allSatisfy({ hasCurrentSize($0, metrics) })
            {
                monitor?.report(1)
                return DocumentLayout(document: self, changes: [], warnings: graph.warnings)
            }
        }
        options.direction = options.direction ?? direction ?? problem.statedDirection ?? problem.savedDirection
        if followsSwiftFlow { options.direction = options.direction ?? .right }
        if options.keepsEditorHandles { problem.takeEditorHandles(frames: frames, flow: .right) }
        var outcome = try SteeredLayout(problem: problem, options: options, steering: steering).solve(
            progress: Progress(monitor: monitor, timer: timer))
        let sides = options.method == .layered ? problem.directions(within: options.direction ?? .down) : nil
        let size = outcome.drawing.bounds(of: problem).size
        // The document is about to be copied, which is when a large graph takes the most memory.
        _ = consume problem
        var document = self
        document.waypoints = [:]
        if options.sides == .free {
            for item in graph.nodes {
                document.nodes[item.index].sourcePosition = nil
                document.nodes[item.index].targetPosition = nil
            }
            document.turnHandles(of: graph, toward: outcome.drawing.routes, frames: outcome.drawing.frames)
        }
        let changes = try document.place(
            graph, at: outcome.drawing.frames, directions: sides, usesOrigins: usesOrigins(with: options),
            keepingSides: steering.leavesAlone)
        document.store(&outcome.drawing.routes, for: graph)
        monitor?.report(1)
        return DocumentLayout(
            document: document, changes: changes, warnings: graph.warnings + warnings(outcome, graph),
            size: size, direction: options.direction ?? .down)
    }

    /// Steers every edge round the nodes, which stay where they are.
    ///
    /// - Throws: `FlowError` for a faulty document, and `CancellationError` if the monitor is cancelled.
    public func routed(
        _ options: LayoutOptions = LayoutOptions(), metrics: DocumentMetrics? = nil, monitor: LayoutMonitor? = nil
    ) throws -> DocumentLayout<NodeData, EdgeData> {
        let (graph, metrics) = try prepared(metrics)
        return try storedSequenceLaidOut(graph: graph, metrics: metrics)
            ?? routed(options, graph: graph, metrics: metrics, monitor: monitor)
    }

    package func routed(
        _ options: LayoutOptions, graph: VisibleGraph, metrics: DocumentMetrics, monitor: LayoutMonitor?
    ) throws -> DocumentLayout<NodeData, EdgeData> {
        try metrics.validate(for: self)
        let isReactFlow = options.curves == .reactflow
        let frames = graph.frames(in: self, metrics: metrics, usesOrigins: isReactFlow)
        var problem = Problem(
            self, graph: graph, metrics: metrics, frames: frames, edgeType: options.edgeType,
            sides: options.sides == .free ? .portsOnly : isReactFlow ? .stated : .handlesOnly)
        problem.takeAim(among: frames)
        if options.keepsEditorHandles { problem.takeEditorHandles(frames: frames, flow: .right) }
        var outcome = try Router.route(
            problem, frames: frames, curves: options.curves, progress: Progress(monitor: monitor))
        outcome.drawing.extendRoutesToCells(of: problem)
        var document = self
        document.store(&outcome.drawing.routes, for: graph)
        monitor?.report(1)
        return DocumentLayout(
            document: document, changes: [], warnings: graph.warnings + warnings(outcome, graph))
    }

    /// Lays the document out off the caller's thread, and stops when the task is cancelled.
    ///
    /// `progress` gets the share of the work that is done, from 0 to 1, on any thread.
    public func laidOutInBackground(
        _ options: LayoutOptions = LayoutOptions(), metrics: DocumentMetrics? = nil,
        progress: (@Sendable (Double) -> Void)? = nil
    ) async throws -> DocumentLayout<NodeData, EdgeData> {
        try await LayoutMonitor.inBackground(progress: progress) { try laidOut(options, metrics: metrics, monitor: $0) }
    }

    /// Routes the document off the caller's thread, and stops when the task is cancelled.
    ///
    /// `progress` gets the share of the work that is done, from 0 to 1, on any thread.
    public func routedInBackground(
        _ options: LayoutOptions = LayoutOptions(), metrics: DocumentMetrics? = nil,
        progress: (@Sendable (Double) -> Void)? = nil
    ) async throws -> DocumentLayout<NodeData, EdgeData> {
        try await LayoutMonitor.inBackground(progress: progress) { try routed(options, metrics: metrics, monitor: $0) }
    }

    private func prepared(_ metrics: DocumentMetrics?, foldingEdges: Bool = false) throws -> (
        VisibleGraph, DocumentMetrics
    ) {
        (try VisibleGraph(self, foldsAllEdges: foldingEdges), metrics ?? DocumentMetrics(estimating: self))
    }

    private func hasCurrentSize(_ item: VisibleGraph.Item, _ metrics: DocumentMetrics) -> Bool {
        let size = metrics.nodes[item.index].size
        return item.isGroup || (nodes[item.index].width == size.width && nodes[item.index].height == size.height)
    }

    func warnings(_ outcome: Outcome, _ graph: VisibleGraph) -> [Diagnostic] {
        func id(_ place: Int) -> String { nodes[graph.nodes[place].index].id }
        func warning(_ message: String, about subject: Diagnostic.Subject) -> Diagnostic {
            Diagnostic(.warning, "\(subject.name): \(message)", subject: subject)
        }
        return outcome.overlaps.map {
            warning("it overlaps \(id($0.other).quoted), and pins hold both where they are", about: .node(id($0.node)))
        }
            + outcome.stranded.map {
                warning("its group has no room to lay the selection out, so that stays as it was", about: .node(id($0)))
            }
            + outcome.blocked.map {
                let id = edges[graph.edges[$0].index].id
                return warning("no way round the nodes was found, so its plain path is drawn", about: .edge(id))
            }
    }
}
