import FlowModel

/// Laying out everything: round pins, on a grid, and with notes by their nodes.
extension SteeredLayout {
    func placingAll(notes: LooseNotes, progress: Progress) throws -> Placement {
        var numbers = problem.nodes.map { _ in 0 }
        for note in notes.nodes { numbers[note] = -1 }
        var placed = Placement(
            board: Board(problem, options: options, grid: steering.grid), guide: Guide(blank: problem))
        let part = problem.parts(numbered: numbers, count: 1)[0]
        try placed.guide.draw(part, of: problem, options: spacedOptions, progress: progress)

        let drawn = snapped(placed.guide.frames, of: part.nodes)
        placed.board.isFixed = problem.includingAncestors(problem.nodes.map(\.isPinned))
        if placed.board.isFixed.contains(true) {
            holdPins(on: &placed.board, drawn: drawn)
            fill(&placed.board, with: part.nodes, drawn: drawn)
        } else {
            for node in part.nodes { placed.board.set(node, to: drawn[node]) }
        }
        notes.place(on: &placed.board, guide: placed.guide)
        return placed
    }

    /// The options with spacings that suit the grid.
    var spacedOptions: LayoutOptions { steering.grid?.spacing(options, for: problem.nodes) ?? options }

    /// The way that a node gives way least in.
    var flow: FlowDirection? { options.method == .layered ? direction : nil }

    /// The frames of some nodes on the grid, from the innermost group out, with no two overlapping.
    func snapped(_ guide: [FlowRect?], of nodes: [Int]) -> [FlowRect] {
        var frames = guide.map { $0 ?? .zero }
        guard let grid = steering.grid else { return frames }
        let board = Board(problem, options: options, grid: grid)
        let levels = Buckets(count: frames.count + 1, keys: nodes.map { problem.nodes[$0].parent ?? frames.count })
        for level in (0..<frames.count).reversed() + [frames.count] where levels.size(of: level) > 0 {
            let members = levels[level].map { nodes[$0] }
            let group = level < frames.count ? level : nil
            var space = FreeSpace(fitting: members.map { frames[$0] }, spacing: min(board.leastGap, grid.pitch) / 2)
            for node in members {
                let wish = grid.snapped(frames[node], of: node)
                let place = board.nearby(wish, onGridOf: wish, tries: 20_000, where: space.isFree) ?? wish
                space.occupy(place)
                let shift = place.origin - frames[node].origin
                for member in board.subtree(of: node) { frames[member] = frames[member].offset(by: shift) }
            }
            guard let group, guide[group] != nil else { continue }
            let content = FlowRect(enclosing: members.map { frames[$0] }) ?? .zero
            frames[group] = board.frame(grid.covering(frames[group]), of: group, holding: content)
        }
        return frames
    }

    /// Puts the pinned nodes where they are. A group that holds one keeps its corner, and is no larger than it must be.
    private func holdPins(on board: inout Board, drawn: [FlowRect]) {
        for node in problem.nodes.indices.reversed() where board.isFixed[node] {
            let box = problem.nodes[node]
            let pins = FlowRect(enclosing: board.children[node].filter { board.isFixed[$0] }.map { board.frames[$0] })
            guard let previous = box.previous else {
                board.set(node, to: box.frame(around: pins ?? drawn[node]))
                continue
            }
            let least = FlowSize(width: box.titleWidth, height: box.headerHeight + box.footerHeight)
            let frame = box.isGroup ? FlowRect(origin: previous.origin, size: least) : previous
            board.set(node, to: pins.map { board.frame(frame, of: node, holding: $0) } ?? frame)
        }
    }

    /// Gives each of some nodes that is not fixed the place that it was drawn in, as seen from the nearest fixed one.
    func fill(_ board: inout Board, with nodes: [Int], drawn: [FlowRect]) {
        var isDrawn = board.isFixed.map { _ in false }
        for node in nodes { isDrawn[node] = true }
        let links = SiblingLinks(problem) { isDrawn[$0] }
        let shifts = shifts(of: nodes, on: board, drawn: drawn, links: links)
        let isLoose = { [isFixed = board.isFixed] (node: Int) in isDrawn[node] && !isFixed[node] }
        let units = nodes.filter { isLoose($0) && problem.nodes[$0].parent.map(isLoose) != true }
        let along = direction.sourceSide.normal
        // Members come before their group's neighbours, which then see how large it has grown.
        let keys = units.map { (-(problem.nodes[$0].parent ?? -1), drawn[$0].center.dot(along)) }
        for node in units.indices.sorted(by: { keys[$0] < keys[$1] }).map({ units[$0] }) {
            var wish = drawn[node].offset(by: shifts[node])
            let group = problem.nodes[node].parent
            if let flow {
                let gaps = links.sources(of: node).filter { board.isPlaced[$0] }.compactMap { source in
                    let wanted = min(options.layerSpacing, flow.gap(from: drawn[source], to: drawn[node]))
                    return wanted < 0 ? nil : wanted - flow.gap(from: board.frames[source], to: wish)
                }
                wish = wish.offset(by: along * max(0, gaps.max() ?? 0))
            }
            let place = board.place(near: board.snapped(wish, of: node), in: group, flow: flow)
            board.put(node, drawn: drawn, at: place) { isDrawn[$0] }
        }
    }

    /// For each node, how far the fixed sibling that the fewest edges part it from is from where it was drawn.
    private func shifts(of nodes: [Int], on board: Board, drawn: [FlowRect], links: SiblingLinks) -> [XYPosition] {
        var shifts = [XYPosition?](repeating: nil, count: drawn.count)
        var usual: [Int?: XYPosition] = [:]
        var waiting = nodes.filter { board.isFixed[$0] }[...]
        for node in waiting {
            shifts[node] = board.frames[node].origin - drawn[node].origin
            usual[problem.nodes[node].parent] = usual[problem.nodes[node].parent] ?? shifts[node]
        }
        while let node = waiting.popFirst() {
            for other in links.targets(of: node) + links.sources(of: node) where shifts[other] == nil {
                shifts[other] = shifts[node]
                waiting.append(other)
            }
        }
        return shifts.indices.map { node in
            let group = problem.nodes[node].parent
            return shifts[node] ?? usual[group] ?? group.flatMap { shifts[$0] } ?? .zero
        }
    }
}

extension Board {
    /// Puts a node at a place with those that it holds, as they were drawn, and lets its groups grow round it.
    mutating func put(_ node: Int, drawn: [FlowRect], at place: FlowRect, taking isTaken: (Int) -> Bool = { _ in true })
    {
        apply(growth(of: problem.nodes[node].parent, holding: place))
        for member in subtree(of: node) where isTaken(member) {
            set(member, to: drawn[member].offset(by: place.origin - drawn[node].origin))
        }
    }
}
