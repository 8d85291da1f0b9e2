/// Finds whole-number values that keep least distances and minimise weighted distances (Gansner and others, 1993).
///
/// It gives nodes their layers, and later their coordinates. Departing from the paper, it solves the dual problem,
/// a minimum-cost circulation: an absolute distance is then a pair of arcs instead of an extra node, and the search
/// can start from any good guess. Each arc stands for the penalty `capacity × max(0, head − tail − cost)`.
struct NetworkSimplex {
    private struct Arc {
        var tail: Int32
        var head: Int32
        var cost: Int
        var capacity: Int
        var flow: Int = 0
        /// 1 if the arc is empty, -1 if it is full, 0 if it is in the spanning tree.
        var state: Int = 1
    }

    /// A variable's place in the spanning tree. The root is an extra variable that everything starts out hanging from.
    private struct TreeNode {
        var parent: Int32
        var arc: Int32 = -1
        var depth: Int32 = 1
        var firstChild: Int32 = -1
        var nextSibling: Int32 = -1
        var previousSibling: Int32 = -1
    }

    private static let unbounded: Int = 1 << 50
    var values: [Int]
    private var arcs: [Arc] = []
    private var tree: [TreeNode]

    init(count: Int) {
        values = Array(repeating: 0, count: count)
        tree = Array(repeating: TreeNode(parent: Int32(count)), count: count + 1)
        tree[count] = TreeNode(parent: -1, depth: 0)
    }

    /// Requires `high − low ≥ distance`. The requirements must not form a cycle.
    mutating func require(_ high: Int, above low: Int, by distance: Int) {
        arcs.append(Arc(tail: Int32(high), head: Int32(low), cost: -distance, capacity: Self.unbounded))
    }

    /// Charges `weight` for each unit by which `high − low` exceeds `distance`.
    mutating func limit(_ high: Int, above low: Int, to distance: Int, weight: Int) {
        if weight > 0 { arcs.append(Arc(tail: Int32(low), head: Int32(high), cost: distance, capacity: weight)) }
    }

    /// Charges `weight` for each unit by which `high − low` differs from `distance`.
    mutating func pull(_ high: Int, toward low: Int, plus distance: Int, weight: Int) {
        limit(high, above: low, to: distance, weight: weight)
        limit(low, above: high, to: -distance, weight: weight)
    }

    /// Starts from the lowest values that meet the requirements or, if `centered`, from halfway to the highest.
    mutating func start(centered: Bool) {
        let below = Buckets(count: values.count, keys: arcs.map { $0.capacity == Self.unbounded ? Int($0.head) : -1 })
        var waiting = [Int](repeating: 0, count: values.count)
        for arc in below.items { waiting[Int(arcs[arc].tail)] += 1 }
        var order = values.indices.filter { waiting[$0] == 0 }
        var cursor = 0
        while cursor < order.count {
            for arc in below[order[cursor]] {
                let high = Int(arcs[arc].tail)
                values[high] = max(values[high], values[order[cursor]] - arcs[arc].cost)
                waiting[high] -= 1
                if waiting[high] == 0 { order.append(high) }
            }
            cursor += 1
        }
        guard centered else { return }
        var highest = [Int](repeating: values.max() ?? 0, count: values.count)
        for low in order.reversed() {
            for arc in below[low] { highest[low] = min(highest[low], highest[Int(arcs[arc].tail)] + arcs[arc].cost) }
        }
        values = zip(values, highest).map { ($0 + $1) >> 1 }
    }

    /// Moves each variable in turn to where it costs least while the others stay. `choose` picks among equally good values.
    mutating func relax(
        sweeps: Int,
        choose: (_ variable: Int, _ best: ClosedRange<Int>) -> Int = { ($1.lowerBound + $1.upperBound) >> 1 }
    ) {
        var keys: [Int] = []
        keys.reserveCapacity(2 * arcs.count)
        for arc in arcs {
            keys.append(Int(arc.tail))
            keys.append(Int(arc.head))
        }
        let ends = Buckets(count: values.count, keys: keys)
        var kinks: [(value: Int, weight: Int)] = []
        for sweep in 0..<sweeps {
            var hasMoved = false
            for step in values.indices {
                let variable = sweep % 2 == 0 ? step : values.count - 1 - step
                var floor = Int.min
                var ceiling = Int.max
                var slope = 0
                kinks.removeAll(keepingCapacity: true)
                for end in ends[variable] {
                    let arc = arcs[end >> 1]
                    let isTail = end & 1 == 0
                    let kink = isTail ? values[Int(arc.head)] - arc.cost : values[Int(arc.tail)] + arc.cost
                    if arc.capacity == Self.unbounded {
                        if isTail { floor = max(floor, kink) } else { ceiling = min(ceiling, kink) }
                    } else {
                        kinks.append((kink, arc.capacity))
                        if isTail { slope -= arc.capacity }
                    }
                }
                guard floor < ceiling, !kinks.isEmpty else { continue }
                kinks.sort { $0.value < $1.value }
                var low = Int.min
                var high = Int.max
                for kink in kinks where high == .max {
                    if slope < 0 { low = kink.value }
                    slope += kink.weight
                    if slope > 0 { high = kink.value }
                }
                (low, high) = (low == .min ? high : low, high == .max ? low : high)
                let value = choose(variable, low.clamped(floor, ceiling)...high.clamped(floor, ceiling))
                hasMoved = hasMoved || value != values[variable]
                values[variable] = value
            }
            if !hasMoved { return }
        }
    }

    /// Reaches the optimum, or leaves the values as they were and returns false once `budget` steps are spent.
    ///
    /// More penalties may be added between two calls, but the values must not be relaxed.
    mutating func minimize(budget: Int, monitor: LayoutMonitor? = nil) -> Bool {
        guard !arcs.isEmpty else { return true }
        var potentials = values + [0]
        let isSolved = arcs.withUnsafeMutableBufferPointer { arcs in
            tree.withUnsafeMutableBufferPointer { tree in
                potentials.withUnsafeMutableBufferPointer {
                    Pivoting(arcs: arcs, tree: tree, values: $0).run(budget: budget, monitor: monitor)
                }
            }
        }
        if isSolved { values = potentials.dropLast() }
        return isSolved
    }

    private struct Pivoting {
        /// About a millisecond's, after which it looks whether the layout was cancelled.
        private static let workBetweenLooks: Int = 200_000

        let arcs: UnsafeMutableBufferPointer<Arc>
        let tree: UnsafeMutableBufferPointer<TreeNode>
        let values: UnsafeMutableBufferPointer<Int>

        func run(budget: Int, monitor: LayoutMonitor?) -> Bool {
            let blockSize = max(16, Int(Double(arcs.count).squareRoot()) / 2)
            var cursor = 0
            var work = 0
            var nextLook = 0
            while work < budget {
                if work >= nextLook {
                    if monitor?.isCancelled == true { return false }
                    nextLook = work + Self.workBetweenLooks
                }
                // The worst offender of the next block enters the tree.
                var entering = -1
                var worst = 0
                var scanned = 0
                while scanned < arcs.count, entering < 0 || scanned < blockSize {
                    let gain = arcs[cursor].state &* slack(cursor)
                    if gain < worst { (entering, worst) = (cursor, gain) }
                    cursor = cursor + 1 == arcs.count ? 0 : cursor + 1
                    scanned += 1
                }
                if entering < 0 { return true }
                work += scanned + pivot(on: entering)
            }
            return false
        }

        private func slack(_ arc: Int) -> Int {
            arcs[arc].cost &+ values[Int(arcs[arc].tail)] &- values[Int(arcs[arc].head)]
        }

        /// How much more can flow between a node and its parent. Nothing ever flows out of the root.
        private func room(_ node: Int, upward: Bool) -> Int {
            guard tree[node].arc >= 0 else { return upward ? NetworkSimplex.unbounded : 0 }
            let arc = arcs[Int(tree[node].arc)]
            return (Int(arc.tail) == node) == upward ? arc.capacity - arc.flow : arc.flow
        }

        /// Sends flow round the cycle that an arc closes, and swaps it for the last arc that blocks, which rules out cycling.
        private func pivot(on entering: Int) -> Int {
            let arc = arcs[entering]
            let (from, to) = arc.state > 0 ? (Int(arc.tail), Int(arc.head)) : (Int(arc.head), Int(arc.tail))
            var down = from
            var up = to
            var work = 0
            var downRoom = arc.capacity
            var downBlock = -1
            var upRoom = Int.max
            var upBlock = -1
            while down != up {
                if tree[down].depth > tree[up].depth {
                    let room = room(down, upward: false)
                    if room < downRoom { (downRoom, downBlock) = (room, down) }
                    down = Int(tree[down].parent)
                } else {
                    let room = room(up, upward: true)
                    if room <= upRoom { (upRoom, upBlock) = (room, up) }
                    up = Int(tree[up].parent)
                }
                work += 2
            }
            let amount = min(downRoom, upRoom)
            if amount > 0 {
                arcs[entering].flow += arc.state * amount
                push(-amount, from: from, upTo: up)
                push(amount, from: to, upTo: up)
            }
            let (blocked, inside, outside) = upRoom <= downRoom ? (upBlock, to, from) : (downBlock, from, to)
            guard blocked >= 0 else {
                arcs[entering].state = -arc.state
                return work
            }
            let leaving = Int(tree[blocked].arc)
            if leaving >= 0 { arcs[leaving].state = arcs[leaving].flow == 0 ? 1 : -1 }
            arcs[entering].state = 0
            rehang(inside, under: outside, by: entering, upTo: blocked)
            return work + shift(subtree: inside, by: inside == Int(arc.head) ? slack(entering) : -slack(entering))
        }

        private func push(_ amount: Int, from start: Int, upTo ancestor: Int) {
            var node = start
            while node != ancestor {
                let arc = Int(tree[node].arc)
                arcs[arc].flow += Int(arcs[arc].tail) == node ? amount : -amount
                node = Int(tree[node].parent)
            }
        }

        /// Turns the way from `start` up to `top` round, so that the subtree of `top` hangs from `start`.
        private func rehang(_ start: Int, under newParent: Int, by newArc: Int, upTo top: Int) {
            var node = start
            var parent = newParent
            var arc = Int32(newArc)
            while true {
                let old = tree[node]
                if old.previousSibling >= 0 {
                    tree[Int(old.previousSibling)].nextSibling = old.nextSibling
                } else {
                    tree[Int(old.parent)].firstChild = old.nextSibling
                }
                if old.nextSibling >= 0 { tree[Int(old.nextSibling)].previousSibling = old.previousSibling }
                let sibling = tree[parent].firstChild
                tree[node].parent = Int32(parent)
                tree[node].arc = arc
                tree[node].previousSibling = -1
                tree[node].nextSibling = sibling
                if sibling >= 0 { tree[Int(sibling)].previousSibling = Int32(node) }
                tree[parent].firstChild = Int32(node)
                if node == top { return }
                (node, parent, arc) = (Int(old.parent), node, old.arc)
            }
        }

        private func shift(subtree root: Int, by distance: Int) -> Int {
            var node = root
            var work = 0
            while true {
                values[node] &+= distance
                tree[node].depth = tree[Int(tree[node].parent)].depth + 1
                work += 3
                if tree[node].firstChild >= 0 {
                    node = Int(tree[node].firstChild)
                    continue
                }
                while node != root, tree[node].nextSibling < 0 { node = Int(tree[node].parent) }
                if node == root { return work }
                node = Int(tree[node].nextSibling)
            }
        }
    }
}
