import FlowModel

/// Edges as an editor draws them between fixed nodes, with loops and parallel edges kept apart.
struct PlainRoutes {
    /// Who put the nodes where they are.
    enum Placement {
        case editor
        /// A layout leaves room for loops on the right, and its steps never double back.
        case layout
    }

    private static let shortestStub: Double = 0.1

    let problem: Problem
    /// Edges keep their sides and points when these are moved.
    var frames: [FlowRect]
    let curves: CurveStyle
    private(set) var ports: Ports
    /// For each edge that shares both its points with others, its place among them from -1 to 1.
    private var twinPlaces: [Int: Double] = [:]

    private let placement: Placement

    init(_ problem: Problem, frames: [FlowRect], curves: CurveStyle, placement: Placement = .editor) {
        self.placement = placement
        self.problem = problem
        self.frames = frames
        self.curves = curves
        ports = Ports(problem, frames: frames, flow: curves == .swiftflow ? .right : nil)
        separateTwins()
    }

    /// The routes, from frame to frame.
    var routes: [EdgeRoute] {
        var routes = problem.edges.indices.map(route)
        for (node, fan) in loopFans {
            for (edge, route) in fan.routes(at: frames[node].point(on: fan.side)) { routes[edge] = route }
        }
        for loops in PortLoops.all(in: problem) {
            for (edge, route) in loops.routes(round: frames[loops.node].center) { routes[edge] = route }
        }
        return routes
    }

    /// Loops go on the side that the fewest other edges use.
    var loopFans: [(node: Int, fan: LoopFan)] {
        guard problem.edges.contains(where: \.isLoop) else { return [] }
        let ends = Buckets(
            count: frames.count,
            keys: ports.sides.indices.map { problem.edges[$0 / 2].isLoop ? -1 : problem[entry: $0].node })
        return LoopFan.all(in: problem) { node in
            func load(_ side: Position) -> Int { ends[node].count { ports.sides[$0] == side } }
            guard placement == .editor else { return .right }
            return [Position.right, .top, .left, .bottom].min { load($0) < load($1) } ?? .right
        }
    }

    /// The route of an edge that is no loop.
    func route(_ index: Int) -> EdgeRoute {
        let edge = problem.edges[index]
        if let inner = EdgeEnd.allCases.first(where: { problem.isAncestor(edge[$0.opposite].node, of: edge[$0].node) })
        {
            return routeToAncestor(index, from: inner)
        }
        let hasSides = curves == .reactflow || edge.source.side != nil || edge.target.side != nil
        let (from, to) = (
            ports.point(of: 2 * index, in: problem, frames: frames),
            ports.point(of: 2 * index + 1, in: problem, frames: frames)
        )
        let sourceSide = ports.sides[2 * index]
        let targetSide = ports.sides[2 * index + 1]
        var shaped =
            if curves == .reactflow, let options = problem.pathOptions[index] {
                ReactFlowCurves(
                    source: from, sourceSide: sourceSide, target: to, targetSide: targetSide, options: options
                ).path(edge.type)
            } else {
                EdgePath(
                    edge.type, from: from, side: hasSides ? sourceSide : nil, to: to, side: hasSides ? targetSide : nil,
                    curves: curves)
            }
        // An editor's steps double back between near nodes. A layout's own get shorter stubs until they do not.
        var options = EdgePathOptions()
        while placement == .layout, edge.style.isOrthogonal, options.offset > Self.shortestStub, shaped.path.doublesBack
        {
            options.offset /= 2
            shaped = ReactFlowCurves(
                source: from, sourceSide: sourceSide, target: to, targetSide: targetSide, options: options
            ).path(edge.type)
        }
        if let place = twinPlaces[index] {
            let line = shaped.path.flattened()
            let forward = edge.source.node < edge.target.node ? place : -place
            shaped.labelPoint = line.station(at: line.polylineLength * (0.5 + 0.22 * forward)).point
        }
        return EdgeRoute(path: shaped.path, label: edge.label == nil ? nil : shaped.labelPoint)
    }

    /// A straight line from a node out to the nearest border of the group that holds it, clear of the title.
    private func routeToAncestor(_ index: Int, from inner: EdgeEnd) -> EdgeRoute {
        let edge = problem.edges[index]
        let node = frames[edge[inner].node]
        let group = frames[edge[inner.opposite].node]
        func distance(_ side: Position) -> Double { (group.point(on: side) - node.point(on: side)).dot(side.normal) }
        let side = edge[inner].side ?? [Position.bottom, .right, .left].min { distance($0) < distance($1) } ?? .bottom
        let reach = problem.nodes[edge[inner].node].portReach(on: side)
        let start = node.point(on: side, offset: twinPlaces[index].map { $0 * min(reach, 12) } ?? 0)
        let line = EdgePath(lineFrom: start, to: start + side.normal * distance(side))
        return EdgeRoute(
            path: line.path.leading(to: inner.opposite), label: edge.label == nil ? nil : line.labelPoint)
    }

    private mutating func separateTwins() {
        for bundle in problem.parallelEdges {
            let a = problem.edges[bundle[0]].source.node
            let b = problem.edges[bundle[0]].target.node
            let isNested = problem.isAncestor(min(a, b), of: max(a, b))
            let sharing = Dictionary(grouping: bundle) { edge in
                Set(
                    (isNested ? [] : [2 * edge, 2 * edge + 1]).map { ports.point(of: $0, in: problem, frames: frames) })
            }
            for twins in sharing.values where twins.count > 1 {
                for (rank, edge) in twins.enumerated() {
                    let place = Double(2 * rank) / Double(twins.count - 1) - 1
                    twinPlaces[edge] = place
                    for end in [2 * edge, 2 * edge + 1] where problem[entry: end].offset == nil {
                        let node = problem[entry: end].node
                        let room =
                            problem.nodes[node].shape.portReach(on: ports.sides[end], of: frames[node].size)
                            - abs(ports.offsets[end])
                        ports.shift(end, by: place * min(max(room, 2), 9 * Double(twins.count - 1)))
                    }
                }
            }
        }
    }
}

extension FlowPath {
    fileprivate var doublesBack: Bool {
        let points = flattened(steps: 1)
        let ways = zip(points, points.dropFirst()).map { ($1 - $0).unit }.filter { $0 != .zero }
        let cosineOfReversal = -0.99
        return zip(ways, ways.dropFirst()).contains { $0.dot($1) < cosineOfReversal }
    }
}

extension Problem {
    /// The sets of two or more edges that join the same two nodes, either way round.
    var parallelEdges: [[Int]] {
        let byLowEnd = Buckets(
            count: nodes.count, keys: edges.map { $0.isLoop ? -1 : min($0.source.node, $0.target.node) })
        var first = [Int](repeating: -1, count: nodes.count)
        var leaders = [Int](repeating: -1, count: edges.count)
        for node in nodes.indices {
            for edge in byLowEnd[node] {
                let other = max(edges[edge].source.node, edges[edge].target.node)
                if first[other] < 0 || min(edges[first[other]].source.node, edges[first[other]].target.node) != node {
                    first[other] = edge
                }
                leaders[edge] = first[other]
            }
        }
        let bundles = Buckets(count: edges.count, keys: leaders)
        return edges.indices.filter { bundles.size(of: $0) > 1 }.map { Array(bundles[$0]) }
    }
}
