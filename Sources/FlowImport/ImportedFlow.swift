import FlowModel
import FlowReading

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
    public var graphFormat: GraphFormat { imported.format }
    /// The basic format that is nearest to ``graphFormat``.
    public let format: InputFormat

    private let imported: ImportedDiagram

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
        try self.init(ImportedDiagram(data, among: formats, options: options))
    }

    package init(_ imported: ImportedDiagram) throws {
        self.imported = imported
        document = try imported.file.diagram.flowDocument
        format = imported.format.nearest
        warnings = imported.file.warnings
    }

    /// Gives each diagnostic that has a subject and no location the place where its node or edge is in the file.
    public func locate(_ diagnostics: [Diagnostic]) -> [Diagnostic] {
        imported.file.locate(diagnostics)
    }

    /// The file with the positions, sizes, sides and routes of a layout, and every other byte as it was.
    ///
    /// Dify's YAML takes only positions and the sizes of groups. Any other file that is not JSON comes out as flow JSON.
    ///
    /// - Parameter laidOut: ``document`` after a layout, with the same nodes and edges in the same order.
    /// - Throws: `FlowError` if `laidOut` has other nodes or edges.
    public func writingBack(_ laidOut: FlowDocument) throws -> Data {
        try imported.writingBack(laidOut)
    }

    /// ``document`` as JSON that an editor opens, with a warning for each kind of thing that it will not show.
    ///
    /// Both editors need positions: lay the document out first, or nodes that have none are put at the origin.
    public func converted(to dialect: FlowDialect) throws -> (data: Data, warnings: [Diagnostic]) {
        try imported.converting(document, to: dialect)
    }
}
