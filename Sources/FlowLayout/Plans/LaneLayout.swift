import FlowModel

/// Swimlanes: groups of one length, side by side in written order. All nodes share the layers of one flow.
struct LaneLayout {
    private static let gapOfLanes: Double = 6
    /// Edges turn between the layers and run beside the nodes, so both need more room than in a layered layout.
    private static let leastLayerGap: Double = 52
    private static let padding: Double = 22

    private(set) var frames: [FlowRect]

    /// No group of the problem holds another.
    init(_ problem: Problem, options: LayoutOptions, direction: FlowDirection) {
        let isSideways = direction.sourceSide.isLateral
        /// A size with its width across the flow, and its height along it.
        func upright(_ size: FlowSize) -> FlowSize { isSideways ? size.transposed : size }
        let layers = Self.layers(of: problem, options: options, isReversed: direction == .up || direction == .left)
        let members = problem.nodes.indices.filter { !problem.nodes[$0].isGroup }
        let lanes = problem.nodes.indices.filter { problem.nodes[$0].isGroup }
        var depths = [Double](repeating: 0, count: (layers.max() ?? 0) + 1)
        var gaps = depths.map { _ in max(Self.leastLayerGap, options.layerSpacing) }
        for node in members {
            depths[layers[node]] = max(depths[layers[node]], upright(problem.nodes[node].size).height)
        }
        for edge in problem.edges {
            let layer = min(layers[edge.source.node], layers[edge.target.node])
            gaps[layer] = max(gaps[layer], upright(edge.label ?? .zero).height + 0.75 * Self.leastLayerGap)
        }
        let header = lanes.map { problem.nodes[$0].headerHeight }.max() ?? 0
        let starts = zip(depths, gaps).reduce(into: [isSideways ? Self.padding : header + Self.padding / 2]) {
            $0.append($0[$0.count - 1] + $1.0 + $1.1)
        }
        var length = starts[depths.count] - gaps[depths.count - 1] + Self.padding
        if isSideways { length = lanes.reduce(length) { max($0, problem.nodes[$1].titleWidth) } }

        frames = problem.nodes.map { FlowRect(origin: .zero, size: upright($0.size)) }
        let children = problem.children
        var side = 0.0
        for lane in lanes + [problem.nodes.count] {
            let rows = Dictionary(grouping: children[lane].filter { !problem.nodes[$0].isGroup }) { layers[$0] }
            func width(of row: [Int]) -> Double {
                row.reduce(-options.nodeSpacing) { $0 + frames[$1].width + options.nodeSpacing }
            }
            let isLane = lane < problem.nodes.count
            let before = isSideways && isLane ? max(Self.padding, problem.nodes[lane].headerHeight) : Self.padding
            let least = isSideways || !isLane ? 0 : problem.nodes[lane].titleWidth - 2 * Self.padding
            let inside = rows.values.reduce(least) { max($0, width(of: $1)) }
            for (layer, row) in rows {
                var x = side + before + (inside - width(of: row)) / 2
                for node in row {
                    (frames[node].x, frames[node].y) = (x, starts[layer] + (depths[layer] - frames[node].height) / 2)
                    x += frames[node].width + options.nodeSpacing
                }
            }
            guard isLane else { break }
            frames[lane] = FlowRect(x: side, y: 0, width: before + inside + Self.padding, height: length)
            side = frames[lane].maxX + Self.gapOfLanes
        }
        if isSideways { frames = frames.map(\.transposed) }
    }

    /// Each node's layer in the graph without its lanes.
    private static func layers(of problem: Problem, options: LayoutOptions, isReversed: Bool) -> [Int] {
        let flat = Problem(
            nodes: problem.nodes.map { Problem.Box(size: $0.size) },
            edges: problem.edges.filter {
                !problem.nodes[$0.source.node].isGroup && !problem.nodes[$0.target.node].isGroup
            }
            .map {
                Problem.Connector(
                    source: .init(node: $0.source.node), target: .init(node: $0.target.node), constraint: $0.constraint)
            })
        let tops = Layers(flat, setting: LayeredSetting(options: options, direction: .down)).tops
        let used = Set(tops).sorted { isReversed ? $0 > $1 : $0 < $1 }
        let ranks = Dictionary(uniqueKeysWithValues: zip(used, used.indices))
        return tops.map { ranks[$0, default: 0] }
    }
}
