import FlowModel

/// Adding nodes to a picture that otherwise stays.
extension SteeredLayout {
    /// How many places to either side a new node tries, to keep off the lines that are there.
    private static let triesOffLines: Int = 6

    func placing(newcomers isNew: [Bool], progress: Progress) throws -> Placement {
        var placed = Placement(
            board: Board(problem, options: options, grid: steering.grid), guide: Guide(savedIn: problem))
        placed.board.isFixed = problem.includingAncestors(problem.nodes.map(\.isPinned))
        for (node, box) in problem.nodes.enumerated() where !isNew[node] {
            placed.board.set(node, to: box.previous ?? .zero)
        }
        let units = isNew.indices.filter { isNew[$0] && problem.nodes[$0].parent.map { isNew[$0] } != true }
        let drawn = try drawNewGroups(among: units, isNew: isNew, into: &placed.guide, progress: progress)
        let ties = Ties(problem, units: units, on: placed.board)
        for node in ties.order(of: units) {
            try progress.reach(1)
            let wish = placed.board.snapped(
                wish(for: node, size: drawn[node].size, ties: ties, on: placed.board), of: node)
            makeRoom(for: node, at: wish, ties: ties, on: &placed.board)
            let place = place(for: node, near: wish, on: &placed.board, among: placed.guide)
            placed.board.put(node, drawn: drawn, at: place)
        }
        for node in isNew.indices where !isNew[node] { placed.board.isFixed[node] = true }
        return placed
    }

    /// The frame of each new node, with the members of a new group laid out inside it.
    private func drawNewGroups(among units: [Int], isNew: [Bool], into guide: inout Guide, progress: Progress) throws
        -> [FlowRect]
    {
        let groups = units.filter { problem.nodes[$0].isGroup }
        var numbers = isNew.map { _ in -1 }
        for (number, group) in groups.enumerated() { numbers[group] = number }
        for node in numbers.indices where numbers[node] < 0 && isNew[node] {
            numbers[node] = problem.nodes[node].parent.map { numbers[$0] } ?? -1
        }
        var fresh = spacedOptions
        fresh.isStable = false
        for part in problem.parts(numbered: numbers, count: groups.count) {
            try guide.draw(part, of: problem, options: fresh, progress: progress)
        }
        var frames = snapped(guide.frames, of: numbers.indices.filter { numbers[$0] >= 0 })
        for node in units where numbers[node] < 0 {
            frames[node] = FlowRect(origin: .zero, size: problem.nodes[node].size)
        }
        return frames
    }

    /// After its sources and in line with them, or else before its targets, or else beside its siblings.
    private func wish(for node: Int, size: FlowSize, ties: Ties, on board: Board) -> FlowRect {
        let group = problem.nodes[node].parent
        let known = ties.all(of: node).filter { board.isPlaced[$0.other] }
        let inside = known.filter { tie in group.map { problem.isAncestor($0, of: tie.other) } ?? true }
        let sources = inside.filter(\.isFromSource)
        let guiding = sources.isEmpty ? inside : sources
        guard let first = guiding.first else {
            let siblings = board.children[group ?? board.frames.count].filter { board.isPlaced[$0] }
            let all = FlowRect(enclosing: siblings.map { board.frames[$0] }) ?? group.map { board.frames[$0] } ?? .zero
            let corner =
                direction.sourceSide.isLateral
                ? XYPosition(x: all.x, y: all.maxY + board.spacing) : XYPosition(x: all.maxX + board.spacing, y: all.y)
            return FlowRect(origin: corner, size: size)
        }
        let side = first.side(in: direction)
        let wishes = guiding.map { tie in
            let label = problem.edges[tie.edge].label?.reach(along: side.normal) ?? 0
            let distance = options.layerSpacing + 2 * label + size.reach(along: side.normal)
            return board.frames[tie.other].point(on: side, offset: tie.offset) + side.normal * distance
        }
        let mean = wishes.reduce(.zero, +) * (1 / Double(wishes.count))
        let lead = flow == nil ? 0 : wishes.map { ($0 - mean).dot(side.normal) }.max() ?? 0
        return FlowRect(center: mean + side.normal * lead, size: size)
    }

    /// Moves a new node's targets on, with all that follows them, if it would else not come before them.
    private func makeRoom(for node: Int, at wish: FlowRect, ties: Ties, on board: inout Board) {
        guard let flow else { return }
        let known = ties.all(of: node).filter { board.isPlaced[$0.other] }
        let sources = known.filter(\.isFromSource).map { board.frames[$0.other] }
        // A target that does not follow the sources closes a loop.
        let needs = known.filter { tie in
            !tie.isFromSource && tie.side(in: flow) == flow.targetSide && !sources.isEmpty
                && sources.allSatisfy { flow.gap(from: $0, to: board.frames[tie.other]) >= 0 }
        }.map { tie in
            let label = problem.edges[tie.edge].label?.reach(along: flow.sourceSide.normal) ?? 0
            return (
                node: tie.other,
                room: options.layerSpacing + 2 * label - flow.gap(from: wish, to: board.frames[tie.other])
            )
        }.filter { $0.room > options.layerSpacing / 2 }
        guard let distance = needs.map(\.room).max() else { return }
        let move = board.shove(needs.map(\.node), toward: flow.sourceSide, by: distance) { [board] moved in
            ties.targets(of: moved).filter { target in
                let gap = flow.gap(from: board.frames[moved], to: board.frames[target])
                return board.isPlaced[target] && gap >= 0 && gap < distance + options.layerSpacing
            }
        }
        board.apply(move ?? [])
    }

    /// A free place near the wish, off other lines if it can be. A group that has to grow pushes its neighbours aside.
    private func place(for node: Int, near wish: FlowRect, on board: inout Board, among guide: Guide) -> FlowRect {
        let group = problem.nodes[node].parent
        if group != nil {
            board.clearWay(toGrow: group, round: board.placeAmongMembers(near: wish, of: group, flow: flow))
        }
        let place = board.place(near: wish, in: group, flow: flow)
        let across = direction.sourceSide.normal.perpendicular * -board.step(covering: board.spacing)
        let steps: [Int] = [0] + (1...Self.triesOffLines).flatMap { [$0, -$0] }
        let tries = steps.map { place.offset(by: across * Double($0)) }
        let lines = guide.lines(near: FlowRect(enclosing: tries) ?? place, of: problem, on: board)
        return tries.first { box in
            board.hasRoom(for: box, in: group)
                && !lines.contains { $0.polylineMeets(box.expanded(by: board.leastGap / 2)) }
        } ?? place
    }
}

extension Board {
    /// The place near a wish that is clear of a group's members, whatever lies round the group.
    fileprivate func placeAmongMembers(near wish: FlowRect, of group: Int?, flow: FlowDirection?) -> FlowRect {
        guard member(of: group, in: wish.expanded(by: leastGap - 0.01)) != nil else { return wish }
        return slide(wish, toward: flow?.sourceSide.isLateral == false ? .right : .bottom, in: group)
    }

    /// Pushes aside what a group and those round it would grow into, as far as nothing is fixed.
    fileprivate mutating func clearWay(toGrow group: Int?, round box: FlowRect) {
        for (group, grown) in growth(of: group, holding: box).reversed() {
            for side in Position.allCases {
                let growth = (grown.point(on: side) - frames[group].point(on: side)).dot(side.normal)
                guard growth > 0 else { continue }
                let inTheWay = siblings(of: group, inTheWayOf: grown, toward: side)
                let ahead = inTheWay.filter {
                    FlowDirection(leaving: side).gap(from: frames[group], to: frames[$0]) >= 0
                }
                apply(shove(ahead, toward: side, by: growth) ?? [])
            }
        }
    }
}
