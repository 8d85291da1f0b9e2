import FlowModel

/// The layered pipeline for one connected component.
struct LayeredLayout {
    let setting: LayeredSetting

    func draw(_ component: Problem, progress: Progress) throws -> Drawing {
        if component.nodes.count == 1, component.edges.isEmpty { return Drawing(blank: component) }
        let problem = setting.isTransposed ? component.transposed : component

        var (graph, order) = try OrderSearch(problem, setting: setting, progress: progress.part(0, 0.7)).run()
        graph.placePorts(order: order)
        graph.assignCoordinates(order: order)
        try progress.reach(0.85)
        graph.alignPorts()
        graph.joinFlatNeighbors(order: order)
        graph.assignTracks()
        graph.stackRows()
        try progress.reach(0.9)
        let drawing = Drawing(frames: graph.frames, routes: graph.routes(order: order))

        guard setting.isTransposed else { return drawing }
        return Drawing(
            frames: drawing.frames.map(\.transposed), routes: drawing.routes.map { $0.mapPoints(\.transposed) })
    }
}

extension Problem {
    /// The problem with x and y swapped. Titles stay as they are, since they are always read across.
    fileprivate var transposed: Problem {
        var copy = self
        for node in nodes.indices {
            copy.nodes[node].size = nodes[node].size.transposed
            copy.nodes[node].previous = nodes[node].previous?.transposed
            copy.nodes[node].isTransposed = true
        }
        for edge in edges.indices {
            copy.edges[edge].source.side = edges[edge].source.side?.transposed
            copy.edges[edge].target.side = edges[edge].target.side?.transposed
            copy.edges[edge].label = edges[edge].label?.transposed
            copy.edges[edge].endLabels = edges[edge].endLabels?.transposed
            copy.edges[edge].previous = edges[edge].previous?.mapPoints(\.transposed)
        }
        return copy
    }
}
