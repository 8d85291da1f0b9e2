import FlowDOT
import FlowImport
import FlowModel

/// Writes a graph and its attributes as Graphviz's JSON.
struct JSONWriter {
    /// What each subgraph holds at any depth, and its own subgraphs, by their numbers in the output.
    private typealias Members = (subgraphs: [Int], nodes: [Int], edges: [Int])

    let graph: DOTGraph
    /// Whether the attributes that say what to draw become lists of operations.
    let readsOperations: Bool

    /// Subgraphs are numbered first, and nodes after them.
    private var firstNode: Int { graph.subgraphs.count - 1 }

    var text: String {
        var root: JSONObject = JSONObject([
            ("name", .string(name(ofSubgraph: 0))), ("directed", .bool(graph.isDirected)),
            ("strict", .bool(graph.isStrict)),
        ])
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
        return finished(object, graph.subgraphs[index].attributes)
    }

    private func node(_ index: Int) -> JSONValue {
        let node = graph.nodes[index]
        var object = JSONObject([("_gvid", number(firstNode + index)), ("name", .string(node.name))])
        if node.attributes.written["label"] == nil { object["label"] = "\\N" }
        return finished(object, node.attributes)
    }

    private func edge(_ index: Int) -> JSONValue {
        let edge = graph.edges[index]
        let object = JSONObject([
            ("_gvid", number(index)), ("tail", number(firstNode + edge.tail)), ("head", number(firstNode + edge.head)),
        ])
        return finished(object, edge.attributes)
    }

    private func finished(_ start: JSONObject, _ attributes: DOTAttributes) -> JSONValue {
        var object = start
        add(attributes, to: &object)
        return .object(object)
    }

    /// An attribute never takes the place of a key of the format's own.
    private func add(_ attributes: DOTAttributes, to object: inout JSONObject) {
        let own = Set(object.map(\.key))
        object = JSONObject(
            object.map { ($0.key, $0.value) }
                + attributes.sorted.filter { !own.contains($0.key) }.map {
                    ($0.key, json(of: $0.value.text, named: $0.key))
                })
    }

    private func json(of text: String, named name: String) -> JSONValue {
        guard readsOperations, DrawingOperation.attributeNames.contains(name),
            let operations = DrawingOperation.list(in: text)
        else { return .string(text) }
        return .array(operations.map(\.json))
    }

    private func name(ofSubgraph index: Int) -> String { graph.subgraphs[index].name.nilIfEmpty ?? "%\(2 * index + 1)" }
    private func number(_ value: Int) -> JSONValue { JSONValue(Double(value)) }
}
