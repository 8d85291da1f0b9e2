import FlowModel

/// Swimlanes: groups of one length, side by side in written order. All nodes share the layers of one flow.
struct LaneLayout {
    private static let gapOfLanes: Double = 6
    /// Edges turn between the layers and run beside the nodes, so both need more room than in a layered layout.
    private static let leastLayerGap: Double = 52
    private static let padding: Double = 22
    /// What a gap needs beside a label.
    private static let roomRoundLabel: Double = 39

    /// Until the end, these are as if the flow ran down.
    private(set) var frames: [FlowRect]
    private let problem: Problem
    private let isSideways: Bool
    private let layers: [Int]

    /// No group of the problem holds another.
    init(_ problem: Problem, options: LayoutOptions, direction: FlowDirection) {
        self.problem = problem
        isSideways = direction.sourceSide.isLateral
        layers = Self.layers(of: problem, options: options, isReversed: direction == .up || direction == .left)
        frames = problem.nodes.map { FlowRect(origin: .zero, size: $0.size) }
        if isSideways { frames = frames.map(\.transposed) }
        let lanes = problem.nodes.indices.filter { problem.nodes[$0].isGroup }
        let length = placeAlongFlow(lanes: lanes, layerSpacing: options.layerSpacing)
        placeAcrossFlow(lanes: lanes, length: length, nodeSpacing: options.nodeSpacing)
        if isSideways { frames = frames.map(\.transposed) }
    }

    /// Centres each node in its layer, and returns the length of the lanes.
    private mutating func placeAlongFlow(lanes: [Int], layerSpacing: Double) -> Double {
        let members = problem.nodes.indices.filter { !problem.nodes[$0].isGroup }
        var depths = [Double](repeating: 0, count: (layers.max() ?? 0) + 1)
        var gaps = depths.map { _ in max(Self.leastLayerGap, layerSpacing) }
        for node in members { depths[layers[node]] = max(depths[layers[node]], frames[node].height) }
        for edge in problem.edges {
            let layer = min(layers[edge.source.node], layers[edge.target.node])
            let label = edge.label ?? .zero
            gaps[layer] = max(gaps[layer], (isSideways ? label.width : label.height) + Self.roomRoundLabel)
        }
        let header = lanes.map { problem.nodes[$0].headerHeight }.max() ?? 0
        var starts = [isSideways ? Self.padding : header + Self.padding / 2]
        for layer in depths.indices { starts.append(starts[layer] + depths[layer] + gaps[layer]) }
        for node in members { frames[node].y = starts[layers[node]] + (depths[layers[node]] - frames[node].height) / 2 }
        let length = starts[depths.count] - gaps[depths.count - 1] + Self.padding
        return isSideways ? lanes.reduce(length) { max($0, problem.nodes[$1].titleWidth) } : length
    }

    /// Sets the lanes side by side, with the nodes that are in none after them.
    private mutating func placeAcrossFlow(lanes: [Int], length: Double, nodeSpacing: Double) {
        let children = problem.children
        var side = 0.0
        for lane in lanes {
            let before = isSideways ? max(Self.padding, problem.nodes[lane].headerHeight) : Self.padding
            let least = isSideways ? 0 : problem.nodes[lane].titleWidth - 2 * Self.padding
            let inside = centre(children[lane], from: side + before, leastWidth: least, spacing: nodeSpacing)
            frames[lane] = FlowRect(x: side, y: 0, width: before + inside + Self.padding, height: length)
            side = frames[lane].maxX + Self.gapOfLanes
        }
        let loose = children[problem.nodes.count].filter { !problem.nodes[$0].isGroup }
        _ = centre(loose, from: side + Self.padding, leastWidth: 0, spacing: nodeSpacing)
    }

    /// Centres each layer of some nodes on the widest, and returns the width of that.
    private mutating func centre(_ nodes: some Sequence<Int>, from start: Double, leastWidth: Double, spacing: Double)
        -> Double
    {
        let rows = Array(Dictionary(grouping: nodes) { layers[$0] }.values)
        let widths = rows.map { row in row.reduce(-spacing) { $0 + frames[$1].width + spacing } }
        let widest = widths.reduce(leastWidth, max)
        for (row, width) in zip(rows, widths) {
            var x = start + (widest - width) / 2
            for node in row {
                frames[node].x = x
                x += frames[node].width + spacing
            }
        }
        return widest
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
