import FlowModel

/// What a layout is asked to hold to, by index.
struct Steering {
    /// Which nodes get a place.
    enum Scope {
        case all
        /// These are laid out where they lie, and the others stay.
        case selection([Bool])
        /// These go next to their neighbours, and the others move only to make room.
        case newcomers([Bool])
    }

    var scope: Scope = .all
    /// The notes that have a place and no edges.
    var notes: [Int] = []
    var grid: SnapGrid?
    var suitsEditorEdges: Bool = false

    /// Whether a node keeps its sides, since it is no part of what is laid out.
    func leavesAlone(_ node: Int) -> Bool {
        switch scope {
        case .all: false
        case .selection(let isTaken), .newcomers(let isTaken): !isTaken[node]
        }
    }
}

/// A layout that is steered. The algorithm draws a guide, and the nodes then take their places on a ``Board``.
struct SteeredLayout {
    let problem: Problem
    let options: LayoutOptions
    let steering: Steering

    var direction: FlowDirection { options.direction ?? .down }

    func solve(progress: Progress) throws -> Outcome {
        var placed: Placement
        switch steering.scope {
        case .all:
            let notes = LooseNotes(steering.notes, in: problem)
            let pendants = Pendants(in: problem, direction: options.method == .layered ? direction : nil)
            guard
                steering.grid != nil || steering.suitsEditorEdges || !notes.isEmpty || !pendants.isEmpty
                    || problem.nodes.contains(where: \.isPinned)
            else { return try problem.solve(options, progress: progress) }
            placed = try placingAll(notes: notes, progress: progress.part(0, 0.8))
        case .selection(let isSelected): placed = try placing(selection: isSelected, progress: progress.part(0, 0.8))
        case .newcomers(let isNew): placed = try placing(newcomers: isNew, progress: progress.part(0, 0.8))
        }
        if steering.suitsEditorEdges, !options.method.hasDirectEdges {
            try EditorEdges.clear(on: &placed.board, options: options, progress: progress.part(0.8, 0.9))
        }
        var outcome = try Rerouting(problem, to: placed.board.frames, from: placed.guide, options: options).outcome(
            progress: progress.part(0.9, 1))
        outcome.overlaps = placed.board.overlapsOfFixedNodes
        outcome.stranded = placed.stranded
        return outcome
    }
}

/// Nodes at their places, and the drawing that their routes are taken from.
struct Placement {
    var board: Board
    var guide: Guide
    /// The nodes that stayed where they were for want of room.
    var stranded: [Int] = []
}

extension Problem {
    /// The marks, with each group's handed down to all that it holds.
    func includingDescendants(_ marks: [Bool]) -> [Bool] {
        var marks = marks
        for node in nodes.indices { marks[node] = marks[node] || nodes[node].parent.map { marks[$0] } == true }
        return marks
    }

    /// The marks, with each node's handed up to the groups that hold it.
    func includingAncestors(_ marks: [Bool]) -> [Bool] {
        var marks = marks
        for node in nodes.indices.reversed() where marks[node] {
            if let parent = nodes[node].parent { marks[parent] = true }
        }
        return marks
    }

    /// The groups that hold a node, from the inside out.
    func ancestors(of node: Int) -> some Sequence<Int> { sequence(first: node) { nodes[$0].parent }.dropFirst() }
}
