import FlowModel

/// The graph whose crossings are reduced: vertical blocks in one left-to-right order (Bachmaier and others, 2011).
///
/// Departing from the paper, a block is a whole chain of nodes and lanes, which keeps chains straight and lets one
/// move carry all of it. A group is its two border blocks and everything between them.
///
/// It is never changed after it is made, so threads may share it.
final class BlockGraph: @unchecked Sendable {
    struct Block: BitwiseCopyable {
        var top: Int32
        var bottom: Int32
        /// The left border of the group that it lies in, or `count` at the top level.
        var parent: Int32
        /// The other border of its group; for any other block, itself.
        var partner: Int32
        /// What it costs to cross it.
        var weight: Int32
        /// The group whose members may be moved to straight after it: its parent, or none if it opens a group.
        var slotParent: Int32 = 0
        var opensGroup: Bool = false
        var closesGroup: Bool = false
    }

    /// A segment from the bottom of one block to the top of another.
    struct Link: BitwiseCopyable {
        var upper: Int32
        var lower: Int32
        var upperKey: Int32
        var lowerKey: Int32
    }

    /// Links sorted into buckets.
    struct Links {
        let starts: UnsafeMutablePointer<Int>
        let links: UnsafeMutablePointer<Link>

        subscript(bucket: Int) -> UnsafeBufferPointer<Link> { self[bucket, upTo: bucket + 1] }
        subscript(first: Int, upTo end: Int) -> UnsafeBufferPointer<Link> {
            UnsafeBufferPointer(start: links + starts[first], count: starts[end] - starts[first])
        }
    }

    /// Costs are scaled so that a group's border weighs less than an edge, and the input's order less still.
    static let crossingCost: Int = 256
    private static let borderCost: Int32 = 64

    let count: Int
    let rowCount: Int
    let linkCount: Int
    let blocks: UnsafeMutablePointer<Block>
    /// The links at the top of each block, at its bottom, and in the gap below each row.
    let above: Links
    let below: Links
    let gaps: Links
    /// The blocks that start in each row, and those that end there.
    let starting: Buckets
    let ending: Buckets
    let blockOfVertex: [Int]
    let reading: ReadingOrder
    let stated: StatedOrder
    /// Whether edges that run forward lead from a lower block to an upper one.
    let runsUpward: Bool
    let hasKeys: Bool
    private let hasGroups: Bool
    private let arena: Arena = Arena()

    init(_ graph: LayeredGraph) {
        var sets = DisjointSets(count: graph.vertices.count)
        for segment in graph.segments where graph.continuesChain(segment) {
            sets.merge(segment.upper.vertex, segment.lower.vertex)
        }
        let (numbers, count) = sets.numbered()
        var all = (0..<count).map {
            Block(top: .max, bottom: .min, parent: 0, partner: Int32($0), weight: Int32(Self.crossingCost))
        }
        for (index, vertex) in graph.vertices.enumerated() {
            let block = numbers[index]
            all[block].top = min(all[block].top, Int32(vertex.top))
            all[block].bottom = max(all[block].bottom, Int32(vertex.bottom))
            all[block].parent = Int32(vertex.group.map { numbers[$0] } ?? count)
            if vertex.kind == .leftBorder || vertex.kind == .rightBorder {
                all[block].partner = Int32(
                    numbers[vertex.kind == .leftBorder ? graph.rightBorders[index] : vertex.owner])
                all[block].weight = Self.borderCost
                all[block].opensGroup = vertex.kind == .leftBorder
                all[block].closesGroup = vertex.kind == .rightBorder
            }
        }
        for block in all.indices { all[block].slotParent = all[block].opensGroup ? -1 : all[block].parent }
        let links = graph.segments.filter { numbers[$0.upper.vertex] != numbers[$0.lower.vertex] }.map {
            Link(
                upper: Int32(numbers[$0.upper.vertex]), lower: Int32(numbers[$0.lower.vertex]),
                upperKey: Int32($0.upper.key), lowerKey: Int32($0.lower.key))
        }
        let arena = arena
        func sorted(into count: Int, by key: (Link) -> Int32) -> Links {
            let buckets = Buckets(count: count, keys: links.map { Int(key($0)) })
            return Links(starts: arena.copy(buckets.starts), links: arena.copy(buckets.items.map { links[$0] }))
        }
        self.count = count
        rowCount = graph.rows.count
        linkCount = links.count
        blockOfVertex = numbers
        reading = ReadingOrder(graph, blockOfVertex: numbers, count: count)
        stated = StatedOrder(graph, blockOfVertex: numbers)
        runsUpward = graph.setting.isFlipped
        blocks = arena.copy(all)
        above = sorted(into: count, by: \.lower)
        below = sorted(into: count, by: \.upper)
        gaps = sorted(into: graph.rows.count) { all[Int($0.upper)].bottom }
        starting = Buckets(count: graph.rows.count, keys: all.map { Int($0.top) })
        ending = Buckets(count: graph.rows.count, keys: all.map { Int($0.bottom) })
        hasGroups = all.contains(where: \.opensGroup)
        hasKeys = links.contains { $0.upperKey > 0 || $0.lowerKey > 0 }
    }

    /// The order of the blocks by a key, with each group's members between its borders.
    func order(by keys: [Double]) -> [Int32] {
        let sorted = (0..<count).sorted { keys[$0] > keys[$1] || (keys[$0] == keys[$1] && $0 > $1) }
        guard hasGroups else { return sorted.reversed().map(Int32.init) }
        let members = Buckets(
            count: count + 1, keys: sorted.map { blocks[$0].closesGroup ? -1 : Int(blocks[$0].parent) }
        ).mapItems { sorted[$0] }
        var stack = Array(members[count])
        var order: [Int32] = []
        order.reserveCapacity(count)
        while let block = stack.popLast() {
            order.append(Int32(block))
            guard blocks[block].opensGroup else { continue }
            stack.append(Int(blocks[block].partner))
            stack += members[block]
        }
        return order
    }
}

extension LayeredGraph {
    /// Whether a segment is the only one between two vertices that have no other on those sides.
    fileprivate func continuesChain(_ segment: Segment) -> Bool {
        let upper = vertices[segment.upper.vertex]
        let lower = vertices[segment.lower.vertex]
        return below.size(of: segment.upper.vertex) == 1 && above.size(of: segment.lower.vertex) == 1
            && upper.group == lower.group
            && !(problem.edges[segment.edge].isStacked && [upper.kind, lower.kind].contains(.node))
            && segment.upper.lead.isEmpty && segment.lower.lead.isEmpty
    }
}

/// All vertices in an order that agrees with every row's.
struct VertexOrder: Sendable {
    let vertices: [Int]
    /// Each vertex's index in `vertices`.
    let places: [Int]
    /// Each vertex's block; blocks are numbered from left to right.
    let blocks: [Int]
    let blockCount: Int
    let hasCrossings: Bool

    init(_ graph: BlockGraph, order: [Int32], hasCrossings: Bool) {
        var numbers = [Int](repeating: 0, count: graph.count)
        for (place, block) in order.enumerated() { numbers[Int(block)] = place }
        blocks = graph.blockOfVertex.map { numbers[$0] }
        vertices = Buckets(count: graph.count, keys: blocks).items
        var places = blocks
        for (place, vertex) in vertices.enumerated() { places[vertex] = place }
        self.places = places
        blockCount = graph.count
        self.hasCrossings = hasCrossings
    }
}
