import FlowModel

/// The layered pipeline for one connected component. Each step takes one stage and returns the next.
struct LayeredLayout {
    let setting: LayeredSetting

    func draw(_ component: Problem, progress: Progress) throws -> Drawing {
        if component.nodes.count == 1, component.edges.isEmpty { return Drawing(blank: component) }
        let problem = setting.isTransposed ? component.transposed : component

        let layers = try progress.step("layers", upTo: 0.05) { Layers(problem, setting: setting) }
        let rows = try progress.step("rows", upTo: 0.07) { LayeredGraph(problem, layers: layers, setting: setting) }
        let ordered = try progress.step("order", upTo: 0.7) {
            try OrderSearch(rows, layers: layers, progress: progress.part(0.07, 0.7)).run()
        }
        let placed = try progress.step("coordinates", upTo: 0.84) { ordered.placedWithShortDetours() }
        let ported = try progress.step("ports", upTo: 0.85) { placed.aligningPorts().squaringPorts() }
        let tracked = try progress.step("tracks", upTo: 0.88) { TrackedGraph(ported) }
        let stacked = try progress.step("heights", upTo: 0.9) { StackedGraph(tracked) }
        let routes = try progress.step("routes", upTo: 1) { stacked.routes() }
        let drawing = Drawing(frames: stacked.frames, routes: routes)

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
            copy.nodes[node].spill = nodes[node].spill.transposed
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
