import FlowImport
import FlowModel
import FlowRender

/// A cluster, a node or an edge of the graph, with all that is painted for it.
struct DrawnElement {
    enum Kind: String {
        case cluster, node, edge
    }

    struct Key: Hashable {
        let kind: Kind
        /// Its place among the graph's subgraphs, nodes or edges.
        let index: Int
    }

    let key: Key
    /// Its name, or for an edge those of its ends.
    let title: String
    /// As Graphviz numbers them, unless the file gives one.
    let id: String
    /// It counts even if it is blank, which is how a file keeps the label from being shown over a link.
    let writtenTooltip: String?
    /// The outline or the line, and the labels that stand apart from it.
    let figures: [Figure]

    var main: Figure? { figures.first { [.group, .node, .edge].contains($0.role) } }

    /// The id of the link of one of its figures.
    func id(of figure: Figure) -> String {
        switch figure.role {
        case .edgeLabel: id + "-label"
        case .startLabel: id + "-taillabel"
        case .endLabel: id + "-headlabel"
        default: id
        }
    }

    func tooltip(of figure: Figure) -> String? {
        figure.tooltip ?? writtenTooltip ?? (figure.link == nil ? nil : figure.label?.text.onOneLine.nilIfEmpty)
    }
}

extension GraphvizDrawing {
    /// The elements that can be seen, in the order of painting.
    var elements: [DrawnElement] {
        var (nodes, edges) = ([String: DrawnElement.Key](), [String: DrawnElement.Key]())
        for (index, node) in graph.nodes.enumerated() { nodes[node.name] = DrawnElement.Key(kind: .node, index: index) }
        for (index, id) in entry.groupIDs { nodes[id] = DrawnElement.Key(kind: .cluster, index: index) }
        for case (let index, let id?) in entry.edgeIDs.enumerated() {
            edges[id] = DrawnElement.Key(kind: .edge, index: index)
        }

        var (order, figures) = ([DrawnElement.Key](), [DrawnElement.Key: [Figure]]())
        for figure in scene.figures {
            let owner: DrawnElement.Key? =
                switch figure.role {
                case .group, .node, .nodeLabel: nodes[figure.id]
                case .edge, .edgeLabel, .startLabel, .endLabel: edges[figure.id]
                case .pattern, .heading: nil
                }
            guard let owner, !attributes(of: owner).isInvisible else { continue }
            if figures[owner] == nil { order.append(owner) }
            figures[owner, default: []].append(figure)
        }
        return order.map { element($0, figures: figures[$0] ?? []) }
    }

    var heading: Figure? { scene.figures.last.flatMap { $0.role == .heading ? $0 : nil } }

    private func attributes(of key: DrawnElement.Key) -> DOTAttributes {
        switch key.kind {
        case .cluster: graph.subgraphs[key.index].attributes
        case .node: graph.nodes[key.index].attributes
        case .edge: graph.edges[key.index].attributes
        }
    }

    private func element(_ key: DrawnElement.Key, figures: [Figure]) -> DrawnElement {
        let (title, number) =
            switch key.kind {
            case .cluster: (graph.subgraphs[key.index].name, "clust\(key.index)")
            case .node: (graph.nodes[key.index].name, "node\(key.index + 1)")
            case .edge: (title(of: graph.edges[key.index]), "edge\(key.index + 1)")
            }
        return DrawnElement(
            key: key, title: title,
            id: figures.lazy.compactMap { $0.extra?.elementID }.first ?? (scene.elementID.map { $0 + "_" } ?? "")
                + number,
            writtenTooltip: attributes(of: key).written["tooltip"]?.text.nilIfEmpty, figures: figures)
    }

    private func title(of edge: DOTGraph.Edge) -> String {
        func end(_ node: Int, port: String) -> String {
            graph.nodes[node].name + (edge.attributes.written[port]?.text.nilIfEmpty.map { ":" + $0 } ?? "")
        }
        return end(edge.tail, port: "tailport") + graph.edgeOperator + end(edge.head, port: "headport")
    }
}
