import FlowDOT
import FlowImport
import FlowModel
import FlowRender

/// Writes Graphviz's `json0`, which has the attributes of `dot`, and its `json`, which also says what to draw.
struct JSONWriter {
    /// What each subgraph holds at any depth, and its own subgraphs, by their numbers in the output.
    private typealias Members = (subgraphs: [Int], nodes: [Int], edges: [Int])

    private let graph: DOTGraph
    private let operations: DrawingOperations?
    private var elements: [DOTFile.Element: DrawnElement] = [:]

    /// Subgraphs are numbered first, and nodes after them.
    private var firstNode: Int { graph.subgraphs.count - 1 }

    init(_ drawing: GraphvizDrawing, hasOperations: Bool) {
        graph = drawing.placedGraph
        operations = hasOperations ? DrawingOperations(drawing: drawing) : nil
        for element in hasOperations ? drawing.elements : [] { elements[element.origin] = element }
    }

    var text: String {
        var root: JSONObject = JSONObject([
            ("name", .string(name(ofSubgraph: 0))), ("directed", .bool(graph.isDirected)),
            ("strict", .bool(graph.isStrict)),
        ])
        for (key, value) in operations?.ofPage ?? [] { root[key] = value }
        add(graph.subgraphs[0].attributes, to: &root)
        root["_subgraph_cnt"] = number(firstNode)
        let objects = members.enumerated().dropFirst().map(subgraph) + graph.nodes.indices.map(node)
        if !objects.isEmpty { root["objects"] = .array(objects) }
        if !graph.edges.isEmpty { root["edges"] = .array(graph.edges.indices.map(edge)) }
        return JSONValue.object(root).serialized(indent: "  ") + "\n"
    }

    private var members: [Members] {
        var members: [Members] = graph.subgraphs.map { _ in ([], [], []) }
        func holders(_ subgraph: Int) -> some Sequence<Int> {
            sequence(first: subgraph) { [graph] in graph.subgraphs[$0].parent }
        }
        for (index, subgraph) in graph.subgraphs.enumerated() {
            if let parent = subgraph.parent { members[parent].subgraphs.append(index - 1) }
        }
        for (index, node) in graph.nodes.enumerated() {
            for holder in node.subgraphs.flatMap(holders) where members[holder].nodes.last != firstNode + index {
                members[holder].nodes.append(firstNode + index)
            }
        }
        for (index, edge) in graph.edges.enumerated() {
            for holder in holders(edge.subgraph) { members[holder].edges.append(index) }
        }
        return members
    }

    private func subgraph(_ index: Int, _ members: Members) -> JSONValue {
        var object = JSONObject([("name", .string(name(ofSubgraph: index))), ("_gvid", number(index - 1))])
        for (key, list) in [("subgraphs", members.subgraphs), ("nodes", members.nodes), ("edges", members.edges)]
        where !list.isEmpty {
            object[key] = .array(list.map(number))
        }
        return finished(object, graph.subgraphs[index].attributes, .cluster(index))
    }

    private func node(_ index: Int) -> JSONValue {
        let node = graph.nodes[index]
        var object = JSONObject([("_gvid", number(firstNode + index)), ("name", .string(node.name))])
        if node.attributes.written["label"] == nil { object["label"] = "\\N" }
        return finished(object, node.attributes, .node(index))
    }

    private func edge(_ index: Int) -> JSONValue {
        let edge = graph.edges[index]
        let object = JSONObject([
            ("_gvid", number(index)), ("tail", number(firstNode + edge.tail)), ("head", number(firstNode + edge.head)),
        ])
        return finished(object, edge.attributes, .edge(index))
    }

    private func finished(_ start: JSONObject, _ attributes: DOTAttributes, _ key: DOTFile.Element) -> JSONValue {
        var object = start
        let drawn = elements[key].flatMap { element in operations.map { $0.of(element) } } ?? []
        for (name, list) in drawn { object[name] = list }
        add(attributes, to: &object)
        return .object(object)
    }

    /// An attribute never takes the place of a key of the format's own.
    private func add(_ attributes: DOTAttributes, to object: inout JSONObject) {
        let own = Set(object.map(\.key))
        object = JSONObject(
            object.map { ($0.key, $0.value) }
                + attributes.sorted.filter { !own.contains($0.key) }.map { ($0.key, .string($0.value.text)) })
    }

    private func name(ofSubgraph index: Int) -> String { graph.subgraphs[index].name.nilIfEmpty ?? "%\(2 * index + 1)" }
    private func number(_ value: Int) -> JSONValue { JSONValue(Double(value)) }
}
