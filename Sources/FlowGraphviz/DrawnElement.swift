import FlowDOT
import FlowMarks
import FlowModel

/// A cluster, a node or an edge of the graph, with all that is painted for it.
struct DrawnElement {
    let origin: DOTFile.Element
    /// Its name, or for an edge those of its ends.
    let title: String
    /// As Graphviz numbers them, unless the file gives one.
    let id: String
    /// It counts even if it is blank, which is how a file keeps the label from being shown over a link.
    let writtenTooltip: String?
    /// The outline or the line, and the labels that stand apart from it.
    let groups: [MarkGroup]

    var main: MarkGroup? { groups.first { [.group, .node, .edge].contains($0.role) } }

    /// Graphviz's word for it, which is also its class in SVG.
    var kind: String {
        switch origin {
        case .cluster: "cluster"
        case .node: "node"
        case .edge: "edge"
        }
    }

    /// The id of the link of one of its groups.
    func id(of group: MarkGroup) -> String {
        switch group.role {
        case .edgeLabel: id + "-label"
        case .startLabel: id + "-taillabel"
        case .endLabel: id + "-headlabel"
        default: id
        }
    }

    /// The parts of one of its groups that have links of their own, with their ids.
    func hotspots(of group: MarkGroup) -> [(hotspot: Hotspot, id: String)] {
        var unnamedCount = 0
        return group.hotspots.map { hotspot in
            if hotspot.id == nil { unnamedCount += 1 }
            return (hotspot, hotspot.id ?? "\(id(of: group))_\(unnamedCount - 1)")
        }
    }

    func tooltip(of group: MarkGroup) -> String? {
        group.tooltip ?? writtenTooltip ?? (group.link == nil ? nil : group.words?.onOneLine.nilIfEmpty)
    }
}

extension GraphvizDrawing {
    /// The elements that can be seen, in the order of painting.
    var elements: [DrawnElement] {
        var order: [DOTFile.Element] = []
        var groups: [DOTFile.Element: [MarkGroup]] = [:]
        for group in picture.groups {
            guard let origin = origin(of: group), !attributes(of: origin).isInvisible else { continue }
            if groups[origin] == nil { order.append(origin) }
            groups[origin, default: []].append(group)
        }
        return order.map { element($0, groups: groups[$0] ?? []) }
    }

    var heading: MarkGroup? { picture.groups.last.flatMap { $0.role == .heading ? $0 : nil } }

    private func origin(of group: MarkGroup) -> DOTFile.Element? {
        switch group.role {
        case .group, .node, .nodeLabel: group.owner.map { entry.nodeOrigins[$0.index] }
        case .edge, .edgeLabel, .startLabel, .endLabel: group.owner.map { entry.edgeOrigins[$0.index] }
        case .pattern, .heading, .mark: nil
        }
    }

    private func attributes(of origin: DOTFile.Element) -> DOTAttributes {
        switch origin {
        case .cluster(let index): graph.subgraphs[index].attributes
        case .node(let index): graph.nodes[index].attributes
        case .edge(let index): graph.edges[index].attributes
        }
    }

    private func element(_ origin: DOTFile.Element, groups: [MarkGroup]) -> DrawnElement {
        let (title, number) =
            switch origin {
            case .cluster(let index): (graph.subgraphs[index].name, "clust\(index)")
            case .node(let index): (graph.nodes[index].name, "node\(index + 1)")
            case .edge(let index): (title(of: graph.edges[index]), "edge\(index + 1)")
            }
        var groups = groups
        if case .cluster = origin, let main = groups.firstIndex(where: { $0.role == .group }) {
            groups[main].outlineAsGraphviz(isRounded: attributes(of: origin).isRounded)
        }
        let prefix = picture.names.id.map { $0 + "_" } ?? ""
        return DrawnElement(
            origin: origin, title: title, id: groups.lazy.compactMap(\.names.id).first ?? prefix + number,
            writtenTooltip: attributes(of: origin).written["tooltip"]?.text.nilIfEmpty, groups: groups)
    }

    private func title(of edge: DOTGraph.Edge) -> String {
        func end(_ node: Int, port: String) -> String {
            graph.nodes[node].name + (edge.attributes.written[port]?.text.nilIfEmpty.map { ":" + $0 } ?? "")
        }
        return end(edge.tail, port: "tailport") + graph.edgeOperator + end(edge.head, port: "headport")
    }
}

extension MarkGroup {
    /// Makes the first shape the whole outline, and a polygon unless the file asks for round corners. PlantUML finds a
    /// cluster by its colour, and takes the next points for its corners.
    fileprivate mutating func outlineAsGraphviz(isRounded: Bool) {
        guard let outline = shapes.first?.path else { return }
        if let border = shapes.indices.dropFirst().first(where: { shapes[$0].path == outline }) {
            shapes[0].stroke = shapes.remove(at: border).stroke
        }
        if !isRounded { shapes[0].path = FlowPath(through: outline.flattened(steps: 4)) }
    }
}
