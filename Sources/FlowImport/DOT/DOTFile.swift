import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

func readDOT(_ source: SourceText) throws -> Reading {
    let parser = try DOTParser(DOTLexer(source), source: source, settings: DOTSettings())
    var translator = DOTTranslator(parser, source: source)
    if parser.lexer.token != .end {
        translator.reading.warnings.add(
            "the file has more than one graph; only the first is drawn", at: parser.lexer.offset)
    }
    return try translator.translate()
}

/// Reads the graphs of a DOT file one after another.
package struct DOTFile {
    /// A graph in Graphviz's terms and in ours.
    package struct Entry {
        package let graph: DOTGraph
        package let flow: ImportedFlow
        package let engine: DOTEngine
        /// The id of the group for each cluster that is drawn, by subgraph.
        package let groupIDs: [Int: String]
        /// The id for each of the graph's edges. Those that `concentrate` merged into another have none.
        package let edgeIDs: [String?]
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
        let flow = try ImportedFlow(translator.translate(), of: file)
        var drawn = flow.document.edges.makeIterator()
        return Entry(
            graph: parser.graph, flow: flow, engine: translator.engine,
            groupIDs: translator.groupOfSubgraph.mapValues { flow.document.nodes[$0].id },
            edgeIDs: parser.graph.edges.indices.map { translator.mergedEdges.contains($0) ? nil : drawn.next()?.id })
    }
}
