import FlowImport
import FlowModel

extension GraphFormat {
    /// GraphML, with what yEd and Gephi add to it.
    public static let graphML: GraphFormat = GraphFormat(
        "graphml", extensions: ["graphml"], recognizes: { $0.isXML }, read: readXML)

    /// Gephi's own format.
    public static let gexf: GraphFormat = GraphFormat(
        "gexf", extensions: ["gexf"], recognizes: { $0.isXML }, read: readXML)

    /// Any graph that can be read as JSON, written as YAML, such as an application of Dify.
    public static let yaml: GraphFormat = GraphFormat(
        "yaml", extensions: ["yaml", "yml"], nearest: .flow, isTakenFromFolders: false, recognizes: { $0.isYAML },
        read: { try readJSON(translated: YAMLTranslator.translating($0), from: .yaml, options: $1) })

    /// Every format that FlowPress reads.
    ///
    ///     let flow = try ImportedFlow(Data(contentsOf: url), among: GraphFormat.all)
    public static let all: [GraphFormat] = [.graphML, .gexf] + builtIn + [.yaml]
}

/// The root element tells the two languages apart.
private func readXML(_ source: SourceText, options: ImportOptions) throws -> Reading {
    let document = try XMLDocument(source)
    var reading =
        switch document.root.name {
        case "graphml":
            try GraphMLReader.graph(in: document.root, source: source).reading(as: .graphML, options: options)
        case "gexf": try GEXFReader.graph(in: document.root, source: source).reading(as: .gexf, options: options)
        case "mxfile", "mxGraphModel":
            throw source.error("this is a diagram of draw.io, which is not read", at: document.root.offset)
        case "definitions" where document.root.attributes.contains(where: { $0.value.contains("BPMN") }):
            throw source.error("this is a process in BPMN, which is not read", at: document.root.offset)
        case let name:
            throw source.error(
                "of XML, only GraphML and GEXF are read; this file's root is \(name.quoted)", at: document.root.offset)
        }
    reading.declaresEncoding = document.declaresLatin1
    return reading
}
