import FlowLayout
import FlowModel

/// Counts the places where two polylines cross. Lines that only share an end, or run together, do not cross.
///
/// - Returns: Nil once `budget` crossings have been met, since the count can be quadratic.
func countCrossings(_ lines: [[XYPosition]], budget: Int = 20_000_000) -> Int? {
    var sweep = Sweep(lines)
    return sweep.run(budget: budget)
}

/// Moves a level down the drawing, and keeps the lines that it cuts in order (Bentley and Ottmann, 1979). Each swap of
/// two neighbours is a crossing.
///
/// Swaps are made only at the heights of points, and only of lines that are the wrong way round there, so no decision
/// rests on where exactly two lines meet (after Boissonnat and Preparata, 2000).
private struct Sweep {
    /// A stretch of a line that only descends.
    private struct Chain {
        let line: Int
        let points: [XYPosition]
        /// The first point of the piece that the level cuts.
        var piece: Int = 0
        var seat: Int = -1

        var top: XYPosition { points[piece] }
        var bottom: XYPosition { points[piece + 1] }

        func x(at y: Double) -> Double { top.x + (bottom.x - top.x) * (y - top.y) / (bottom.y - top.y) }
    }

    /// A place in the order. Chains change seats when they cross.
    private struct Seat {
        var chain: Int
        var left: Int?
        var right: Int?
        /// When it may have to swap with the seat on its right.
        var due: Float?
    }

    /// The drawing is sheared by this much, which keeps its crossings and leaves no piece level.
    private static let shear: Double = 0.013_717_421
    /// Lines that are nearer than this run together.
    private static let slack: Double = 1e-4
    /// Edges that leave one port fan out there, and may touch as they do.
    private static let fanReach: Double = 2

    private var ends: [[XYPosition]] = []
    private var chains: [Chain] = []
    private var seats: [Seat] = []
    /// The seats that are taken, from left to right.
    private var order: [Int] = []
    private var queue: Heap = Heap()
    private var count: Int = 0
    private var swapCount: Int = 0

    init(_ lines: [[XYPosition]]) {
        for (index, line) in lines.enumerated() {
            let points = line.map { XYPosition(x: $0.x, y: $0.y + Self.shear * $0.x) }
            ends.append(Array(points.prefix(1) + points.suffix(1)))
            var run = Array(points.prefix(1))
            func endRun() {
                if run.count > 1 {
                    chains.append(Chain(line: index, points: run[0].y < run[1].y ? run : run.reversed()))
                }
                run = run.suffix(1)
            }
            for point in points.dropFirst() where abs(point.y - run[run.count - 1].y) > 1e-7 {
                if run.count > 1, (point.y > run[run.count - 1].y) != (run[1].y > run[0].y) { endRun() }
                run.append(point)
            }
            endRun()
        }
    }

    mutating func run(budget: Int) -> Int? {
        let stops = chains.indices.flatMap { chain in chains[chain].points.map { (y: $0.y, chain: chain) } }.sorted(
            by: <)
        for (y, chain) in stops {
            settle(at: y)
            guard swapCount <= budget else { return nil }
            if chains[chain].seat < 0 {
                insert(chain)
            } else if chains[chain].piece + 2 == chains[chain].points.count {
                remove(chain)
            } else {
                chains[chain].piece += 1
                scheduleBothSides(of: chains[chain].seat)
            }
        }
        return count
    }

    /// Brings the chains into their order at a height.
    private mutating func settle(at y: Double) {
        var early: [Int] = []
        while queue.lowestKey.map({ Double($0) <= y }) == true, let (key, seat) = queue.popLowest() {
            guard seats[seat].due == key, let next = seats[seat].right else { continue }
            seats[seat].due = nil
            let left = seats[seat].chain
            let right = seats[next].chain
            guard chains[left].x(at: y) - chains[right].x(at: y) > Self.slack else {
                early.append(seat)
                continue
            }
            tally(left, right)
            seats[seat].chain = right
            seats[next].chain = left
            chains[left].seat = next
            chains[right].seat = seat
            scheduleBothSides(of: seat)
            schedule(next)
        }
        for seat in early { schedule(seat) }
    }

    private mutating func tally(_ left: Int, _ right: Int) {
        swapCount += 1
        guard chains[left].line != chains[right].line, let y = meeting(left, right) else { return }
        let point = XYPosition(x: chains[left].x(at: y), y: y)
        let isAtEnd = [left, right].contains {
            ends[chains[$0].line].contains { $0.distance(to: point) < Self.fanReach }
        }
        if !isAtEnd, !leaveTrunk(left, right) { count += 1 }
    }

    /// Whether two chains part here, after running together from an end that they share.
    private func leaveTrunk(_ left: Int, _ right: Int) -> Bool {
        let top = max(chains[left].top.y, chains[right].top.y)
        return abs(chains[left].x(at: top) - chains[right].x(at: top)) <= Self.slack
            && ends[chains[left].line].contains(where: ends[chains[right].line].contains)
    }

    /// The height from which the present pieces of two chains are the wrong way round, if they ever are.
    private func meeting(_ left: Int, _ right: Int) -> Double? {
        let top = max(chains[left].top.y, chains[right].top.y)
        let bottom = min(chains[left].bottom.y, chains[right].bottom.y)
        let before = chains[left].x(at: top) - chains[right].x(at: top)
        let after = chains[left].x(at: bottom) - chains[right].x(at: bottom)
        guard after > Self.slack else { return nil }
        return before >= Self.slack ? top : top + (bottom - top) * (Self.slack - before) / (after - before)
    }

    private mutating func schedule(_ seat: Int) {
        // The queue's keys have few digits, so they err on the early side.
        seats[seat].due = seats[seat].right.flatMap { meeting(seats[seat].chain, seats[$0].chain) }.map {
            Float($0).nextDown
        }
        if let due = seats[seat].due { queue.insert(seat, key: due) }
    }

    private mutating func scheduleBothSides(of seat: Int) {
        schedule(seat)
        if let left = seats[seat].left { schedule(left) }
    }

    private mutating func insert(_ chain: Int) {
        let start = chains[chain].top
        let place = order.partitionPoint { seat in
            let gap = chains[seats[seat].chain].x(at: start.y) - start.x
            return abs(gap) > Self.slack ? gap > 0 : meeting(chain, seats[seat].chain) == nil
        }
        let seat = Seat(
            chain: chain, left: place > 0 ? order[place - 1] : nil, right: place < order.count ? order[place] : nil)
        chains[chain].seat = seats.count
        if let left = seat.left { seats[left].right = seats.count }
        if let right = seat.right { seats[right].left = seats.count }
        order.insert(seats.count, at: place)
        seats.append(seat)
        scheduleBothSides(of: chains[chain].seat)
    }

    private mutating func remove(_ chain: Int) {
        let seat = chains[chain].seat
        let end = chains[chain].bottom
        let near = order.partitionPoint { chains[seats[$0].chain].x(at: end.y) >= end.x - 1 }
        if let place = order[near...].firstIndex(of: seat) ?? order.firstIndex(of: seat) { order.remove(at: place) }
        if let right = seats[seat].right { seats[right].left = seats[seat].left }
        if let left = seats[seat].left {
            seats[left].right = seats[seat].right
            schedule(left)
        }
        seats[seat].due = nil
    }
}
