import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// What a comparison of two files needs beside their pictures.
extension ImportedDiagram {
    /// These say where an element is, what it is wired to, or how the editor was left.
    private static let viewKeys: Set<String> = [
        "id", "position", "pos", "size", "bounding", "order", "flags", "inputs", "outputs", "selected", "route",
    ]
    private static let viewKeysOfData: Set<String> = ["selected", "route", "width", "height"]

    /// Whether the file says where any node is.
    package var hasPositions: Bool {
        guard let document = (file.diagram as? GraphDiagram)?.document else { return false }
        return document.nodes.contains { $0.isPlaced && $0.position != .zero }
    }

    package var payloads: Payloads {
        func without(_ keys: Set<String>, in value: JSONValue) -> JSONValue {
            value.object.map { .object(JSONObject($0.filter { !keys.contains($0.key) })) } ?? value
        }
        var payloads = Payloads()
        guard let document = (file.diagram as? GraphDiagram)?.document else { return payloads }
        payloads.values[nil] = ["direction": .string((document.direction ?? .down).rawValue)]
        for node in document.nodes {
            payloads.values[.node(node.id)] = [
                "type": .string(node.type), "data": without(Self.viewKeysOfData, in: node.data),
            ]
        }
        for edge in document.edges {
            payloads.values[.edge(edge.id)] = ["data": without(Self.viewKeysOfData, in: edge.data ?? .null)]
        }
        // These two keep their settings beside a node's place, and not under `data`.
        guard format == .n8n || format == .comfyUI, case .foreign(let objects) = storage else { return payloads }
        for (node, json) in zip(document.nodes, objects.nodes) {
            payloads.values[.node(node.id)] = without(Self.viewKeys, in: json.value)
        }
        return payloads
    }

    /// The subgraphs that a workflow of ComfyUI defines, each as a workflow of its own.
    package var subgraphs: [(id: String, name: String, file: Data)] {
        guard format == .comfyUI, case .foreign(let objects) = storage,
            let definitions = objects.nodes.first?.tree.root.descendant(at: "definitions.subgraphs")?.value.array
        else { return [] }
        let names = definitions.map {
            JSONValue.object(JSONObject([("id", $0["id"] ?? .null), ("name", $0["name"] ?? .null)]))
        }
        return definitions.compactMap { definition in
            guard let id = definition["id"]?.text else { return nil }
            var workflow = definition.object ?? JSONObject()
            workflow["nodes"] = definition["nodes"] ?? []
            workflow["definitions"] = ["subgraphs": .array(names)]
            return (id, definition["name"]?.text ?? id, Data(JSONValue.object(workflow).serialized().utf8))
        }
    }
}
