import FlowModel

extension Problem {
    /// A piece of a problem, with the places that its nodes and edges have in the whole.
    struct Part {
        var problem: Problem = Problem()
        var nodes: [Int] = []
        var edges: [Int] = []
    }

    /// The connected components. A group holds its members together, and so does whatever `joining` merges.
    func components(joining: (inout DisjointSets) -> Void = { _ in }) -> [Part] {
        var sets = DisjointSets(count: nodes.count)
        for node in nodes.indices { sets.merge(node, nodes[node].parent ?? node) }
        for edge in edges { sets.merge(edge.source.node, edge.target.node) }
        joining(&sets)
        let (numbers, count) = sets.numbered()
        if count == 1 { return [Part(problem: self, nodes: Array(nodes.indices), edges: Array(edges.indices))] }
        return parts(numbered: numbers, count: count)
    }

    /// The parts with these numbers. A node with a negative one is in none, and nor is an edge between two parts.
    func parts(numbered numbers: [Int], count: Int) -> [Part] {
        var parts = [Part](repeating: Part(), count: count)
        var places = numbers
        for (index, var node) in nodes.enumerated() where numbers[index] >= 0 {
            places[index] = parts[numbers[index]].nodes.count
            node.parent = node.parent.flatMap { numbers[$0] == numbers[index] ? places[$0] : nil }
            parts[numbers[index]].nodes.append(index)
            parts[numbers[index]].problem.nodes.append(node)
        }
        for (index, var edge) in edges.enumerated() {
            let number = numbers[edge.source.node]
            guard number >= 0, number == numbers[edge.target.node] else { continue }
            (edge.source.node, edge.target.node) = (places[edge.source.node], places[edge.target.node])
            parts[number].edges.append(index)
            parts[number].problem.edges.append(edge)
        }
        return parts
    }

    /// Draws each part alone, and packs the drawings. With `keepsPlaces`, parts stay near their previous places
    /// wherever that causes no overlap.
    func drawApart(
        _ parts: [Part], spacing: Double, keepsPlaces: Bool, within width: Double = .infinity, progress: Progress,
        draw: (Problem, Progress) throws -> Drawing
    ) throws -> Drawing {
        var done = 0.0
        var drawings = try parts.map { part in
            let share = Double(part.nodes.count) / Double(nodes.count)
            defer { done += share }
            return try draw(part.problem, progress.part(done, done + share))
        }
        let bounds = zip(drawings, parts).map { $0.bounds(of: $1.problem) }
        let corners: [XYPosition]
        if keepsPlaces {
            let wanted = parts.indices.map { index in
                parts[index].problem.shiftToPreviousPlaces(of: drawings[index]).map(bounds[index].offset(by:))
            }
            corners = settle(bounds.map(\.size), near: wanted, spacing: spacing)
        } else if edges.isEmpty, let cells = packInGrid(bounds.map(\.size), spacing: spacing, within: width) {
            corners = cells
        } else {
            corners = pack(bounds.map(\.size), spacing: spacing, within: width)
        }
        var whole = Drawing(blank: self)
        for (index, part) in parts.enumerated() {
            drawings[index].translate(by: corners[index] - bounds[index].origin)
            for (place, node) in part.nodes.enumerated() { whole.frames[node] = drawings[index].frames[place] }
            for (place, edge) in part.edges.enumerated() { whole.routes[edge] = drawings[index].routes[place] }
        }
        return whole
    }

    /// The median move from the drawing to the nodes' previous places, which leaves most of them exactly there.
    func shiftToPreviousPlaces(of drawing: Drawing) -> XYPosition? {
        let pinned = nodes.indices.filter { nodes[$0].isPinned }
        let moves = (pinned.isEmpty ? Array(nodes.indices) : pinned).compactMap { node in
            nodes[node].previous.map { $0.center - drawing.frames[node].center }
        }
        guard !moves.isEmpty else { return nil }
        return XYPosition(x: moves.map(\.x).sorted()[moves.count / 2], y: moves.map(\.y).sorted()[moves.count / 2])
    }

    private func settle(_ sizes: [FlowSize], near wanted: [FlowRect?], spacing: Double) -> [XYPosition] {
        let known = FlowRect(enclosing: wanted.compactMap { $0 }) ?? .zero
        var space = FreeSpace(fitting: sizes.map { FlowRect(origin: .zero, size: $0) }, spacing: spacing / 2)
        var corners = sizes.map { _ in XYPosition.zero }
        for index in sizes.indices.sorted(by: { wanted[$0] != nil && wanted[$1] == nil }) {
            let beside = FlowRect(origin: XYPosition(x: known.maxX + spacing, y: known.y), size: sizes[index])
            corners[index] = space.claim(near: wanted[index] ?? beside).origin
        }
        return corners
    }
}
