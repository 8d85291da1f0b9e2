import FlowModel
import FlowRender

/// Finds the nodes, parents and handles that a document names and does not have.
struct ReferenceChecks {
    typealias Fault = CheckReport.Fault

    let document: FlowDocument
    let scene: Scene
    let naming: Naming

    func faults() -> [Fault] {
        let ids = Set(document.nodes.map(\.id))
        var edges = document.edges
        assignMissingIDs(&edges)
        let dangling = edges.compactMap { edge in
            [edge.source, edge.target].first { !ids.contains($0) }.map {
                Fault(
                    .danglingEdge, .edge(edge.id), "\(name(of: edge)) names the node \($0.quoted), which does not exist"
                )
            }
        }
        let orphans = document.nodes.compactMap { node in
            node.parentId.flatMap { ids.contains($0) ? nil : $0 }.map {
                Fault(
                    .missingParent, .node(node.id),
                    "\(naming.node(node.id)) names the parent \($0.quoted), which does not exist")
            }
        }
        return dangling + unknownHandles(of: edges.filter { ids.contains($0.source) && ids.contains($0.target) })
            + orphans
    }

    /// A node that declares no handles may have any, since only its application knows.
    private func unknownHandles(of edges: [Edge<JSONValue>]) -> [Fault] {
        var declared: [String: Set<String>] = [:]
        for node in document.nodes where !node.handles.isEmpty {
            declared[node.id] = Set(node.handles.compactMap(\.id))
        }
        for node in scene.nodes where !node.ports.isEmpty && declared[node.id] == nil {
            declared[node.id] = Set(node.ports.map(\.id))
        }
        func isUnknown(_ handle: String, on node: String) -> Bool {
            declared[node]?.contains(handle) == false || document.undeclaredHandles[node]?.contains(handle) == true
        }
        return edges.compactMap { edge in
            for case let (node, handle?) in [(edge.source, edge.sourceHandle), (edge.target, edge.targetHandle)]
            where isUnknown(handle, on: node) {
                return Fault(
                    kind: .danglingEdge, name: Fault.unknownHandle, subject: .edge(edge.id),
                    message:
                        "\(name(of: edge)) names the handle \(handle.quoted), which \(naming.node(node)) does not declare"
                )
            }
            return nil
        }
    }

    private func name(of edge: Edge<JSONValue>) -> String {
        let role = document.picture.sequence?.roles[.edge(edge.id)] ?? .edge
        return naming.edge(
            edge.id, role: role, from: (edge.source, edge.sourceHandle), to: (edge.target, edge.targetHandle))
    }
}
