/// A DOT graph with its defaults applied and its lists expanded, still in Graphviz's terms.
package struct DOTGraph: Sendable {
    package struct Node: Sendable {
        package let name: String
        let offset: Int
        package var attributes: DOTAttributes
        /// The subgraphs that it was named in, in order, without the root.
        package var subgraphs: [Int] = []
    }

    package struct Edge: Sendable {
        package let tail: Int
        package let head: Int
        /// The subgraph whose statement made it.
        package let subgraph: Int
        let offset: Int
        package var attributes: DOTAttributes
    }

    package struct Subgraph: Sendable {
        package let name: String
        package let parent: Int?
        let offset: Int
        package var attributes: DOTAttributes

        var isCluster: Bool {
            parent != nil && (name.lowercased().hasPrefix("cluster") || attributes.flag(.cluster) == true)
        }
    }

    package var isDirected: Bool = true
    package var isStrict: Bool = false
    package var nodes: [Node] = []
    package var edges: [Edge] = []
    /// The graph itself, and then its subgraphs, each after its parent.
    package var subgraphs: [Subgraph] = []

    package var edgeOperator: String { isDirected ? "->" : "--" }

    /// Whether edges are to avoid nodes, which only `dot` has them do unasked.
    package var asksForSplines: Bool {
        ["true", "yes", "spline", "polyline", "ortho", "compound"].contains(subgraphs[0].attributes.word(.splines))
    }
}
