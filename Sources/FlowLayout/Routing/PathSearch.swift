import FlowModel

/// Finds a cheap way along a ``TrackGrid`` by A*, counting length, bends and crossings (Wybrow and others, 2009).
struct PathSearch {
    /// A place where an edge may leave or enter a node.
    struct Door {
        /// The point on the node.
        var point: XYPosition
        /// The way out of the node.
        var side: Position
        /// The first crossing of the grid beyond the node.
        var cell: Int
        var cost: Float
    }

    /// How hard to look.
    struct Attempt {
        /// Above 1, the search heads for the goal and may miss the cheapest way.
        var greed: Float
        var mostSteps: Int
        var mayShareTracks: Bool = false
    }

    /// The way along a track.
    private enum Heading: Int, CaseIterable {
        case up, right, down, left

        init(_ side: Position) {
            self =
                switch side {
                case .top: .up
                case .right: .right
                case .bottom: .down
                case .left: .left
                }
        }

        var dx: Int { self == .right ? 1 : self == .left ? -1 : 0 }
        var dy: Int { self == .down ? 1 : self == .up ? -1 : 0 }
        var isHorizontal: Bool { dy == 0 }

        func isOpposite(_ other: Heading) -> Bool { dx == -other.dx && dy == -other.dy }

        /// The fewest bends on the way to a point at this distance.
        func bends(toReach distance: XYPosition) -> Float {
            let ahead = distance.x * Double(dx) + distance.y * Double(dy)
            let aside = isHorizontal ? distance.y : distance.x
            return ahead < 0 ? 2 : aside != 0 ? 1 : 0
        }
    }

    private struct State {
        /// The crossing times 4, plus the heading.
        var key: Int
        var cost: Float
        /// The state before it, or for a first state -1 less the door's index.
        var previous: Int32
        var isClosed: Bool = false

        var cell: Int { key >> 2 }
        var heading: Heading { PathSearch.headings[key & 3] }

        static func key(cell: Int, heading: Heading) -> Int { cell << 2 | heading.rawValue }
    }

    private static let bendCost: Float = 30
    private static let crossingCost: Float = 40
    private static let borderCost: Float = 25
    /// What a stretch's length is multiplied by.
    private static let takenFactor: Float = 5
    private static let crampedFactor: Float = 2.5
    private static let headings: [Heading] = Heading.allCases

    private var states: [State] = []
    /// An open-addressed table of indices into `states`. An entry counts only if that state has its key.
    private var table: [Int32] = Array(repeating: .max, count: 1 << 12)
    private var usedSlots: [Int] = []
    private var heap: Heap = Heap()
    /// The steps that the last search took.
    private(set) var steps: Int = 0

    /// The doors that were used, and the crossings between them.
    mutating func find(in grid: TrackGrid, from starts: [Door], to goals: [Door], attempt: Attempt) -> (
        start: Door, goal: Door, points: [XYPosition]
    )? {
        steps = 0
        guard let area = FlowRect(enclosing: goals.map { FlowRect(origin: grid.point(at: $0.cell), size: .zero) })
        else { return nil }
        reset()
        let width = grid.xs.count
        let height = grid.ys.count
        let leastGoalCost = goals.reduce(Float.infinity) { min($0, $1.cost) }
        func estimate(from point: XYPosition, heading: Heading) -> Float {
            let nearest = XYPosition(x: point.x.clamped(area.x, area.maxX), y: point.y.clamped(area.y, area.maxY))
            let distance = nearest - point
            return attempt.greed * Float(abs(distance.x) + abs(distance.y))
                + heading.bends(toReach: distance) * Self.bendCost + leastGoalCost
        }
        for (index, door) in starts.enumerated() {
            let heading = Heading(door.side)
            reach(
                State.key(cell: door.cell, heading: heading), cost: door.cost, from: -1 - index,
                estimate: estimate(from: grid.point(at: door.cell), heading: heading))
        }
        let headings = Self.headings
        var best: (cost: Float, state: Int, goal: Int)?
        while let (key, index) = heap.popLowest(), key < best?.cost ?? .infinity, steps < attempt.mostSteps {
            let state = states[index]
            guard !state.isClosed else { continue }
            states[index].isClosed = true
            steps += 1
            let cell = state.cell
            let heading = state.heading
            let (row, column) = cell.quotientAndRemainder(dividingBy: width)
            let point = XYPosition(x: grid.xs[column], y: grid.ys[row])
            if area.expanded(by: 0.01).contains(point) {
                for (goal, door) in goals.enumerated() where door.cell == cell && Heading(door.side) != heading {
                    let cost = state.cost + door.cost + (Heading(door.side).isOpposite(heading) ? 0 : Self.bendCost)
                    if cost < best?.cost ?? .infinity { best = (cost, index, goal) }
                }
            }
            for turn in headings where !turn.isOpposite(heading) {
                let nextColumn = column + turn.dx
                let nextRow = row + turn.dy
                guard nextColumn >= 0, nextColumn < width, nextRow >= 0, nextRow < height else { continue }
                let next = nextRow * width + nextColumn
                let marks = grid.marks(after: min(cell, next), isHorizontal: turn.isHorizontal)
                guard !marks.contains(.blocked), attempt.mayShareTracks || !marks.contains(.taken) else { continue }
                let nextPoint = XYPosition(x: grid.xs[nextColumn], y: grid.ys[nextRow])
                let factor =
                    marks.contains(.taken) ? Self.takenFactor : marks.contains(.cramped) ? Self.crampedFactor : 1
                var cost = Float(abs(nextPoint.x - point.x) + abs(nextPoint.y - point.y)) * factor
                if turn != heading { cost += Self.bendCost }
                if marks.contains(.border) { cost += Self.borderCost }
                if grid.marks(after: next, isHorizontal: !turn.isHorizontal).contains(.taken) {
                    cost += Self.crossingCost
                }
                reach(
                    State.key(cell: next, heading: turn), cost: state.cost + cost, from: index,
                    estimate: estimate(from: nextPoint, heading: turn))
            }
        }
        guard let best else { return nil }
        var points: [XYPosition] = []
        var index = best.state
        while index >= 0 {
            points.append(grid.point(at: states[index].cell))
            index = Int(states[index].previous)
        }
        return (starts[-1 - index], goals[best.goal], points.reversed())
    }

    private mutating func reset() {
        for slot in usedSlots { table[slot] = .max }
        usedSlots.removeAll(keepingCapacity: true)
        states.removeAll(keepingCapacity: true)
        heap.removeAll()
    }

    private func slot(of key: Int) -> Int {
        var slot = (key &* 0x2545_F491_4F6C_DD1D) >> 30 & (table.count - 1)
        while table[slot] != .max, states[Int(table[slot])].key != key { slot = (slot + 1) & (table.count - 1) }
        return slot
    }

    private mutating func reach(_ key: Int, cost: Float, from previous: Int, estimate: Float) {
        if 2 * states.count >= table.count {
            table = Array(repeating: .max, count: 4 * table.count)
            for index in states.indices {
                usedSlots[index] = slot(of: states[index].key)
                table[usedSlots[index]] = Int32(index)
            }
        }
        let slot = slot(of: key)
        let state = State(key: key, cost: cost, previous: Int32(previous))
        if table[slot] == .max {
            table[slot] = Int32(states.count)
            usedSlots.append(slot)
            states.append(state)
        } else if cost < states[Int(table[slot])].cost, !states[Int(table[slot])].isClosed {
            states[Int(table[slot])] = state
        } else {
            return
        }
        heap.insert(Int(table[slot]), key: cost + estimate)
    }
}
