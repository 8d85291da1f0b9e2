import FlowModel

/// Where a document's visible nodes and edges lie as it stands, with nothing moved.
package struct DocumentGeometry: Sendable {
    /// Absolute frames, in the order of ``VisibleGraph/nodes``.
    package let frames: [FlowRect]
    /// Routes from outline to outline, in the order of ``VisibleGraph/edges``: the stored one, or else the editor's.
    package let routes: [EdgeRoute]
    package let usesStoredRoutes: Bool
    /// The middles of the labels at the start and the end of those edges that have any, by the edge's place.
    package private(set) var endLabels: [Int: (start: XYPosition?, end: XYPosition?)] = [:]
    /// The middles of the labels beside those nodes that have one, by the node's place.
    package private(set) var outsideLabels: [Int: XYPosition] = [:]

    /// With an `edgeType`, stored routes of another shape are routed again.
    @_specialize(where NodeData == JSONValue, EdgeData == JSONValue)
    package init<NodeData, EdgeData>(
        _ document: SwiftFlowDocument<NodeData, EdgeData>, graph: VisibleGraph, metrics: DocumentMetrics,
        curves: CurveStyle = .reactflow, edgeType: EdgeType? = nil
    ) {
        frames = graph.frames(in: document, metrics: metrics, usesOrigins: curves == .reactflow)
        var problem = Problem(
            document, graph: graph, metrics: metrics, frames: frames, edgeType: edgeType,
            sides: curves == .reactflow ? .saved : .handlesOnly)
        problem.takeAim(among: frames)
        let stored = problem.edges.compactMap(\.previous)
        usesStoredRoutes = !stored.isEmpty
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

extension VisibleGraph {
    /// Absolute frames. A group without a size of its own is fitted round its children.
    func frames<NodeData, EdgeData>(
        in document: SwiftFlowDocument<NodeData, EdgeData>, metrics: DocumentMetrics, usesOrigins: Bool = true
    ) -> [FlowRect] {
        var frames: [FlowRect] = []
        frames.reserveCapacity(nodes.count)
        for item in nodes {
            var size = metrics.nodes[item.index].size
            if item.isGroup {
                size = FlowSize(
                    width: document.nodes[item.index].width ?? size.width,
                    height: document.nodes[item.index].height ?? size.height)
            }
            size = FlowSize(width: max(size.width, 0), height: max(size.height, 0))
            let corner =
                document.nodes[item.index].position
                - (usesOrigins ? document.nodes[item.index].origin.offset(in: size) : .zero)
            frames.append(FlowRect(origin: corner + (item.parent.map { frames[$0].origin } ?? .zero), size: size))
        }
        var contents = [FlowRect?](repeating: nil, count: nodes.count)
        for (place, item) in nodes.enumerated().reversed() {
            if let content = contents[place] {
                let box = Problem.Box(size: .zero, title: metrics.nodes[item.index].titleSize ?? .zero)
                let fitted = box.frame(around: content).union(FlowRect(origin: frames[place].origin, size: .zero))
                if document.nodes[item.index].width == nil {
                    (frames[place].x, frames[place].width) = (fitted.x, fitted.width)
                }
                if document.nodes[item.index].height == nil {
                    (frames[place].y, frames[place].height) = (fitted.y, fitted.height)
                }
            }
            if let parent = item.parent { contents[parent] = contents[parent]?.union(frames[place]) ?? frames[place] }
        }
        return frames
    }
}
