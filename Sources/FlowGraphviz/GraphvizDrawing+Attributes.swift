import FlowDOT
import FlowImport
import FlowLayout
import FlowModel
import FlowRender

/// The layout as Graphviz's attributes.
extension GraphvizDrawing {
    /// The graph with every attribute that came in, and with `pos`, `bb`, sizes and the places of labels.
    var placedGraph: DOTGraph {
        var placed = graph
        let nodes = sceneNodes
        let edges = sceneEdges
        place(scene.bounds, title: scene.heading, in: &placed.subgraphs[0].attributes)
        // What is written is UTF-8, whatever was read.
        if placed.subgraphs[0].attributes.written["charset"] != nil {
            placed.subgraphs[0].attributes.set("charset", "UTF-8")
        }
        for index in placed.subgraphs.indices.dropFirst() {
            let group = nodes[.cluster(index)]
            place(group?.frame, title: group?.label, in: &placed.subgraphs[index].attributes)
        }
        for index in placed.nodes.indices {
            if let node = nodes[.node(index)] { place(node, in: &placed.nodes[index].attributes) }
        }
        for index in placed.edges.indices { place(edges[.edge(index)], in: &placed.edges[index].attributes) }
        return placed
    }

    /// Where each cluster, node and edge of the graph was put.
    var sceneNodes: [DOTFile.Element: SceneNode] {
        Dictionary(uniqueKeysWithValues: scene.nodes.map { (entry.nodeOrigins[$0.index], $0) })
    }

    var sceneEdges: [DOTFile.Element: SceneEdge] {
        Dictionary(uniqueKeysWithValues: scene.edges.map { (entry.edgeOrigins[$0.index], $0) })
    }

    /// The points of an edge's line, which stops where its heads begin.
    func spline(of edge: SceneEdge) -> [XYPosition] {
        let mostForHead = 0.4
        func length(of head: EdgeMarker?) -> Double {
            min(head.map { $0.width * ($0.head?.length ?? 1) } ?? 0, edge.path.flattened().polylineLength * mostForHead)
        }
        let line = edge.path.trimmed(start: length(of: edge.markerStart), end: length(of: edge.markerEnd))
        return (line.segments.isEmpty ? FlowPath(start: line.start, segments: [.line(to: line.start)]) : line)
            .splinePoints.map(placed)
    }

    static func inches(_ points: Double) -> String {
        ((points / pointsPerInch * 100_000).rounded() / 100_000).shortText
    }

    private func place(_ frame: FlowRect?, title: SceneLabel?, in attributes: inout DOTAttributes) {
        let box = frame.map { FlowRect(spanning: placed($0.origin), placed(XYPosition(x: $0.maxX, y: $0.maxY))) }
        attributes.set("bb", box.map { $0.origin.pairText + "," + XYPosition(x: $0.maxX, y: $0.maxY).pairText })
        attributes.set("lp", middle(of: title))
        attributes.set("lwidth", title.map { Self.inches($0.frame.width) })
        attributes.set("lheight", title.map { Self.inches($0.frame.height) })
    }

    private func place(_ node: SceneNode, in attributes: inout DOTAttributes) {
        attributes.set("pos", placed(node.frame.center).pairText)
        attributes.set("width", Self.inches(node.frame.width))
        attributes.set("height", Self.inches(node.frame.height))
        attributes.set("xlp", middle(of: node.outsideLabel))
        // These are from an earlier layout.
        attributes.set("rects", nil)
    }

    private func place(_ edge: SceneEdge?, in attributes: inout DOTAttributes) {
        let line = edge.map { edge in
            let tips = [
                edge.markerStart.map { _ in "s," + placed(edge.path.start).pairText },
                edge.markerEnd.map { _ in "e," + placed(edge.path.end).pairText },
            ]
            return (tips.compactMap { $0 } + spline(of: edge).map(\.pairText)).joined(separator: " ")
        }
        attributes.set("pos", line)
        // The two kinds of label are drawn as one.
        let hasLabel = attributes.written["label"]?.text.isEmpty == false
        attributes.set("lp", hasLabel ? middle(of: edge?.label) : nil)
        attributes.set("xlp", hasLabel ? nil : middle(of: edge?.label))
        attributes.set("tail_lp", middle(of: edge?.startLabel))
        attributes.set("head_lp", middle(of: edge?.endLabel))
    }

    private func middle(of label: SceneLabel?) -> String? { label.map { placed($0.frame.center).pairText } }
}

extension DOTAttributes {
    fileprivate mutating func set(_ name: String, _ text: String?) { written[name] = text.map(Value.init) }

    /// By name.
    var sorted: [(key: String, value: Value)] { written.sorted { $0.key < $1.key } }
}
