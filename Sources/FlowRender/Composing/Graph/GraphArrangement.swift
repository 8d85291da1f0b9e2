import FlowLayout
import FlowModel

/// The visible nodes and edges of a graph, where its document has them.
struct GraphArrangement: Arrangement {
    /// A line that ends this far inside its node ends at a cell.
    private static let cellDepth: Double = 2

    let parents: [Int?]
    let addsArrows: Bool

    private let composer: GraphComposer
    private let geometry: DocumentGeometry
    private let titleCorners: [Int: XYPosition]

    init(_ composer: GraphComposer) {
        let document = composer.document
        let options = composer.options
        self.composer = composer
        parents = composer.graph.nodes.map(\.parent)
        geometry = DocumentGeometry(
            document, graph: composer.graph, metrics: composer.metrics, curves: options.layout.curves,
            edgeType: options.layout.edgeType, sides: options.layout.sides)
        titleCorners = geometry.titleCorners(graph: composer.graph, metrics: composer.metrics)
        // A route that has gone stale still shows that the graph was laid out.
        let wantsArrows = options.arrows == .auto && document.isDirected && document.edges.contains { $0.route != nil }
        addsArrows =
            options.arrows == .all
            || (wantsArrows && document.edges.allSatisfy { $0.markerStart == nil && $0.markerEnd == nil }
                && composer.edges.allSatisfy { $0?.look.markerStart == nil && $0?.look.markerEnd == nil })
    }

    var kind: DiagramKind { .graph }
    var marks: [ChartMark] { [] }
    var frames: [FlowRect] { geometry.frames }
    var bands: [Int] { [] }
    var lineCount: Int { geometry.routes.count }

    func box(at place: Int) -> PlacedBox {
        let item = composer.graph.nodes[place]
        let nodes = composer.document.nodes
        return PlacedBox(
            id: nodes[item.index].id, index: item.index, role: .node, isGroup: item.isGroup,
            look: composer.looks[place], zIndex: nodes[item.index].zIndex, isSelected: nodes[item.index].selected,
            isSizeStated: composer.isSizeStated(at: place), table: composer.tables[place],
            parentID: item.parent.map { nodes[composer.graph.nodes[$0].index].id }, titleCorner: titleCorners[place],
            titleMeasure: composer.titleMeasures[place],
            outsideLabel: geometry.outsideLabels[place])
    }

    func line(at place: Int) -> PlacedLine {
        let link = composer.graph.edges[place]
        let edge = composer.document.edges[link.index]
        var route = geometry.routes[place]
        let measured = composer.edges[place]
        let extra = measured?.look.extra?.unboxed
        if extra?.startsInMiddle == true {
            let start = middle(of: edge.sourceHandle, in: link.source)
            route.path = FlowPath(start: start, segments: [.line(to: route.path.start)] + route.path.segments)
        }
        if extra?.endsInMiddle == true {
            route.path.segments.append(.line(to: middle(of: edge.targetHandle, in: link.target)))
        }
        let labels = geometry.endLabels[place]
        let start = PlacedLine.End(
            id: edge.source, box: link.source, handle: edge.sourceHandle,
            marker: measured?.look.markerStart ?? edge.markerStart,
            tip: extra?.startsInMiddle == true ? .insideNode : tip(at: route.path.start, on: link.source),
            label: labels?.start)
        let end = PlacedLine.End(
            id: edge.target, box: link.target, handle: edge.targetHandle,
            marker: measured?.look.markerEnd ?? edge.markerEnd,
            tip: extra?.endsInMiddle == true ? .insideNode : tip(at: route.path.end, on: link.target),
            label: labels?.end)
        return PlacedLine(
            id: edge.id, index: link.index, role: .edge, start: start, end: end, route: route,
            style: measured?.look.style ?? edge.style, zIndex: edge.zIndex, isAnimated: edge.animated,
            isSelected: edge.selected, measured: measured)
    }

    /// The middle of a node's cell, or else of the node.
    private func middle(of cell: String?, in node: Int) -> XYPosition {
        let port = composer.metrics.nodes[composer.graph.nodes[node].index].ports.first { $0.name == cell }
        return port.map { geometry.frames[node].origin + $0.frame.center } ?? geometry.frames[node].center
    }

    private func tip(at point: XYPosition, on node: Int) -> SceneEdge.Tip {
        guard let port = composer.metrics.nodes[composer.graph.nodes[node].index].ports.first else { return .onOutline }
        if port.side != nil {
            return .onDot(radius: SceneNode.usualDotRadius * max(1, composer.tables[node]?.scale ?? 1))
        }
        return geometry.frames[node].expanded(by: -Self.cellDepth).contains(point) ? .insideNode : .onOutline
    }
}
