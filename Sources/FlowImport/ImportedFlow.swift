import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// A graph read from a file of any supported format, which remembers where in the file each part came from.
///
///     let flow = try ImportedFlow(Data(contentsOf: url))
///     for warning in flow.warnings { print(warning) }
///     let forTheWeb = try flow.converted(to: .reactflow).data
public struct ImportedFlow: Sendable {
    /// The graph, with each node's label in `data.label` or as a bare string, and every edge with an id of its own.
    public var document: FlowDocument
    /// What was guessed or ignored.
    public var warnings: [Diagnostic]
    /// The format that the file was read as.
    public var graphFormat: GraphFormat { reading.format }
    /// The basic format that is nearest to ``graphFormat``.
    public let format: InputFormat

    /// That of ``document`` as it was read.
    package let hierarchy: Hierarchy
    private let source: SourceText
    private let reading: Reading

    /// Reads a file's contents, in UTF-8 or UTF-16, in any of the formats of ``GraphFormat/builtIn``.
    ///
    /// - Throws: `FlowError`, with the place of the fault, for input that is malformed or past a limit.
    public init(_ data: Data, options: ImportOptions = .init()) throws {
        try self.init(data, among: GraphFormat.builtIn, options: options)
    }

    /// Reads a file's contents in the format that the options name, or else in the first of `formats` that it fits.
    ///
    /// - Throws: `FlowError`, with the place of the fault, for input that is malformed or past a limit.
    public init(_ data: Data, among formats: [GraphFormat], options: ImportOptions = .init()) throws {
        let file = try DecodedFile(data)
        let format = try options.graphFormat ?? Opening(file.source).format(among: formats)
        try self.init(format.read(file.source, options), of: file)
    }

    init(_ unfinished: consuming Reading, of file: DecodedFile) throws {
        var reading = unfinished
        let source = reading.translation ?? file.source
        assignMissingIDs(&reading.document.edges)
        hierarchy = try Hierarchy(reading.document.nodes) { source.location(at: reading.nodeOffsets[$0]) }

        self.source = source
        self.reading = reading
        document = reading.document
        format = reading.format.nearest
        warnings = reading.warnings.diagnostics(in: source)
        if let warning = file.warning, !reading.declaresEncoding { warnings.insert(warning, at: 0) }
    }

    /// Gives each diagnostic that has a subject and no location the place where its node or edge is in the file.
    public func locate(_ diagnostics: [Diagnostic]) -> [Diagnostic] {
        let wanted = Set(diagnostics.lazy.filter { $0.location == nil }.compactMap(\.subject))
        guard !wanted.isEmpty else { return diagnostics }
        let nodes = zip(reading.document.nodes.lazy.map { Diagnostic.Subject.node($0.id) }, reading.nodeOffsets)
        let edges = zip(reading.document.edges.lazy.map { Diagnostic.Subject.edge($0.id) }, reading.edgeOffsets)
        let found = nodes.filter { wanted.contains($0.0) } + edges.filter { wanted.contains($0.0) }
        let locations = Dictionary(zip(found.map(\.0), source.locations(at: found.map(\.1)))) { first, _ in first }
        return diagnostics.map { diagnostic in
            var located = diagnostic
            located.location = diagnostic.location ?? diagnostic.subject.flatMap { locations[$0] }
            return located
        }
    }

    /// The file with the positions, sizes, sides and routes of a layout, and every other byte as it was.
    ///
    /// A file that is not JSON comes out as flow JSON.
    ///
    /// - Parameter laidOut: ``document`` after a layout, with the same nodes and edges in the same order.
    /// - Throws: `FlowError` if `laidOut` has other nodes or edges.
    public func writingBack(_ laidOut: FlowDocument) throws -> Data {
        guard let storage = reading.storage else { return FlowWriter(.swiftflow).data(for: laidOut) }
        let original = reading.document
        guard laidOut.nodes.elementsEqual(original.nodes, by: { $0.id == $1.id }),
            laidOut.edges.elementsEqual(original.edges, by: { $0.id == $1.id })
        else {
            throw FlowError(.usage, "only a document with the file's own nodes and edges can be written back into it")
        }
        let patch =
            switch storage {
            case .flow(let graph): try layoutPatch(from: original, to: laidOut, in: graph, format: format)
            case .foreign(let objects): try objects.patch(from: original, to: laidOut, in: source)
            }
        return source.encodedLikeOriginal(patch.applied())
    }

    /// ``document`` as JSON that an editor opens, with a warning for each kind of thing that it will not show.
    ///
    /// Both editors need positions: lay the document out first, or nodes that have none are put at the origin.
    public func converted(to dialect: FlowDialect) throws -> (data: Data, warnings: [Diagnostic]) {
        let conversion = try Conversion(document, from: graphFormat, to: dialect)
        return (FlowWriter(dialect).data(for: conversion.document), locate(conversion.warnings))
    }
}
