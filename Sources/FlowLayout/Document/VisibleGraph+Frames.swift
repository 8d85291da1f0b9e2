import FlowModel

extension VisibleGraph {
    /// Absolute frames. A group without a size of its own is fitted round its children.
    func frames<NodeData, EdgeData>(
        in document: SwiftFlowDocument<NodeData, EdgeData>, metrics: DocumentMetrics, usesOrigins: Bool = true
    ) -> [FlowRect] {
        var frames: [FlowRect] = []
        frames.reserveCapacity(nodes.count)
        for item in nodes {
            var size = metrics.nodes[item.index].size
            if item.isGroup {
                size = FlowSize(
                    width: document.nodes[item.index].width ?? size.width,
                    height: document.nodes[item.index].height ?? size.height)
            }
            size = FlowSize(width: max(size.width, 0), height: max(size.height, 0))
            let corner =
                document.nodes[item.index].position
                - (usesOrigins ? document.nodes[item.index].placedOrigin.offset(in: size) : .zero)
            let origin = (item.parent.map { frames[$0].origin } ?? .zero) + item.hiddenOffset
            let held =
                document.followsReactFlow
                ? extent(of: item, in: document).map { Self.corner(corner, of: size, keptIn: $0) } : nil
            frames.append(FlowRect(origin: (held ?? corner) + origin, size: size))
        }
        var contents = [FlowRect?](repeating: nil, count: nodes.count)
        for (place, item) in nodes.enumerated().reversed() {
            if let content = contents[place] {
                var box = Problem.Box(size: .zero)
                box.trim(as: metrics.nodes[item.index])
                let fitted = box.frame(around: content).union(FlowRect(origin: frames[place].origin, size: .zero))
                if document.nodes[item.index].width == nil {
                    frames[place].x = fitted.x
                    frames[place].width = fitted.width
                }
                if document.nodes[item.index].height == nil {
                    frames[place].y = fitted.y
                    frames[place].height = fitted.height
                }
            }
            // A member that has no place yet does not stretch a group that has one.
            guard let parent = item.parent,
                document.nodes[item.index].isPlaced || !document.nodes[nodes[parent].index].isPlaced
            else { continue }
            contents[parent] = contents[parent]?.union(frames[place]) ?? frames[place]
        }
        return frames
    }

    /// The area, from its parent's corner, that React Flow draws a node in wherever it was saved.
    private func extent<NodeData, EdgeData>(of item: Item, in document: SwiftFlowDocument<NodeData, EdgeData>)
        -> FlowRect?
    {
        switch document.nodes[item.index].extent {
        case .coordinateExtent(let box):
            return FlowRect(spanning: XYPosition(x: box.minX, y: box.minY), XYPosition(x: box.maxX, y: box.maxY))
        case .parent where !document.nodes[item.index].expandParent && item.hiddenOffset == .zero:
            guard let parent = item.parent.map({ nodes[$0].index }), let width = document.nodes[parent].width,
                let height = document.nodes[parent].height
            else { return nil }
            return FlowRect(x: 0, y: 0, width: width, height: height)
        default: return nil
        }
    }

    private static func corner(_ corner: XYPosition, of size: FlowSize, keptIn area: FlowRect) -> XYPosition {
        XYPosition(
            x: min(max(corner.x, area.x), area.maxX - size.width),
            y: min(max(corner.y, area.y), area.maxY - size.height))
    }
}
