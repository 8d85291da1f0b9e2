import FlowModel
import FlowReading

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

package func readDOT(_ source: SourceText) throws -> ParsedDiagram {
    let parser = try DOTParser(DOTLexer(source), source: source, settings: DOTSettings())
    var translator = DOTTranslator(parser, source: source)
    if parser.lexer.token != .end {
        translator.warnings.add(
            "the file has more than one graph; only the first is drawn", at: parser.lexer.offset)
    }
    return try translator.translate()
}

/// Reads the graphs of a DOT file one after another.
package struct DOTFile {
    /// A cluster, a node or an edge, by its index among the graph's subgraphs, nodes or edges.
    package enum Element: Hashable, Sendable {
        case cluster(Int)
        case node(Int)
        case edge(Int)
    }

    /// A graph in Graphviz's terms and in ours.
    package struct Entry {
        package let graph: DOTGraph
        package let diagram: GraphDiagram
        package let file: DiagramFile
        package let engine: DOTEngine
        /// What each of the diagram's nodes stands for, and each of its edges.
        package let nodeOrigins: [Element]
        package let edgeOrigins: [Element]
    }

    private let file: DecodedFile
    private let settings: DOTSettings
    private var lexer: DOTLexer

    package init(_ data: Data, settings: DOTSettings) throws {
        file = try DecodedFile(data)
        self.settings = settings
        lexer = try DOTLexer(file.source)
    }

    package mutating func next() throws -> Entry? {
        guard lexer.token != .end else { return nil }
        let parser = try DOTParser(lexer, source: file.source, settings: settings)
        lexer = parser.lexer
        var translator = DOTTranslator(parser, source: file.source)
        let parsed = try translator.translate()
        let merged = translator.mergedEdges
        return Entry(
            graph: parser.graph, diagram: translator.diagram,
            file: DiagramFile(parsed, in: file.source, encodingWarning: file.warning), engine: translator.engine,
            nodeOrigins: translator.nodeOrigins,
            edgeOrigins: parser.graph.edges.indices.filter { !merged.contains($0) }.map(Element.edge))
    }

    /// Whether what follows the word `graph` is DOT, and not Mermaid or GML.
    package static func opensGraphBody(_ source: SourceText, at offset: Int) -> Bool {
        DOTLexer.opensGraphBody(source, at: offset)
    }
}
