import FlowModel

extension SwiftFlowDocument {
    /// Places the nodes by a plan. The edges then go round them, unless the plan has lines of its own.
    func laidOut(
        by plan: LayoutPlan, _ options: LayoutOptions, graph: VisibleGraph, metrics: DocumentMetrics, progress: Progress
    )
        throws -> DocumentLayout<NodeData, EdgeData>
    {
        var problem = Problem(
            self, graph: graph, metrics: metrics, frames: graph.frames(in: self, metrics: metrics),
            edgeType: options.edgeType, sides: .stated)
        let flow = options.direction ?? direction ?? .down
        var outcome = Outcome(drawing: Drawing(frames: [], routes: []))
        switch plan {
        case .tree: outcome.drawing = TwoSidedTree(problem, width: options.pageFit?.width).drawing
        case .sides: outcome.drawing.frames = SidedLayout(problem).frames
        case .lanes: outcome.drawing.frames = LaneLayout(problem, options: options, direction: flow).frames
        case .cells(let cells):
            outcome.drawing.frames = CellLayout(problem, cells, ids: graph.nodes.map { nodes[$0.index].id }).frames
        }
        let frames = outcome.drawing.frames
        let resized = frames.indices.filter { !problem.nodes[$0].isGroup && frames[$0].size != problem.nodes[$0].size }
        for place in resized { problem.nodes[place].size = frames[place].size }
        if case .cells = plan { problem.joinFacingSides(of: frames) }
        if plan == .lanes { problem.joinByOneBend(among: frames, flow: flow) }
        if plan != .tree {
            outcome = try Router.route(
                problem, frames: frames, curves: options.curves, placement: .layout, progress: progress)
        }

        var document = self
        let changes = try document.place(graph, at: frames, directions: nil, usesOrigins: true)
        // A size that the plan chose counts as stated, so that it is not measured again.
        for place in resized { document.nodes[graph.nodes[place].index].computed = nil }
        let size = outcome.drawing.bounds(of: problem).size
        document.store(&outcome.drawing.routes, for: graph)
        return DocumentLayout(
            document: document, changes: changes, warnings: graph.warnings + warnings(outcome, graph), size: size,
            direction: flow)
    }
}
