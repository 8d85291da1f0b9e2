import FlowModel

/// A graph that a workflow of ComfyUI defines, and that one node stands for wherever it is used.
struct ComfyUISubgraph {
    let json: JSONNode
    /// By id.
    let nodes: [String: JSONNode]

    init(_ json: JSONNode) {
        self.json = json
        let identified = json["nodes"]?.elements.compactMap { node in node["id"]?.text.map { ($0, node) } } ?? []
        nodes = Dictionary(identified) { first, _ in first }
    }
}

/// The subgraphs that a graph can use. The type of a node that stands for one is that subgraph's id.
struct ComfyUISubgraphs {
    private var byID: [String: ComfyUISubgraph] = [:]

    /// A subgraph uses those of the workflow that it is in.
    init(of graph: JSONNode) throws {
        for holder in [graph.tree.root, graph] where holder.kind == .object {
            for subgraph in try holder["definitions"]?.list("subgraphs") ?? [] {
                if let id = subgraph["id"]?.text, byID[id] == nil { byID[id] = ComfyUISubgraph(subgraph) }
            }
        }
    }

    subscript(type: String?) -> ComfyUISubgraph? { type.flatMap { byID[$0] } }
}
