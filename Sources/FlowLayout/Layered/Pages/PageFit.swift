import FlowModel

/// What a layered layout may do to be narrow enough for a page.
package struct PageFit: Hashable, Sendable {
    /// The width to aim for. Separate parts are packed within it.
    package var width: Double
    /// The number of layers over which a crowd of leaves is spread.
    package var leafLayers: Int = 1
    /// Whether a drawing or a closed group that runs sideways is folded into lines.
    package var folds: Bool = false

    package init(width: Double) { self.width = width }
}

extension Problem {
    /// Fewer leaves on a node are no crowd.
    private static let smallestCrowd: Int = 4

    /// The problem with each crowd of leaves set in columns of some layers.
    func stackingLeaves(in layers: Int) -> Problem {
        guard layers > 1 else { return self }
        var degrees = nodes.map { _ in 0 }
        for edge in edges {
            degrees[edge.source.node] += 1
            degrees[edge.target.node] += 1
        }
        func isLeaf(_ node: Int) -> Bool { degrees[node] == 1 && !nodes[node].isGroup && nodes[node].layer == nil }
        // Each node has a crowd after it and one before it.
        let crowds = Buckets(
            count: 2 * nodes.count,
            keys: edges.map { edge in
                guard edge.constraint.isOrdinary else { return -1 }
                return isLeaf(edge.target.node)
                    ? 2 * edge.source.node : isLeaf(edge.source.node) ? 2 * edge.target.node + 1 : -1
            })
        var stacked = self
        for crowd in 0..<crowds.count where crowds.size(of: crowd) >= Self.smallestCrowd {
            let depth = min(layers, crowds.size(of: crowd) / 2)
            for (place, edge) in crowds[crowd].enumerated() {
                stacked.edges[edge].constraint.minLength = 1 + place % depth
                stacked.edges[edge].isStacked = place % depth > 0
            }
        }
        return stacked
    }

    /// Folds a drawing that runs to the right or to the left.
    func folding(_ drawing: Drawing, running direction: FlowDirection, within width: Double) -> Drawing {
        guard drawing.bounds(of: self).width > width else { return drawing }
        var folded = foldedInPlace(drawing, running: direction, within: width)
        folded.translate(by: .zero - folded.bounds(of: self).origin)
        return folded
    }

    private func foldedInPlace(_ drawing: Drawing, running direction: FlowDirection, within width: Double) -> Drawing {
        guard direction == .left else {
            return direction == .right ? Folding.fold(drawing, of: self, within: width) : drawing
        }
        // Titles do not mirror, so only a drawing without groups can be folded as its mirror image.
        guard !hasGroups, !edges.contains(where: \.hasStatedEnd) else { return drawing }
        return Folding.fold(drawing.mirrored, of: self, within: width).mirrored
    }
}

extension Drawing {
    fileprivate var mirrored: Drawing {
        Drawing(
            frames: frames.map { FlowRect(x: -$0.maxX, y: $0.y, width: $0.width, height: $0.height) },
            routes: routes.map { $0.mapPoints { XYPosition(x: -$0.x, y: $0.y) } })
    }
}
