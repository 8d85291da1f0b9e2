/// A graph with its vertices in one left-to-right order, in which each group's members lie between its borders.
struct OrderedGraph: LayeredStage {
    let graph: LayeredGraph
    let order: VertexOrder

    /// About the area of the drawing, if every block moved as far left as it can.
    var packedArea: Double { packedWidth * packedHeight }

    private var packedWidth: Double {
        var neighbors: [(left: Int, right: Int)] = []
        neighbors.reserveCapacity(2 * vertices.count)
        var latestLeft = [Int](repeating: -1, count: vertices.count)
        graph.forEachRow(order: order) { _, row in
            for (left, right) in zip(row, row.dropFirst()) where latestLeft[right] != left {
                latestLeft[right] = left
                neighbors.append((left, right))
            }
        }
        let pairsByRight = Buckets(count: vertices.count, keys: neighbors.map(\.right))
        var xs = [Double](repeating: 0, count: order.blockCount)
        for vertex in order.vertices {
            let block = order.blocks[vertex]
            xs[block] = max(xs[block], vertices[vertex].left)
            for pair in pairsByRight[vertex] {
                let left = neighbors[pair].left
                xs[block] = max(xs[block], xs[order.blocks[left]] + graph.separation(left, vertex))
            }
        }
        return zip(vertices, order.blocks).reduce(0) { max($0, xs[$1.1] + $1.0.right) }
    }

    private var packedHeight: Double {
        var heights = graph.rows.map { _ in 0.0 }
        for vertex in vertices { heights[vertex.top] = max(heights[vertex.top], 2 * vertex.halfHeight) }
        return heights.reduce(0, +) + setting.options.layerSpacing * Double(graph.rows.count { !$0.isThin })
    }
}
