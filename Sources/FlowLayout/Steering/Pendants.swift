import FlowModel

/// The nodes of a sideways flow that hang from the bottom of another, as an agent's models and tools do.
///
/// Each host is laid out as one box with all that hangs from it.
struct Pendants {
    private let problem: Problem
    /// The node that each hangs from.
    private var hosts: [Int?] = []
    /// The pendants, each after its host, and those of one host from left to right.
    private var order: [Int] = []

    var isEmpty: Bool { order.isEmpty }

    /// There are none unless the direction is sideways.
    init(in problem: Problem, direction: FlowDirection?) {
        self.problem = problem
        func hangs(_ edge: Problem.Connector) -> Bool { edge.source.side == .top && edge.target.side == .bottom }
        guard direction?.sourceSide.isLateral == true, problem.edges.contains(where: hangs) else { return }
        var isInFlow = problem.nodes.map { $0.isGroup || $0.isPinned }
        for edge in problem.edges where !hangs(edge) || edge.isLoop {
            for end in EdgeEnd.allCases { isInFlow[edge[end].node] = true }
        }
        // A flow that only runs upwards has no hosts, but is turned.
        guard problem.edges.contains(where: { !hangs($0) }) else { return }
        let arriving = Buckets(count: isInFlow.count, keys: problem.edges.map { hangs($0) ? $0.target.node : -1 })
        var isHanging = isInFlow.map { _ in false }
        for edge in problem.edges where hangs(edge) && !isInFlow[edge.source.node] {
            let isAmongSiblings = problem.nodes[edge.source.node].parent == problem.nodes[edge.target.node].parent
            if isAmongSiblings, !problem.nodes[edge.target.node].isGroup { isHanging[edge.source.node] = true }
        }
        hosts = isInFlow.map { _ in nil }
        var waiting = isInFlow.indices.filter { !isHanging[$0] && !problem.nodes[$0].isGroup }[...]
        while let host = waiting.popFirst() {
            let edges = arriving[host].map { problem.edges[$0] }.sorted {
                $0.target.offset ?? 0 < $1.target.offset ?? 0
            }
            for node in edges.map(\.source.node)
            where isHanging[node] && hosts[node] == nil && problem.nodes[node].parent == problem.nodes[host].parent {
                hosts[node] = host
                order.append(node)
                waiting.append(node)
            }
        }
    }

    /// Lays the problem out. The edges of hosts and pendants get no route, since their ends were not where they will be.
    func guide(options: LayoutOptions, progress: Progress) throws -> Guide {
        var guide = Guide(blank: problem)
        guard !isEmpty else {
            let outcome = try problem.solve(options, progress: progress)
            guide.frames = outcome.drawing.frames
            guide.routes = outcome.drawing.routes
            guide.blocked = outcome.blocked
            return guide
        }
        let (boxes, rowWidths) = sizes(options: options)
        var folded = problem
        var isHost = hosts.map { _ in false }
        for case let host? in hosts { isHost[host] = true }
        for node in hosts.indices where isHost[node] {
            folded.nodes[node].size = boxes[node]
            folded.nodes[node].shape = .rectangle
        }
        for entry in 0..<2 * problem.edges.count {
            let end = problem[entry: entry]
            guard isHost[end.node], end.side?.isLateral != false else { continue }
            let rise = (boxes[end.node].height - problem.nodes[end.node].size.height) / 2
            let direction = options.direction ?? .right
            folded[entry: entry].side =
                end.side ?? (entry.isMultiple(of: 2) ? direction.sourceSide : direction.targetSide)
            folded[entry: entry].offset = (end.offset ?? 0) - rise
        }
        let part = folded.parts(numbered: hosts.map { $0 == nil ? 0 : -1 }, count: 1)[0]
        let drawing = try folded.aiming(part).solve(options, progress: progress).drawing

        var corners = hosts.map { _ in XYPosition.zero }
        for (place, node) in part.nodes.enumerated() {
            guide.frames[node] = drawing.frames[place]
            corners[node] = drawing.frames[place].origin
        }
        var filled = boxes.indices.map { (boxes[$0].width - rowWidths[$0]) / 2 }
        for case (let node, let host?) in order.map({ ($0, hosts[$0]) }) {
            let drop = problem.nodes[host].size.height + options.layerSpacing
            corners[node] = corners[host] + XYPosition(x: filled[host], y: drop)
            filled[host] += boxes[node].width + options.nodeSpacing
        }
        for node in hosts.indices where isHost[node] || hosts[node] != nil {
            let size = problem.nodes[node].size
            let corner = corners[node] + XYPosition(x: (boxes[node].width - size.width) / 2, y: 0)
            guide.frames[node] = FlowRect(origin: corner, size: size)
        }
        for (place, edge) in part.edges.enumerated()
        where !isHost[problem.edges[edge].source.node] && !isHost[problem.edges[edge].target.node] {
            guide.routes[edge] = drawing.routes[place]
        }
        return guide
    }

    /// The size of each node with all that hangs from it, and the width of the row right below it.
    private func sizes(options: LayoutOptions) -> (boxes: [FlowSize], rowWidths: [Double]) {
        var boxes = problem.nodes.map(\.size)
        var rowWidths = boxes.map { _ in -options.nodeSpacing }
        for case (let node, let host?) in order.reversed().map({ ($0, hosts[$0]) }) {
            rowWidths[host] += options.nodeSpacing + boxes[node].width
            boxes[host] = FlowSize(
                width: max(boxes[host].width, rowWidths[host]),
                height: max(
                    boxes[host].height, problem.nodes[host].size.height + options.layerSpacing + boxes[node].height))
        }
        return (boxes, rowWidths)
    }
}
