/// Reorders row after row by the mean place of each block's neighbours in the row before (Sugiyama and others, 1981).
///
/// Blocks and groups that carry on from the row before keep their order, and a group's members stay together
/// (Forster, 2002). A block without neighbours follows the one that was to its left.
struct BarycenterSweep {
    private let ordering: Ordering
    private let graph: BlockGraph
    /// Each block's place in the row before, or its wanted place if it is new in this row.
    private var keys: [Double]
    private var weights: [Double]
    /// The new order as a linked list, whose head is the last entry.
    private var next: [Int]
    /// The blocks that are new in this row, sorted by group and key, and the first of each group's still to be placed.
    private var fresh: [Int] = []
    private var cursors: [Int]
    private var previousRow: [Int] = []
    private var row: [Int] = []

    init(_ ordering: Ordering) {
        self.ordering = ordering
        graph = ordering.graph
        keys = Array(repeating: 0, count: graph.count)
        weights = keys
        next = Array(repeating: -1, count: graph.count + 1)
        cursors = Array(repeating: .max, count: graph.count + 1)
        fresh.reserveCapacity(graph.count)
        previousRow.reserveCapacity(graph.count)
        row.reserveCapacity(graph.count)
    }

    mutating func run(downward: Bool) {
        next[graph.count] = -1
        row.removeAll(keepingCapacity: true)
        for step in 0..<graph.rowCount {
            let index = downward ? step : graph.rowCount - 1 - step
            swap(&previousRow, &row)
            row.removeAll(keepingCapacity: true)
            sortFreshBlocks(downward ? graph.starting[index] : graph.ending[index], downward: downward)
            for block in previousRow {
                let data = graph.blocks[block]
                guard data.top <= index, data.bottom >= index else { continue }
                if data.closesGroup {
                    placeFreshBlocks(in: Int(data.partner), before: .infinity)
                } else {
                    placeFreshBlocks(in: Int(data.parent), before: (keys[block] + keys[Int(data.partner)]) / 2)
                }
                row.append(block)
            }
            placeFreshBlocks(in: graph.count, before: .infinity)
            for (place, block) in row.enumerated() { keys[block] = Double(place) }
        }
        var block = next[graph.count]
        for place in 0..<graph.count {
            ordering.order[place] = Int32(block)
            block = next[block]
        }
        ordering.renumber(0..<graph.count)
    }

    private mutating func sortFreshBlocks(_ blocks: ArraySlice<Int>, downward: Bool) {
        let data = graph.blocks
        let places = ordering.places
        fresh.removeAll(keepingCapacity: true)
        for block in blocks where !data[block].closesGroup {
            fresh.append(block)
            keys[block] = 0
            weights[block] = 0
        }
        fresh.sort { places[$0] < places[$1] }
        // From right to left, so that a new group has its members' sums before it passes them on.
        for block in fresh.reversed() {
            for link in downward ? graph.above[block] : graph.below[block] {
                let port = Double(downward ? link.upperKey : link.lowerKey)
                keys[block] += keys[Int(downward ? link.upper : link.lower)] + port / (port + 8)
                weights[block] += 1
            }
            let parent = Int(data[block].parent)
            if parent < graph.count,
                downward ? data[parent].top == data[block].top : data[parent].bottom == data[block].bottom
            {
                keys[parent] += keys[block]
                weights[parent] += weights[block]
            }
        }
        var lastKey = -1.0
        for block in fresh {
            keys[block] = weights[block] > 0 ? keys[block] / weights[block] : lastKey
            lastKey = keys[block]
        }
        keys.withUnsafeBufferPointer { keys in fresh.sort { (data[$0].parent, keys[$0]) < (data[$1].parent, keys[$1]) }
        }
        for index in fresh.indices.reversed() { cursors[Int(data[fresh[index]].parent)] = index }
    }

    /// Recurses once for each level of nesting, which is limited.
    private mutating func placeFreshBlocks(in group: Int, before limit: Double) {
        while cursors[group] != .max, keys[fresh[cursors[group]]] < limit {
            let block = fresh[cursors[group]]
            let following = cursors[group] + 1
            cursors[group] =
                following < fresh.count && graph.blocks[fresh[following]].parent == group ? following : .max
            insert(block)
            guard graph.blocks[block].opensGroup else { continue }
            placeFreshBlocks(in: block, before: .infinity)
            insert(Int(graph.blocks[block].partner))
        }
    }

    private mutating func insert(_ block: Int) {
        let left = row.last ?? graph.count
        next[block] = next[left]
        next[left] = block
        row.append(block)
    }
}
