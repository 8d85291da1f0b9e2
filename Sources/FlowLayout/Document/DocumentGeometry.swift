import FlowModel

/// Where a document's visible nodes and edges lie as it stands, with nothing moved.
package struct DocumentGeometry: Sendable {
    /// Absolute frames, in the order of ``VisibleGraph/nodes``.
    package let frames: [FlowRect]
    /// Routes from outline to outline, in the order of ``VisibleGraph/edges``: the stored one, or else the editor's.
    package let routes: [EdgeRoute]
    /// The middles of the labels at the start and the end of those edges that have any, by the edge's place.
    package private(set) var endLabels: [Int: (start: XYPosition?, end: XYPosition?)] = [:]
    /// The middles of the labels beside those nodes that have one, by the node's place.
    package private(set) var outsideLabels: [Int: XYPosition] = [:]

    /// With an `edgeType`, stored routes of another shape are routed again.
    @_specialize(where NodeData == JSONValue, EdgeData == JSONValue)
    package init<NodeData, EdgeData>(
        _ document: SwiftFlowDocument<NodeData, EdgeData>, graph: VisibleGraph, metrics: DocumentMetrics,
        curves: CurveStyle = .reactflow, edgeType: EdgeType? = nil, sides: LayoutOptions.Sides = .saved
    ) {
        frames = graph.frames(in: document, metrics: metrics, usesOrigins: curves == .reactflow)
        var problem = Problem(
            document, graph: graph, metrics: metrics, frames: frames, edgeType: edgeType,
            sides: sides == .free ? .portsOnly : curves == .reactflow ? .saved : .handlesOnly)
        problem.takeAim(among: frames)
        let stored = problem.edges.compactMap(\.previous)
        if edgeType != nil,
            problem.edges.contains(where: { edge in edge.previous.map { !edge.style.describes($0.path) } ?? false }),
            var rerouted = try? Router.route(problem, frames: frames, curves: curves, progress: Progress())
        {
            rerouted.drawing.extendRoutesToCells(of: problem)
            routes = rerouted.drawing.routes
        } else if stored.count == problem.edges.count {
            routes = stored
        } else if document.hasDirectLines, edgeType == nil || edgeType == .straight {
            let direct = DirectRoutes(problem, frames: frames).drawing(curves: curves, isStraight: true)
            routes = zip(problem.edges, direct.routes).map { $0.previous ?? $1 }
        } else {
            var drawing = Drawing(frames: frames, routes: PlainRoutes(problem, frames: frames, curves: curves).routes)
            drawing.extendRoutesToOutlines(of: problem)
            drawing.extendRoutesToCells(of: problem)
            for (place, link) in graph.edges.enumerated() where !document.waypoints.isEmpty {
                guard let points = document.waypoints[link.index] else { continue }
                drawing.routes[place] = EdgeRoute(path: drawing.routes[place].path.diverted(through: points))
            }
            routes = zip(problem.edges, drawing.routes).map { $0.previous ?? $1 }
        }
        placeSideLabels(of: problem, graph: graph, metrics: metrics)
    }

    private mutating func placeSideLabels(of problem: Problem, graph: VisibleGraph, metrics: DocumentMetrics) {
        guard !metrics.endLabels.isEmpty || metrics.nodes.contains(where: { $0.outsideLabel != nil }) else { return }
        var labels = SideLabels(problem, drawing: Drawing(frames: frames, routes: routes))
        for (place, link) in graph.edges.enumerated() {
            guard let sizes = metrics.endLabels[link.index] else { continue }
            let path = routes[place].path
            endLabels[place] = (
                sizes.start.map { labels.place($0, atStartOf: path) },
                sizes.end.map { labels.place($0, atStartOf: path.reversed()) }
            )
        }
        for (place, item) in graph.nodes.enumerated() {
            outsideLabels[place] = metrics.nodes[item.index].outsideLabel.map {
                labels.place($0, beside: frames[place])
            }
        }
    }
}

extension LineStyle {
    /// Whether a path could have been routed in this style.
    fileprivate func describes(_ path: FlowPath) -> Bool {
        var from = path.start
        return path.segments.allSatisfy { segment in
            defer { from = segment.end }
            return switch segment {
            case .line(let end): !isOrthogonal || abs(end.x - from.x) < 0.02 || abs(end.y - from.y) < 0.02
            case .quadratic: self == .rounded || self == .curved
            case .cubic: self == .curved
            }
        }
            && (self == .square || self == .straight || path.segments.count < 2
                || path.segments.contains { Cubic(from: .zero, $0) != nil })
    }
}
