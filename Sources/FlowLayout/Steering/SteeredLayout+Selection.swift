import FlowModel

/// Laying out a selection where it lies.
extension SteeredLayout {
    /// The selected members of each group are laid out as one block.
    func placing(selection: [Bool], progress: Progress) throws -> Placement {
        var placed = Placement(
            board: Board(problem, options: options, grid: steering.grid), guide: Guide(savedIn: problem))
        placed.board.isFixed = problem.includingAncestors(zip(selection, problem.nodes).map { !$0 || $1.isPinned })
        var numbers = selection.map { _ in -1 }
        var groups: [Int?] = []
        var numberOfGroup: [Int?: Int] = [:]
        for node in numbers.indices where selection[node] {
            let group = problem.nodes[node].parent
            if let group, selection[group] {
                numbers[node] = numbers[group]
                continue
            }
            numbers[node] = numberOfGroup[group] ?? groups.count
            if numberOfGroup.updateValue(numbers[node], forKey: group) == nil { groups.append(group) }
        }
        for (node, box) in problem.nodes.enumerated() where !selection[node] || placed.board.isFixed[node] {
            if let frame = box.previous { placed.board.set(node, to: frame) }
        }
        let parts = problem.parts(numbered: numbers, count: groups.count)
        // Inner blocks come first, since their groups may grow.
        for (turn, number) in groups.indices.sorted(by: { groups[$0] ?? -1 > groups[$1] ?? -1 }).enumerated() {
            let share = 1 / Double(parts.count)
            try place(
                parts[number], in: groups[number], on: &placed,
                progress: progress.part(Double(turn) * share, Double(turn + 1) * share))
        }
        return placed
    }

    private func place(_ part: Problem.Part, in group: Int?, on placed: inout Placement, progress: Progress) throws {
        var guide = placed.guide
        var fresh = spacedOptions
        fresh.isStable = false
        try guide.draw(part, of: problem, options: fresh, progress: progress)
        let drawn = snapped(guide.frames, of: part.nodes)
        guard !part.nodes.contains(where: { placed.board.isFixed[$0] }) else {
            placed.guide = guide
            return fill(&placed.board, with: part.nodes, drawn: drawn)
        }
        let block = FlowRect(enclosing: part.nodes.map { drawn[$0] }) ?? .zero
        let before = FlowRect(enclosing: part.nodes.compactMap { problem.nodes[$0].previous })
        let shift = (before?.center ?? block.center) - block.center
        let wish = block.offset(
            by: XYPosition(
                x: placed.board.step(covering: shift.x.rounded()), y: placed.board.step(covering: shift.y.rounded())))
        let free = placed.board.freePlace(near: wish, in: group, flow: nil)
        guard free != nil || part.nodes.contains(where: { problem.nodes[$0].previous == nil }) else {
            for node in part.nodes { placed.board.set(node, to: problem.nodes[node].previous ?? .zero) }
            return placed.stranded.append(part.nodes[0])
        }
        let place = free ?? placed.board.place(near: wish, in: group, flow: nil)
        placed.guide = guide
        placed.board.apply(placed.board.growth(of: group, holding: place))
        for node in part.nodes { placed.board.set(node, to: drawn[node].offset(by: place.origin - block.origin)) }
    }
}
