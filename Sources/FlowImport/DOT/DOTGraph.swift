/// A DOT graph with its defaults applied and its lists expanded, still in Graphviz's terms.
struct DOTGraph {
    struct Node {
        let name: String
        let offset: Int
        var attributes: DOTAttributes
        /// The subgraphs that it was named in, in order, without the root.
        var subgraphs: [Int] = []
    }

    struct Edge {
        let tail: Int
        let head: Int
        let offset: Int
        var attributes: DOTAttributes
    }

    struct Subgraph {
        let name: String
        let parent: Int?
        let offset: Int
        var attributes: DOTAttributes

        var isCluster: Bool {
            parent != nil && (name.lowercased().hasPrefix("cluster") || attributes.flag(.cluster) == true)
        }
    }

    var isDirected: Bool = true
    var nodes: [Node] = []
    var edges: [Edge] = []
    /// The graph itself, and then its subgraphs, each after its parent.
    var subgraphs: [Subgraph] = []
}
