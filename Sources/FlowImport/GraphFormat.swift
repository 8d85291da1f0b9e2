import FlowDOT
import FlowMermaid
import FlowModel
import FlowReading

/// A kind of file that holds a graph. `FlowInterchange` adds those that need XML or YAML.
public struct GraphFormat: Hashable, Sendable {
    enum Reader {
        /// A language in which diagrams are written.
        case language(@Sendable (SourceText, ImportOptions) throws -> ParsedDiagram)
        /// What an editor or another tool saves of a graph.
        case graph(@Sendable (SourceText, ImportOptions) throws -> Reading)
    }

    /// The name that `--from` takes.
    public let name: String
    /// The extensions that its files usually have.
    public let extensions: [String]
    /// The basic format that is nearest to it.
    public let nearest: InputFormat
    /// Whether its extensions are mostly those of graphs, so that a folder run takes such files unasked.
    package let isTakenFromFolders: Bool
    let recognizes: @Sendable (Opening) -> Bool
    let reader: Reader

    package init(
        _ name: String, extensions: [String], nearest: InputFormat = .nodelink, isTakenFromFolders: Bool = true,
        recognizes: @escaping @Sendable (Opening) -> Bool,
        read: @escaping @Sendable (SourceText, ImportOptions) throws -> Reading
    ) {
        self.init(
            name, extensions: extensions, nearest: nearest, isTakenFromFolders: isTakenFromFolders,
            recognizes: recognizes, reader: .graph(read))
    }

    private init(
        _ name: String, extensions: [String], nearest: InputFormat, isTakenFromFolders: Bool = true,
        recognizes: @escaping @Sendable (Opening) -> Bool, reader: Reader
    ) {
        self.name = name
        self.extensions = extensions
        self.nearest = nearest
        self.isTakenFromFolders = isTakenFromFolders
        self.recognizes = recognizes
        self.reader = reader
    }

    /// The format that a basic one stands for.
    public init(_ format: InputFormat) {
        self =
            switch format {
            case .flow: .flow
            case .canvas: .canvas
            case .nodelink: .nodeLink
            case .dot: .dot
            case .mermaid: .mermaid
            }
    }

    /// Compares names.
    public static func == (a: Self, b: Self) -> Bool { a.name == b.name }

    /// Hashes the name.
    public func hash(into hasher: inout Hasher) { hasher.combine(name) }
}

extension GraphFormat {
    /// The JSON of SwiftFlow, React Flow, Svelte Flow, Vue Flow or KotlinFlow.
    public static let flow: GraphFormat = json("flow", extensions: ["json", "flow"], nearest: .flow)
    /// JSON Canvas.
    public static let canvas: GraphFormat = json("canvas", extensions: ["canvas"], nearest: .canvas)
    /// The node-link JSON of NetworkX and D3.
    public static let nodeLink: GraphFormat = json("nodelink", nearest: .nodelink)
    /// The elements of Cytoscape.js, with or without a style sheet.
    public static let cytoscape: GraphFormat = json("cytoscape", extensions: ["json", "cyjs"], nearest: .nodelink)
    /// The JSON of the Eclipse Layout Kernel, before or after its layout.
    public static let elk: GraphFormat = json("elk", nearest: .flow)
    /// A workflow of n8n.
    public static let n8n: GraphFormat = json("n8n", nearest: .flow)
    /// A workflow of ComfyUI.
    public static let comfyUI: GraphFormat = json("comfyui", nearest: .flow)

    /// Graphviz's language.
    public static let dot: GraphFormat = GraphFormat(
        "dot", extensions: ["dot", "gv"], nearest: .dot, recognizes: { $0.isDOT },
        reader: .language { source, _ in try readDOT(source) })

    /// A diagram in Mermaid's language.
    public static let mermaid: GraphFormat = GraphFormat(
        "mermaid", extensions: ["mmd", "mermaid"], nearest: .mermaid, recognizes: { $0.isMermaid },
        reader: .language { try readMermaid($0, defaults: $1.mermaidDefaults) })

    /// The Graph Modelling Language.
    public static let gml: GraphFormat = GraphFormat(
        "gml", extensions: ["gml"], recognizes: { $0.isGML }, read: readGML)

    /// A table with one edge in each row, between commas, tabs, semicolons or bars.
    public static let csv: GraphFormat = GraphFormat(
        "csv", extensions: ["csv", "tsv"], isTakenFromFolders: false, recognizes: { EdgeTable.recognizes($0.source) },
        read: EdgeTable.read)

    /// The formats that need no C library, in the order in which a file is tried against them.
    public static let builtIn: [GraphFormat] = [
        .flow, .canvas, .nodeLink, .cytoscape, .elk, .n8n, .comfyUI, .gml, .dot, .mermaid, .csv,
    ]

    /// All JSON starts alike, so its one reader tells the kinds apart.
    private static func json(_ name: String, extensions: [String] = ["json"], nearest: InputFormat) -> GraphFormat {
        GraphFormat(name, extensions: extensions, nearest: nearest, recognizes: { $0.isJSON }, read: readJSON)
    }
}
