import FlowModel

/// Counts nodes and edges while a file is parsed, so that one past the limits is refused before it is held whole.
package struct ElementCount {
    private var nodes: Int = 0
    private var edges: Int = 0

    package init() {}

    /// Counts an element if it is called `node` or `edge`. Returns the message once there are too many.
    package mutating func excess(after name: String) -> String? {
        if name == "node" { nodes += 1 } else if name == "edge" { edges += 1 }
        return nodes > Limits.nodes ? Limits.nodesMessage : edges > Limits.edges ? Limits.edgesMessage : nil
    }
}
