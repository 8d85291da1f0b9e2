import FlowModel
import FlowReading

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// The typed diagram in a file of any format. ``ImportedFlow`` shows it to users as a flow document.
package struct ImportedDiagram: Sendable {
    package let file: DiagramFile
    package let format: GraphFormat
    /// Nil unless a layout can be written into the file.
    let storage: Reading.Storage?

    /// Reads a file's contents in the format that the options name, or else in the first of `formats` that it fits.
    package init(_ data: Data, among formats: [GraphFormat], options: ImportOptions) throws {
        let decoded = try DecodedFile(data)
        let isTable = options.graphFormat == nil && EdgeTable.isMeant(by: options, in: decoded.source)
        let guess = try isTable ? .csv : options.graphFormat ?? Opening(decoded.source).format(among: formats)
        switch guess.reader {
        case .language(let parse):
            file = DiagramFile(try parse(decoded.source, options), in: decoded.source, encodingWarning: decoded.warning)
            format = guess
            storage = nil
        case .graph(let read):
            var reading = try read(decoded.source, options)
            let source = reading.translation ?? decoded.source
            var graph = GraphDiagram(nodeOffsets: reading.nodeOffsets, edgeOffsets: reading.edgeOffsets)
            swap(&graph.document, &reading.document)
            try graph.complete(in: source)
            file = DiagramFile(
                ParsedDiagram(graph, warnings: reading.warnings, declaresEncoding: reading.declaresEncoding),
                in: source,
                encodingWarning: decoded.warning)
            format = reading.format
            storage = reading.storage
        }
    }
}

extension ImportedDiagram {
    /// The file with the places of a layout and every other byte as it was, or flow JSON if it cannot hold them.
    ///
    /// With `asJSON`, any file that is not JSON comes out as flow JSON.
    package func writingBack(_ laidOut: FlowDocument, asJSON: Bool = false) throws -> Data {
        if asJSON, case .translated = storage { return FlowWriter(.swiftflow).data(for: laidOut) }
        guard let storage, let original = (file.diagram as? GraphDiagram)?.flowDocument else {
            return FlowWriter(.swiftflow).data(for: laidOut)
        }
        guard laidOut.nodes.elementsEqual(original.nodes, by: { $0.id == $1.id }),
            laidOut.edges.elementsEqual(original.edges, by: { $0.id == $1.id })
        else {
            throw FlowError(.usage, "only a document with the file's own nodes and edges can be written back into it")
        }
        let patch: JSONPatch
        switch storage {
        case .flow(let graph): patch = try layoutPatch(from: original, to: laidOut, in: graph, format: format.nearest)
        case .foreign(let objects): patch = try objects.patch(from: original, to: laidOut, in: file.source)
        case .translated(let graph, let file):
            return file.original.encodedLikeOriginal(try file.bytes(placing: laidOut, readFrom: graph))
        }
        return file.source.encodedLikeOriginal(patch.applied())
    }

    /// A document of this file as an editor opens it, with a warning for each kind of thing that it will not show.
    package func converting(_ document: FlowDocument, to dialect: FlowDialect) throws -> (
        data: Data, warnings: [Diagnostic]
    ) {
        let conversion = try Conversion(document, from: format, to: dialect)
        return (FlowWriter(dialect).data(for: conversion.document), file.locate(conversion.warnings))
    }
}
