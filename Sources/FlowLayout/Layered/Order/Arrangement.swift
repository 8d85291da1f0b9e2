/// One order of a ``BlockGraph``'s blocks that is being improved, with the scratch memory for that.
final class Arrangement {
    let graph: BlockGraph
    /// The block at each place, and the place of each block.
    let order: UnsafeMutablePointer<Int32>
    let places: UnsafeMutablePointer<Int32>
    /// How the cost changes as the block that is being sifted passes each place. All zero between two moves.
    let steps: UnsafeMutablePointer<Int>
    /// How many of that block's upper and lower neighbours are at each place. All zero between two moves.
    let neighbors: UnsafeMutablePointer<SIMD2<Int32>>
    let scratch: UnsafeMutablePointer<Int>
    private let arena: Arena = Arena()

    init(_ graph: BlockGraph, order initial: [Int32]) {
        self.graph = graph
        order = arena.copy(initial)
        places = arena.make(graph.count, 0)
        steps = arena.make(graph.count, 0)
        neighbors = arena.make(graph.count, .zero)
        scratch = arena.make(max(graph.linkCount, graph.count), 0)
        renumber(0..<graph.count)
    }

    var snapshot: [Int32] {
        get { Array(UnsafeBufferPointer(start: order, count: graph.count)) }
        set {
            order.update(from: newValue, count: graph.count)
            renumber(0..<graph.count)
        }
    }

    func renumber(_ range: Range<Int>) {
        for place in range { places[Int(order[place])] = Int32(place) }
    }

    func place(of block: Int32) -> Int { Int(places[Int(block)]) }

    /// A link's upper or lower end as one number that orders ports across blocks.
    func upperRank(_ link: BlockGraph.Link) -> Int { place(of: link.upper) << 24 | Int(link.upperKey) }
    func lowerRank(_ link: BlockGraph.Link) -> Int { place(of: link.lower) << 24 | Int(link.lowerKey) }

    /// The weighted number of crossings, in O((blocks + links) log blocks) (Barth, Jünger and Mutzel, 2002).
    func cost() -> Int {
        var (passing, ends) = (PrefixSums(count: graph.count), PrefixSums(count: graph.linkCount))
        var total = 0
        var pairs: [(upper: Int, lower: Int)] = []
        var lowers: [Int] = []
        for row in 0..<graph.rowCount {
            for block in graph.starting[row] { passing.add(Int(graph.blocks[block].weight), at: Int(places[block])) }
            for block in graph.ending[row] { passing.add(-Int(graph.blocks[block].weight), at: Int(places[block])) }
            pairs.removeAll(keepingCapacity: true)
            lowers.removeAll(keepingCapacity: true)
            for link in graph.gaps[row] {
                total += abs(passing.sum(before: place(of: link.upper)) - passing.sum(before: place(of: link.lower)))
                pairs.append((upperRank(link), lowerRank(link)))
                lowers.append(lowerRank(link))
            }
            pairs.sort { $0 < $1 }
            lowers.sort()
            for (seen, pair) in pairs.enumerated() {
                let rank = lowers.partitionPoint { $0 > pair.lower }
                total += BlockGraph.crossingCost * (seen - ends.sum(before: rank))
                ends.add(1, at: rank - 1)
                scratch[seen] = rank - 1
            }
            for index in pairs.indices { ends.add(-1, at: scratch[index]) }
        }
        return total
    }
}

/// A Fenwick tree.
private struct PrefixSums {
    private var sums: [Int]

    init(count: Int) { sums = Array(repeating: 0, count: count + 1) }

    mutating func add(_ value: Int, at index: Int) {
        var node = index + 1
        while node < sums.count {
            sums[node] += value
            node += node & -node
        }
    }

    func sum(before index: Int) -> Int {
        var (node, total) = (index, 0)
        while node > 0 {
            total += sums[node]
            node &= node - 1
        }
        return total
    }
}
