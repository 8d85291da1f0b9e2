import FlowModel

/// Lays out a whole problem, by splitting off the groups that are better drawn on their own.
///
/// An island is a group with a direction of its own, or one whose border no edge crosses. It is drawn first, and then
/// counts as one node. An edge that leaves an island runs to a gate on its border, which is a fixed port from outside.
struct Islands {
    private enum Role {
        case leaving, main, entering
    }

    /// The top level, or the inside of an island.
    private struct Region {
        var nodes: [Int] = []
        var pieces: [(edge: Int, role: Role)] = []
        var drawing: Drawing = Drawing(frames: [], routes: [])
    }

    private let original: Problem
    private let options: LayoutOptions
    private let directions: [FlowDirection]
    /// Finished islands have their size here, and edges their ends at the outermost gates so far.
    private var problem: Problem
    private var isIsland: [Bool] = []
    /// The innermost island round each node.
    private var homes: [Int?] = []
    private var regions: [Int?: Region] = [:]

    init(_ problem: Problem, options: LayoutOptions) {
        (original, self.problem, self.options) = (problem, problem, options)
        directions = problem.directions(within: options.direction ?? .down)
        findIslands()
        for node in problem.nodes.indices { regions[homes[node], default: Region()].nodes.append(node) }
        for edge in problem.edges.indices { split(edge) }
    }

    mutating func draw(progress: Progress) throws -> Drawing {
        let islands = problem.nodes.indices.filter { isIsland[$0] }
        var done = 0.0
        for island in islands.reversed() as [Int?] + [nil] {
            let share = Double(regions[island]?.nodes.count ?? 0) / Double(problem.nodes.count)
            try drawRegion(of: island, progress: progress.part(done, done + share))
            done += share
        }
        return assemble(outsideIn: [nil] + islands)
    }

    private mutating func findIslands() {
        var isOpen = problem.nodes.map { _ in false }
        func open(round node: Int, upTo group: Int?) {
            var current = problem.nodes[node].parent
            while let ancestor = current, ancestor != group {
                isOpen[ancestor] = true
                current = problem.nodes[ancestor].parent
            }
        }
        for edge in problem.edges where !edge.isLoop {
            let common = problem.commonGroup(
                problem.nodes[edge.source.node].parent, problem.nodes[edge.target.node].parent)
            open(round: edge.source.node, upTo: common)
            open(round: edge.target.node, upTo: common)
        }
        for node in problem.nodes.indices where problem.nodes[node].layer != nil { open(round: node, upTo: nil) }
        for (index, node) in problem.nodes.enumerated() {
            isIsland.append(
                node.isGroup && (!isOpen[index] || node.direction ?? directions[index] != directions[index]))
            homes.append(node.parent.flatMap { isIsland[$0] ? $0 : homes[$0] })
        }
    }

    /// Cuts an edge into a piece for each region that it runs through.
    private mutating func split(_ index: Int) {
        let edge = problem.edges[index]
        var (from, to) = (edge.source.node, edge.target.node)
        while homes[from] != homes[to] {
            let isLeaving = homes[from] ?? -1 > homes[to] ?? -1
            guard let island = isLeaving ? homes[from] : homes[to] else { break }
            regions[island, default: Region()].pieces.append((index, isLeaving ? .leaving : .entering))
            if isLeaving { from = island } else { to = island }
        }
        // An edge between an island and its own member ends at the gate.
        if from != to || edge.isLoop { regions[homes[from], default: Region()].pieces.append((index, .main)) }
    }

    private mutating func drawRegion(of island: Int?, progress: Progress) throws {
        guard var region = regions[island] else { return }
        let direction = island.map { problem.nodes[$0].direction ?? directions[$0] } ?? options.direction ?? .down
        let inside = contents(of: region, island: island)
        let parts = inside.components { sets in
            var leaders: [LayerConstraint: Int] = [:]
            for (index, node) in inside.nodes.enumerated() {
                // A gate needs a clear way to the border, which packing would block.
                if inside.nodes.last?.isGate == true { sets.merge(0, index) }
                guard let layer = node.layer else { continue }
                sets.merge(leaders[layer] ?? index, index)
                leaders[layer] = index
            }
        }
        region.drawing = try inside.drawApart(
            parts, spacing: options.nodeSpacing, keepsPlaces: options.isStable, progress: progress
        ) { component, progress in
            let share = Double(component.edges.count) / Double(max(1, problem.edges.count))
            return try LayeredLayout(setting: LayeredSetting(options: options, direction: direction, share: share))
                .draw(component, progress: progress)
        }
        if let island { enclose(&region, in: island, contents: inside, direction: direction) }
        regions[island] = region
    }

    /// The region as a problem of its own, with the gates after the nodes.
    private func contents(of region: Region, island: Int?) -> Problem {
        if region.nodes.count == problem.nodes.count { return problem }
        func place(of node: Int) -> Int { region.nodes.partitionPoint { $0 >= node } }
        var inside = Problem()
        for index in region.nodes {
            var node = problem.nodes[index]
            node.parent = node.parent == island ? nil : node.parent.map(place)
            node.isGroup = node.isGroup && !isIsland[index]
            inside.nodes.append(node)
        }
        for (index, role) in region.pieces {
            var edge = problem.edges[index]
            (edge.source.node, edge.target.node) = (place(of: edge.source.node), place(of: edge.target.node))
            if role != .main {
                let far = role == .leaving ? 1 : 0
                if problem.edges[index][far].node != island || original.edges[index][far].node != island {
                    edge.label = nil
                }
                edge[far] = Problem.End(node: inside.nodes.count)
                edge.constraint = EdgeConstraint()
                inside.nodes.append(Problem.Box(size: .zero, layer: role == .leaving ? .last : .first, isGate: true))
            }
            inside.edges.append(edge)
        }
        return inside
    }

    /// Sizes an island, moves its drawing to its own coordinates, and turns its gates into ports.
    private mutating func enclose(_ region: inout Region, in island: Int, contents: Problem, direction: FlowDirection) {
        let gates = region.pieces.enumerated().filter { $0.element.role != .main }.map { place, piece in
            let path = region.drawing.routes[place].path
            return piece.role == .leaving
                ? (place: place, end: 0, side: direction.sourceSide, point: path.end)
                : (place: place, end: 1, side: direction.targetSide, point: path.start)
        }
        var frame = problem.nodes[island].frame(around: region.drawing.bounds(of: contents))
        if problem.nodes[island].title.width > 0, let first = gates.filter({ $0.side == .top }).map(\.point.x).min() {
            frame = frame.union(FlowRect(x: first - problem.nodes[island].titleWidth, y: frame.y, width: 0, height: 0))
        }
        problem.nodes[island].size = frame.size
        for (rank, gate) in gates.sorted(by: { $0.point.x + $0.point.y < $1.point.x + $1.point.y }).enumerated() {
            let offset = gate.side.isLateral ? gate.point.y - frame.center.y : gate.point.x - frame.center.x
            problem.edges[region.pieces[gate.place].edge][gate.end] = Problem.End(
                node: island, side: gate.side, handle: rank - gates.count, offset: offset)
            var path =
                gate.end == 0
                ? region.drawing.routes[gate.place].path : region.drawing.routes[gate.place].path.reversed()
            path.addLine(to: frame.point(on: gate.side, offset: offset))
            region.drawing.routes[gate.place].path = gate.end == 0 ? path : path.reversed()
        }
        region.drawing.translate(by: .zero - frame.origin)
    }

    private func assemble(outsideIn islands: [Int?]) -> Drawing {
        var whole = Drawing(blank: problem)
        var isStarted = problem.edges.map { _ in false }
        for island in islands {
            guard var region = regions[island] else { continue }
            region.drawing.translate(by: island.map { whole.frames[$0].origin } ?? .zero)
            for (node, frame) in zip(region.nodes, region.drawing.frames) { whole.frames[node] = frame }
            for ((edge, role), piece) in zip(region.pieces, region.drawing.routes) {
                if !isStarted[edge] {
                    whole.routes[edge] = piece
                } else if role == .leaving {
                    var path = piece.path
                    path.append(whole.routes[edge].path)
                    whole.routes[edge].path = path
                } else {
                    whole.routes[edge].path.append(piece.path)
                }
                isStarted[edge] = true
            }
        }
        whole.extendRoutesToOutlines(of: original)
        return whole
    }
}
