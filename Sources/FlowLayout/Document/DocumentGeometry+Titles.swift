import FlowModel

extension DocumentGeometry {
    /// A title tries this many steps along its group.
    private static let titleSteps: Int = 24

    /// The top left corners of the titles that do not stand at the top left of their groups, by the group's place.
    ///
    /// A title moves aside from where it is aligned if an edge would run through it there.
    package func titleCorners(graph: VisibleGraph, metrics: DocumentMetrics) -> [Int: XYPosition] {
        let trimmed = graph.nodes.indices.filter { metrics.nodes[graph.nodes[$0].index].trim != nil }
        guard !trimmed.isEmpty else { return [:] }
        let lines = routes.map { $0.path.flattened() }
        var index = SpatialIndex(cellSize: 200, capacity: lines.count)
        for (edge, line) in lines.enumerated() {
            for (from, to) in zip(line, line.dropFirst()) { index.insert(edge, from: from, to: to) }
        }
        var corners: [Int: XYPosition] = [:]
        for place in trimmed {
            let measured = metrics.nodes[graph.nodes[place].index]
            guard let trim = measured.trim, let size = measured.titleSize else { continue }
            let frame = frames[place]
            let inset = GroupInsets.titleOrigin
            let spare = max(0, frame.width - 2 * inset.x - size.width)
            let shares = (0...Self.titleSteps).map { Double($0) / Double(Self.titleSteps) }.sorted {
                (abs($0 - trim.titleAlignment.share), $0) < (abs($1 - trim.titleAlignment.share), $1)
            }
            let boxes = shares.map { share in
                FlowRect(
                    x: (frame.x + inset.x + spare * share).rounded(),
                    y: trim.isTitleBelow ? frame.maxY - inset.y - size.height : frame.y + inset.y,
                    width: size.width, height: size.height)
            }
            let clear = boxes.first { box in !index.contains(near: box) { lines[$0].polylineMeets(box.expanded(by: 2)) }
            }
            corners[place] = (clear ?? boxes[0]).origin
        }
        return corners
    }
}
