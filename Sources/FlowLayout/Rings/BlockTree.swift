/// The parts of a connected graph that no single node holds together, as a tree. A bridge is a part of two nodes.
struct BlockTree {
    struct Block {
        /// The node that it shares with the block before it comes first.
        var nodes: [Int]
        /// By the places of their ends in `nodes`.
        var edges: [(source: Int, target: Int)]
    }

    /// Each block comes after those that hang from it.
    private(set) var blocks: [Block] = []

    /// A depth-first search from the root, in which a block closes where nothing reaches back past its first node
    /// (Hopcroft and Tarjan, 1973).
    init(_ graph: SimpleGraph, root: Int) {
        var visits = [Int](repeating: -1, count: graph.count)
        var reach = visits
        var blockOfNode = visits
        var places = visits
        var open: [Int] = []
        var path = [(node: root, rest: graph.neighbors[root])]
        var visited = 1
        visits[root] = 0
        while let node = path.last?.node {
            if let next = path[path.count - 1].rest.popFirst() {
                guard visits[next] < 0 else {
                    reach[node] = min(reach[node], visits[next])
                    continue
                }
                visits[next] = visited
                reach[next] = visited
                visited += 1
                open.append(next)
                path.append((next, graph.neighbors[next]))
                continue
            }
            path.removeLast()
            guard let parent = path.last?.node else { break }
            reach[parent] = min(reach[parent], reach[node])
            guard reach[node] >= visits[parent], let first = open.lastIndex(of: node) else { continue }
            for (place, member) in open[first...].enumerated() {
                blockOfNode[member] = blocks.count
                places[member] = place + 1
            }
            blocks.append(Block(nodes: [parent] + open[first...], edges: []))
            open.removeSubrange(first...)
        }
        for (source, target) in graph.edges {
            let block = blockOfNode[visits[source] > visits[target] ? source : target]
            func place(of node: Int) -> Int { blockOfNode[node] == block ? places[node] : 0 }
            blocks[block].edges.append((place(of: source), place(of: target)))
        }
    }
}
