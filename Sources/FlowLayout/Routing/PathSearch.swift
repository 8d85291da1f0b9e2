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

    private struct State {
        /// The crossing times 4, plus the heading.
        var key: Int
        var cost: Float
        /// The state before it, or for a first state -1 less the door's index.
        var previous: Int32
        var isClosed: Bool = false
    }

    private static let bendCost: Float = 30
    private static let crossingCost: Float = 40
    private static let borderCost: Float = 25

    private var states: [State] = []
    /// An open-addressed table of indices into `states`. An entry counts only if that state has its key.
    private var table: [Int32] = Array(repeating: .max, count: 1 << 12)
    private var usedSlots: [Int] = []
    private var heap: Heap = Heap()
    /// The steps that the last search took.
    private(set) var steps: Int = 0

    /// Headings are numbered top, right, bottom, left.
    private static func heading(_ side: Position) -> Int { Position.allCases.firstIndex(of: side) ?? 0 }

    /// The doors that were used, and the crossings between them.
    mutating func find(in grid: TrackGrid, from starts: [Door], to goals: [Door], attempt: Attempt) -> (
        start: Door, goal: Door, points: [XYPosition]
    )? {
        steps = 0
        guard let area = FlowRect(enclosing: goals.map { FlowRect(origin: grid.point(at: $0.cell), size: .zero) })
        else { return nil }
        reset()
        let (width, height) = (grid.xs.count, grid.ys.count)
        let leastGoalCost = goals.reduce(Float.infinity) { min($0, $1.cost) }
        func estimate(_ x: Double, _ y: Double, heading: Int) -> Float {
            let (dx, dy) = (x.clamped(area.x, area.maxX) - x, y.clamped(area.y, area.maxY) - y)
            let (ahead, aside) = heading & 1 == 1 ? (heading == 1 ? dx : -dx, dy) : (heading == 2 ? dy : -dy, dx)
            return attempt.greed * Float(abs(dx) + abs(dy)) + (ahead < 0 ? 2 : aside != 0 ? 1 : 0) * Self.bendCost
                + leastGoalCost
        }
        for (index, door) in starts.enumerated() {
            let (point, heading) = (grid.point(at: door.cell), Self.heading(door.side))
            reach(
                door.cell << 2 | heading, cost: door.cost, from: -1 - index,
                estimate: estimate(point.x, point.y, heading: heading))
        }
        var best: (cost: Float, state: Int, goal: Int)?
        while let (key, index) = heap.popLowest(), key < best?.cost ?? .infinity, steps < attempt.mostSteps {
            let state = states[index]
            guard !state.isClosed else { continue }
            states[index].isClosed = true
            steps += 1
            let (cell, heading) = (state.key >> 2, state.key & 3)
            let (row, column) = cell.quotientAndRemainder(dividingBy: width)
            let (x, y) = (grid.xs[column], grid.ys[row])
            if area.expanded(by: 0.01).contains(XYPosition(x: x, y: y)) {
                for (goal, door) in goals.enumerated() where door.cell == cell && Self.heading(door.side) != heading {
                    let cost = state.cost + door.cost + (Self.heading(door.side) == heading ^ 2 ? 0 : Self.bendCost)
                    if cost < best?.cost ?? .infinity { best = (cost, index, goal) }
                }
            }
            for turn in 0..<4 where turn != heading ^ 2 {
                let (nextColumn, nextRow) = (
                    column + (turn == 1 ? 1 : turn == 3 ? -1 : 0), row + (turn == 2 ? 1 : turn == 0 ? -1 : 0)
                )
                guard nextColumn >= 0, nextColumn < width, nextRow >= 0, nextRow < height else { continue }
                let (next, shift) = (nextRow * width + nextColumn, turn & 1 == 1 ? UInt8(0) : 4)
                let marks = TrackGrid.Mark(rawValue: grid.marks[min(cell, next)] >> shift)
                guard !marks.contains(.blocked), attempt.mayShareTracks || !marks.contains(.taken) else { continue }
                let (nextX, nextY) = (grid.xs[nextColumn], grid.ys[nextRow])
                var cost =
                    Float(abs(nextX - x) + abs(nextY - y))
                    * (marks.contains(.taken) ? 5 : marks.contains(.cramped) ? 2.5 : 1)
                if turn != heading { cost += Self.bendCost }
                if marks.contains(.border) { cost += Self.borderCost }
                if TrackGrid.Mark(rawValue: grid.marks[next] >> (4 - shift)).contains(.taken) {
                    cost += Self.crossingCost
                }
                reach(
                    next << 2 | turn, cost: state.cost + cost, from: index,
                    estimate: estimate(nextX, nextY, heading: turn))
            }
        }
        guard let best else { return nil }
        var (points, index) = ([XYPosition](), best.state)
        while index >= 0 {
            points.append(grid.point(at: states[index].key >> 2))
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
