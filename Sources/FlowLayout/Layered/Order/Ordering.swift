/// One order of a ``BlockGraph``'s blocks that is being improved, with the scratch memory for that.
final class Ordering {
    /// Among this many links, comparing each two is quicker than sorting them.
    static let fewLinks: Int = 12

    let graph: BlockGraph
    /// The block at each place, and the place of each block.
    let order: UnsafeMutablePointer<Int32>
    let places: UnsafeMutablePointer<Int32>
    /// How the cost changes as the block that is being sifted passes each place. All zero between two moves.
    let steps: UnsafeMutablePointer<Int>
    /// How many of that block's upper and lower neighbours are at each place. All zero between two moves.
    let neighbors: UnsafeMutablePointer<SIMD2<Int32>>
    let scratch: UnsafeMutablePointer<Int>
    /// The links of one gap, as the group that is being sifted meets them.
    let gapLinks: UnsafeMutablePointer<BlockGraph.Link>
    /// The ranks of the ends of one gap's links.
    private let ranks: UnsafeMutablePointer<(upper: Int, lower: Int)>
    private let passing: PrefixSums
    private let lowerEnds: PrefixSums
    private let arena: Arena = Arena()

    init(_ graph: BlockGraph, order initial: [Int32]) {
        self.graph = graph
        order = arena.copy(initial)
        places = arena.make(graph.count, 0)
        steps = arena.make(graph.count, 0)
        neighbors = arena.make(graph.count, .zero)
        scratch = arena.make(max(graph.linkCount, graph.count), 0)
        let mostInGap = (0..<graph.rowCount).reduce(0) { max($0, graph.gaps[$1].count) }
        gapLinks = arena.make(4 * mostInGap, BlockGraph.Link(upper: 0, lower: 0, upperKey: 0, lowerKey: 0))
        ranks = arena.make(mostInGap, (0, 0))
        passing = PrefixSums(count: graph.count, in: arena)
        lowerEnds = PrefixSums(count: mostInGap, in: arena)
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
        var total = 0
        for row in 0..<graph.rowCount {
            for block in graph.starting[row] { passing.add(Int(graph.blocks[block].weight), at: Int(places[block])) }
            for block in graph.ending[row] { passing.add(-Int(graph.blocks[block].weight), at: Int(places[block])) }
            for link in graph.gaps[row] {
                total += abs(passing.sum(before: place(of: link.upper)) - passing.sum(before: place(of: link.lower)))
            }
            total += BlockGraph.crossingCost * crossings(among: graph.gaps[row])
        }
        return total
    }

    private func crossings(among links: UnsafeBufferPointer<BlockGraph.Link>) -> Int {
        var pairs = UnsafeMutableBufferPointer(start: ranks, count: links.count)
        for (index, link) in links.enumerated() { pairs[index] = (upperRank(link), lowerRank(link)) }
        guard links.count > Self.fewLinks else {
            return pairs.reduce(0) { sum, pair in sum + pairs.count { $0.upper < pair.upper && $0.lower > pair.lower } }
        }
        var lowers = UnsafeMutableBufferPointer(start: scratch, count: links.count)
        for index in pairs.indices { lowers[index] = pairs[index].lower }
        pairs.sort { $0 < $1 }
        lowers.sort()
        defer { lowerEnds.clear(first: links.count) }
        var total = 0
        for (seen, pair) in pairs.enumerated() {
            let rank = lowers.partitionPoint { $0 > pair.lower }
            total += seen - lowerEnds.sum(before: rank)
            lowerEnds.add(1, at: rank - 1, amongFirst: links.count)
        }
        return total
    }
}

/// A Fenwick tree. Those of an ordering are all zero between two counts.
private struct PrefixSums {
    private let sums: UnsafeMutablePointer<Int>
    private let count: Int

    init(count: Int, in arena: Arena) {
        sums = arena.make(count + 1, 0)
        self.count = count
    }

    /// - Parameters:
    ///   - value: What to add.
    ///   - index: Where.
    ///   - used: How many entries will be summed before the next `clear`, if not all.
    func add(_ value: Int, at index: Int, amongFirst used: Int? = nil) {
        var node = index + 1
        while node <= used ?? count {
            sums[node] += value
            node += node & -node
        }
    }

    func sum(before index: Int) -> Int {
        var node = index
        var total = 0
        while node > 0 {
            total += sums[node]
            node &= node - 1
        }
        return total
    }

    func clear(first used: Int) { sums.update(repeating: 0, count: used + 1) }
}
