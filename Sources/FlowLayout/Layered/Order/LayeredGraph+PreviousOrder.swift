import FlowModel

extension LayeredGraph {
    /// The order of a stable layout: known nodes as they were, and everything else where it crosses least.
    func previousOrder(of blocks: BlockGraph) -> [Int32] {
        var keys = [Double?](repeating: nil, count: blocks.count)
        var isKnown = [Bool](repeating: false, count: blocks.count)
        for (index, node) in problem.nodes.enumerated() {
            guard let frame = node.previous, keys[blocks.blockOfVertex[index]] == nil else { continue }
            keys[blocks.blockOfVertex[index]] = frame.center.x
            isKnown[blocks.blockOfVertex[index]] = true
        }
        for (index, vertex) in vertices.enumerated()
        where keys[blocks.blockOfVertex[index]] == nil && [.lane, .label, .arch].contains(vertex.kind) {
            guard let line = problem.edges[vertex.owner].previous?.path.flattened(steps: 4) else { continue }
            let middle = (line[0].y + line[line.count - 1].y) / 2
            keys[blocks.blockOfVertex[index]] = line.min { abs($0.y - middle) < abs($1.y - middle) }?.x
        }
        for block in Array(0..<blocks.count) + (0..<blocks.count).reversed() where keys[block] == nil {
            let near = (blocks.above[block].map(\.upper) + blocks.below[block].map(\.lower)).compactMap {
                keys[Int($0)]
            }
            if !near.isEmpty { keys[block] = near.reduce(0, +) / Double(near.count) + 1 }
        }
        let ordering = Ordering(blocks, order: blocks.order(by: keys.map { $0 ?? .infinity }))
        var unused = SeededGenerator(seed: 0)
        let movable = (0..<blocks.count).filter { !isKnown[$0] && !blocks.blocks[$0].closesGroup }
        for _ in 0..<min(4, 400_000_000 / (max(1000, movable.count) * blocks.count)) {
            for block in movable {
                _ = ordering.sift(block, ties: .listed, random: &unused)
            }
        }
        return ordering.snapshot
    }
}
