import FlowModel
import FlowReading

/// An object that has the shape of a graph, wherever in a file it is.
struct JSONGraph: Sendable {
    let object: JSONNode
    let nodes: JSONNode
    let edges: JSONNode?

    init?(_ object: JSONNode) {
        guard let nodes = object["nodes"], nodes.kind == .array else { return nil }
        let lists = [object["edges"], object["links"]].compactMap { $0?.kind == .array ? $0 : nil }
        self.object = object
        self.nodes = nodes
        edges = lists.first { $0.elements.first != nil } ?? lists.first
    }

    /// How surely this is the graph that was meant.
    private var likelihood: Int { (nodes.elements.first?.kind == .object ? 2 : 0) + (edges == nil ? 0 : 1) }

    /// Finds the likeliest graph: of equals, the outermost and then the first.
    static func find(in tree: JSONTree, path: String?, warnings: inout WarningList) throws -> JSONGraph {
        guard let start = path.map(tree.root.descendant(at:)) ?? tree.root else {
            let found = all(under: tree.root)
            let hint = found.isEmpty ? "" : "; it has a graph at \(paths(of: found))"
            throw FlowError(.badInput, "the file has nothing at the graph path \((path ?? "").quoted)" + hint)
        }
        if path != nil, let graph = JSONGraph(start) { return graph }
        let found = all(under: start)
        let best = found.map(\.likelihood).max()
        var rivals = found.filter { $0.likelihood == best }
        // ComfyUI's subgraphs are parts of the graph that defines them.
        if let parts = rivals.first?.object.descendant(at: "definitions.subgraphs")?.range {
            rivals.removeAll { parts.contains($0.object.range.lowerBound) }
        }
        guard let graph = rivals.first else {
            if let nodes = start["nodes"] { throw nodes.mismatch("an array of nodes") }
            throw start.error("found no graph: expected an object with a \"nodes\" array, at any depth")
        }
        if rivals.count > 1 {
            warnings.add(
                "the file has \(rivals.count) graphs, at \(paths(of: rivals)); the first is used, "
                    + "and --graph-path chooses another", at: graph.object.range.lowerBound)
        }
        return graph
    }

    static func all(under root: JSONNode) -> [JSONGraph] {
        func isContainer(_ node: JSONNode) -> Bool { node.kind == .object || node.kind == .array }
        var level = [root]
        var found: [JSONGraph] = []
        while !level.isEmpty {
            var next: [JSONNode] = []
            for node in level {
                let graph = JSONGraph(node)
                if let graph { found.append(graph) }
                // What a graph's own nodes hold is their payload, even if that is a graph.
                next += node.members.lazy.map(\.value).filter {
                    isContainer($0) && $0.range != graph?.nodes.range && $0.range != graph?.edges?.range
                }
                next += node.elements.lazy.filter(isContainer)
            }
            level = next
        }
        return found
    }

    private static func paths(of graphs: [JSONGraph]) -> String {
        let shown = graphs.prefix(5).map(\.object.keyPath).map { ($0.isEmpty ? "." : $0).quoted }
        return shown.joined(separator: ", ") + (graphs.count > 5 ? " and more" : "")
    }

    var isFromNetworkX: Bool { object["multigraph"] != nil }

    /// Tells the kinds of JSON apart by their first node and edge.
    var format: InputFormat {
        if isFromNetworkX { return .nodelink }
        guard let node = nodes.elements.first, node["position"].map({ $0.kind == .string }) ?? true else {
            return .flow
        }
        let isCard = ["text", "file", "link", "group"].contains(node["type"]?.word) && node["x"] != nil
        if isCard || edges?.elements.first?["fromNode"] != nil { return .canvas }
        return node["x"] != nil || object["links"] != nil ? .nodelink : .flow
    }

    /// In a graph without edges, the key that seems to hold them in a form that we do not read.
    func unreadEdgeKey(nodeIDs: Set<String>) -> JSONNode? {
        let usualNames = [
            "edges", "links", "connections", "transitions", "wires", "arcs", "relationships", "adjacency",
        ]
        func mentions(in value: JSONNode, depth: Int) -> Int {
            if let text = value.string { return nodeIDs.contains(text) ? 1 : 0 }
            guard depth > 0 else { return 0 }
            let children = Array(value.elements.prefix(1)) + value.members.prefix(12).map(\.value)
            return children.reduce(0) { $0 + mentions(in: $1, depth: depth - 1) }
        }
        func isUsual(_ member: (key: JSONNode, value: JSONNode)) -> Bool {
            usualNames.contains(member.key.word ?? "")
                && (member.value.elements.first != nil || member.value.members.contains { _ in true })
        }
        let beside = object.members.first { member in
            member.value.range != nodes.range
                && (isUsual(member) || (member.value.kind == .array && mentions(in: member.value, depth: 3) >= 2))
        }
        guard beside == nil, edges == nil else { return beside?.key }
        let inside = nodes.elements.prefix(100).flatMap(\.members).first { member in
            isUsual(member) || (member.value.kind == .array && mentions(in: member.value, depth: 2) >= 1)
                || member.key.equals("next")
        }
        if let inside { return inside.key }

        // Last, a list anywhere else in the file whose first element names two nodes.
        var pending = [object.tree.root]
        while let container = pending.popLast() {
            for (key, value) in container.members where value.range != nodes.range {
                if value.elements.first?.kind == .object, mentions(in: value, depth: 2) >= 2 { return key }
                pending.append(value)
            }
            pending += container.elements.lazy.filter { $0.kind == .object }
        }
        return nil
    }
}
