import FlowMermaid

/// The basic kinds of file. ``GraphFormat`` has them all.
public enum InputFormat: String, Hashable, Sendable, CaseIterable {
    /// The JSON of SwiftFlow, React Flow, Svelte Flow, Vue Flow or KotlinFlow.
    case flow
    /// JSON Canvas.
    case canvas
    /// The node-link JSON of NetworkX and D3.
    case nodelink
    /// Graphviz's language.
    case dot
    /// A Mermaid flowchart.
    case mermaid
}

/// An editor that a flow can be converted for.
public enum FlowDialect: String, Hashable, Sendable, CaseIterable {
    case swiftflow, reactflow
}

/// How to read a file. By default everything is told from its content.
public struct ImportOptions: Hashable, Sendable {
    /// The headings of the two columns of a table that hold an edge's ends.
    public struct EndColumns: Hashable, Sendable {
        /// Where an edge starts.
        public var source: String
        /// Where it ends.
        public var target: String

        /// Names the columns.
        public init(source: String, target: String) {
            self.source = source
            self.target = target
        }
    }

    /// The file's format.
    public var graphFormat: GraphFormat?
    /// The basic format that is nearest to ``graphFormat``. Setting it sets that too.
    public var format: InputFormat? {
        get { graphFormat?.nearest }
        set { graphFormat = newValue.map(GraphFormat.init) }
    }
    /// Where the graph is in a JSON file that has several, as in `flows[2].data`.
    public var graphPath: String?
    /// The key or attribute of a node's label, as in `meta.caption`. It is looked for in `data`, then in the node.
    public var labelKey: String?
    /// Which nodes of a flow file are drawn as cards.
    public var cards: CardChoice = .auto
    /// The columns of a table that hold the ends, if they have none of the usual headings.
    public var endColumns: EndColumns?
    /// Whether the file's name ends in `.csv` or `.tsv`.
    package var isNamedAsTable: Bool = false
    package var mermaidDefaults: MermaidDefaults = MermaidDefaults()

    /// Creates options.
    public init(format: InputFormat? = nil, graphPath: String? = nil, labelKey: String? = nil) {
        self.format = format
        self.graphPath = graphPath
        self.labelKey = labelKey
    }
}
