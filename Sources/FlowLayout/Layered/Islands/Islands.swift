import FlowModel

/// Lays out a whole problem, by splitting off the groups that are better drawn on their own.
///
/// An island is a group with a direction or a layer of its own, or one whose border no edge crosses. It is drawn first,
/// and then counts as one node. An edge that leaves an island runs to a gate on its border, which is a fixed port from
/// outside.
struct Islands {
    private enum Role {
        case leaving, main, entering
    }

    /// The part of an edge that lies in one region.
    private struct Piece {
        let edge: Int
        let role: Role

        /// For a piece that crosses the border, which end of the edge is inside.
        var innerEnd: EdgeEnd { role == .leaving ? .source : .target }

        func side(in direction: FlowDirection) -> Position {
            role == .leaving ? direction.sourceSide : direction.targetSide
        }
    }

    /// The top level, or the inside of an island.
    private struct Region {
        var nodes: [Int] = []
        var pieces: [Piece] = []
        /// How many of the pieces, at the end, take ``Shortcuts`` and are left out of the layout.
        var shortcutCount: Int = 0
        var drawing: Drawing = Drawing(frames: [], routes: [])

        func place(of node: Int) -> Int { nodes.partitionPoint { $0 >= node } }
    }

    private let original: Problem
    private let options: LayoutOptions
    private let directions: [FlowDirection]
    /// Finished islands have their size here, and edges their ends at the outermost gates so far.
    private var problem: Problem
    private var isIsland: [Bool] = []
    /// The innermost island round each node.
    private var homes: [Int?] = []
    /// The top level, and then the inside of each node, which is empty unless it is an island.
    private var regions: [Region]

    init(_ problem: Problem, options: LayoutOptions) {
        original = problem
        self.problem = problem
        self.options = options
        directions = problem.directions(within: options.direction ?? .down)
        regions = Array(repeating: Region(), count: problem.nodes.count + 1)
        for (index, edge) in problem.edges.enumerated() {
            self.problem.edges[index].isFree = edge.type == .default && !edge.hasStatedEnd && edge.signLength == 0
            self.problem.edges[index].isSquare = edge.style.isOrthogonal && !edge.hasStatedEnd
        }
        findIslands()
        for node in problem.nodes.indices { regions[slot(of: homes[node])].nodes.append(node) }
        for edge in problem.edges.indices { split(edge) }
    }

    mutating func draw(progress: Progress) throws -> Drawing {
        let islands = problem.nodes.indices.filter { isIsland[$0] }
        var done = 0.0
        for island in islands.reversed() as [Int?] + [nil] {
            let share = Double(regions[slot(of: island)].nodes.count) / Double(problem.nodes.count)
            try drawRegion(of: island, progress: progress.part(done, done + share))
            done += share
        }
        return assemble(outsideIn: [nil] + islands)
    }

    private func slot(of island: Int?) -> Int { island.map { $0 + 1 } ?? 0 }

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
        for (index, node) in problem.nodes.enumerated() where node.layer != nil && !node.standsAbreast {
            open(round: index, upTo: nil)
        }
        for (index, node) in problem.nodes.enumerated() {
            let isTurned = node.direction ?? directions[index] != directions[index]
            isIsland.append(node.isGroup && (!isOpen[index] || isTurned || node.standsAbreast))
            homes.append(node.parent.flatMap { isIsland[$0] ? $0 : homes[$0] })
        }
    }

    /// Cuts an edge into a piece for each region that it runs through.
    private mutating func split(_ index: Int) {
        let edge = problem.edges[index]
        var from = edge.source.node
        var to = edge.target.node
        while homes[from] != homes[to] {
            let isLeaving = homes[from] ?? -1 > homes[to] ?? -1
            guard let island = isLeaving ? homes[from] : homes[to] else { break }
            regions[slot(of: island)].pieces.append(Piece(edge: index, role: isLeaving ? .leaving : .entering))
            if isLeaving { from = island } else { to = island }
        }
        // An edge between an island and its own member ends at the gate.
        if from != to || edge.isLoop { regions[slot(of: homes[from])].pieces.append(Piece(edge: index, role: .main)) }
    }

    private mutating func drawRegion(of island: Int?, progress: Progress) throws {
        var region = regions[slot(of: island)]
        let direction = island.map { problem.nodes[$0].direction ?? directions[$0] } ?? options.direction ?? .down
        levelIslands(in: region, running: direction)
        var hopefuls = island.map { shortcutCandidates(in: region, of: $0, direction: direction) } ?? []
        // An edge whose way is blocked joins the layout, which may block another. The third attempt gives up on all.
        for attempt in 1...3 {
            let edges = attempt < 3 ? hopefuls.map(\.edge) : []
            let shortcuts = region.pieces.filter { edges.contains($0.edge) }
            region.pieces = region.pieces.filter { !edges.contains($0.edge) } + shortcuts
            region.shortcutCount = shortcuts.count
            let inside = contents(of: region, island: island)
            region.drawing = try layOut(inside, direction: direction, progress: progress)
            if let fit = options.pageFit, fit.folds, region.pieces.allSatisfy({ $0.role == .main }) {
                let width = fit.width - (island == nil ? 0 : 2 * GroupInsets.padding)
                region.drawing = inside.folding(region.drawing, running: direction, within: width)
            }
            guard let island else { break }
            guard !shortcuts.isEmpty else {
                enclose(&region, in: island, contents: inside, direction: direction)
                break
            }
            var search = Shortcuts(contents: inside, drawing: region.drawing)
            let ways = search.ways(
                of: shortcuts.map { piece in
                    let end = problem.edges[piece.edge][piece.innerEnd]
                    return Problem.End(
                        node: region.place(of: end.node), side: piece.side(in: directions[island]), offset: end.offset)
                })
            hopefuls = zip(shortcuts, ways).filter { $1 != nil }.map(\.0)
            guard hopefuls.count == shortcuts.count else { continue }
            for case (let piece, let way?) in zip(shortcuts, ways) {
                let path = FlowPath(through: way, cornerRadius: problem.edges[piece.edge].style.cornerRadius)
                region.drawing.routes.append(EdgeRoute(path: path.leading(to: piece.innerEnd.opposite)))
            }
            enclose(&region, in: island, contents: inside, direction: direction)
            break
        }
        regions[slot(of: island)] = region
    }

    /// Makes the islands of each stated layer equally long, so that they start and end level.
    private mutating func levelIslands(in region: Region, running direction: FlowDirection) {
        let isSideways = direction.sourceSide.isLateral
        let length: WritableKeyPath<FlowSize, Double> = isSideways ? \.width : \.height
        let abreast = region.nodes.filter { problem.nodes[$0].standsAbreast }
        for islands in Dictionary(grouping: abreast, by: { problem.nodes[$0].layer }).values {
            let longest = islands.reduce(0) { max($0, problem.nodes[$1].size[keyPath: length]) }
            for island in islands {
                let growth = longest - problem.nodes[island].size[keyPath: length]
                problem.nodes[island].size[keyPath: length] = longest
                // A gate keeps its place, though the middle of its side has moved.
                for piece in regions[slot(of: island)].pieces where piece.role != .main {
                    guard problem.edges[piece.edge][piece.innerEnd].side?.isLateral != isSideways else { continue }
                    problem.edges[piece.edge][piece.innerEnd].offset? -= growth / 2
                }
            }
        }
    }

    /// The pieces that pass the border of an island which runs another way than its surroundings, from a free end.
    private func shortcutCandidates(in region: Region, of island: Int, direction: FlowDirection) -> [Piece] {
        guard direction != directions[island] else { return [] }
        let candidates = region.pieces.filter { piece in
            let end = problem.edges[piece.edge][piece.innerEnd]
            guard piece.role != .main, original.edges[piece.edge][piece.innerEnd.opposite].node != island else {
                return false
            }
            return end.offset == nil
                ? end.side == nil && end.handle == nil : end.side == piece.side(in: directions[island])
        }
        return candidates.count <= Shortcuts.most ? candidates : []
    }

    private func layOut(_ inside: Problem, direction: FlowDirection, progress: Progress) throws -> Drawing {
        let parts = inside.components { sets in
            var leaders: [LayerConstraint: Int] = [:]
            // Packing would put other components before the first layer or after the last, and in a gate's way.
            let isOnePiece = inside.nodes.contains { !$0.isGroup && ($0.layer == .first || $0.layer == .last) }
            for (index, node) in inside.nodes.enumerated() {
                if isOnePiece { sets.merge(0, index) }
                guard let layer = node.layer else { continue }
                sets.merge(leaders[layer] ?? index, index)
                leaders[layer] = index
            }
        }
        return try inside.drawApart(
            parts, spacing: options.nodeSpacing, keepsPlaces: options.isStable,
            within: options.pageFit?.width ?? .infinity, progress: progress
        ) { component, progress in
            let share = Double(component.edges.count) / Double(max(1, problem.edges.count))
            return try LayeredLayout(
                setting: LayeredSetting(options: options, direction: direction, share: share, monitor: progress.monitor)
            )
            .draw(component, progress: progress)
        }
    }

    /// The region as a problem of its own, with the gates after the nodes.
    private func contents(of region: Region, island: Int?) -> Problem {
        if region.nodes.count == problem.nodes.count { return problem }
        var inside = Problem()
        for index in region.nodes {
            var node = problem.nodes[index]
            node.parent = node.parent == island ? nil : node.parent.map(region.place)
            node.isGroup = node.isGroup && !isIsland[index]
            inside.nodes.append(node)
        }
        for piece in region.pieces.dropLast(region.shortcutCount) {
            let index = piece.edge
            let role = piece.role
            var edge = problem.edges[index]
            for end in EdgeEnd.allCases { edge[end].node = region.place(of: edge[end].node) }
            if role != .main {
                let far = piece.innerEnd.opposite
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
            let isShortcut = place >= region.pieces.count - region.shortcutCount
            let (side, point) = (
                piece.side(in: isShortcut ? directions[island] : direction),
                piece.role == .leaving ? path.end : path.start
            )
            return (place: place, end: piece.innerEnd, side: side, along: side.isLateral ? point.y : point.x)
        }
        let turningWays = region.drawing.routes.suffix(region.shortcutCount).map(\.path.bounds)
        var frame = problem.nodes[island].frame(
            around: turningWays.reduce(region.drawing.bounds(of: contents)) { $0.union($1) })
        if problem.nodes[island].title.width > 0, let first = gates.filter({ $0.side == .top }).map(\.along).min() {
            frame = frame.union(FlowRect(x: first - problem.nodes[island].titleWidth, y: frame.y, width: 0, height: 0))
        }
        problem.nodes[island].size = frame.size
        for (rank, gate) in gates.sorted(by: { $0.along < $1.along }).enumerated() {
            let offset = gate.along - (gate.side.isLateral ? frame.center.y : frame.center.x)
            problem.edges[region.pieces[gate.place].edge][gate.end] = Problem.End(
                node: island, side: gate.side, handle: rank - gates.count, offset: offset)
            var path = region.drawing.routes[gate.place].path.leading(to: gate.end.opposite)
            path.addLine(to: frame.point(on: gate.side, offset: offset))
            region.drawing.routes[gate.place].path = path.leading(to: gate.end.opposite)
        }
        region.drawing.translate(by: .zero - frame.origin)
    }

    private func assemble(outsideIn islands: [Int?]) -> Drawing {
        var whole = Drawing(blank: problem)
        var isStarted = problem.edges.map { _ in false }
        for island in islands {
            var region = regions[slot(of: island)]
            region.drawing.translate(by: island.map { whole.frames[$0].origin } ?? .zero)
            for (node, frame) in zip(region.nodes, region.drawing.frames) { whole.frames[node] = frame }
            for (piece, route) in zip(region.pieces, region.drawing.routes) {
                let edge = piece.edge
                if !isStarted[edge] {
                    whole.routes[edge] = route
                } else if piece.role == .leaving {
                    var path = route.path
                    path.append(whole.routes[edge].path)
                    whole.routes[edge].path = path
                } else {
                    whole.routes[edge].path.append(route.path)
                }
                isStarted[edge] = true
            }
        }
        whole.extendRoutesToOutlines(of: original)
        return whole
    }
}

extension Problem.Box {
    /// Whether it is a group that shares its layer with others, as a state's concurrent regions do.
    fileprivate var standsAbreast: Bool {
        if isGroup, case .same = layer { true } else { false }
    }
}
