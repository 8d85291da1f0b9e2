import FlowImport
import FlowInterchange
import FlowLayout
import FlowModel
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Takes a graph in any format that FlowPress reads to a picture, in one call.
///
///     let svg = try Pipeline().render(Data("digraph { a -> b }".utf8), as: .svg).value
///
/// Many threads may use one pipeline at once. Its errors and warnings carry their line in the input.
public struct Pipeline: Sendable {
    /// A result, and what was wrong on the way to it.
    public struct Output<Value: Sendable>: Sendable {
        /// The result.
        public let value: Value
        /// What was wrong, but did not stop the work.
        public let warnings: [Diagnostic]
    }

    /// How the input is read.
    public var importOptions: ImportOptions
    /// How the graph is laid out and drawn.
    public var renderOptions: RenderOptions
    /// Whether the first warning is thrown as an error.
    public var isStrict: Bool
    /// The folders of SVG icons and the Iconify JSON files in which a diagram's icons are looked for, in this order.
    public var iconPaths: [String] = []
    /// Whether a layout comes out as JSON even if the file's own language could hold it.
    package var writesJSON: Bool = false
    package var timer: StepTimer?
    /// The folders that images may be read from, beside each input's own. Nil leaves that to the options' loader.
    package var imageFolders: [String]?

    /// Creates a pipeline.
    public init(
        importOptions: ImportOptions = ImportOptions(), renderOptions: RenderOptions = RenderOptions(),
        isStrict: Bool = false
    ) {
        self.importOptions = importOptions
        self.renderOptions = renderOptions
        self.isStrict = isStrict
    }

    /// Draws a graph, after laying it out if it needs that.
    ///
    /// - Throws: `FlowError` for faulty input or options.
    public func render(_ input: Data, as format: PictureFormat, monitor: LayoutMonitor? = nil) throws -> Output<Data> {
        let scene = try scene(of: input, for: [format], monitor: monitor)
        return Output(value: try paint(scene.value, as: format), warnings: scene.warnings)
    }

    /// The finished drawing of a graph, which can be examined or written in several formats.
    ///
    /// - Throws: `FlowError` for faulty input or options.
    public func scene(of input: Data, monitor: LayoutMonitor? = nil) throws -> Output<Scene> {
        try scene(of: input, for: [.geometry, .svg, .webSVG], monitor: monitor)
    }

    /// The same file with new positions and routes. A file that is neither JSON nor Dify's comes out as flow JSON.
    ///
    /// A document that has positions keeps them, unless the options' `layoutMode` is `.always`.
    ///
    /// - Throws: `FlowError` for faulty input or options.
    public func layOut(_ input: Data, monitor: LayoutMonitor? = nil) throws -> Output<Data> {
        try reading(input) { imported in
            let composition = try compose(imported.file.diagram, monitor: monitor)
            var document = try composition.flowDocument().document
            document.embedImages(composition.imageAddresses)
            return (
                try timer.time("write back") { try imported.writingBack(document, asJSON: writesJSON) },
                composition.warnings
            )
        }
    }

    /// The graph as an editor saves it, after laying it out if it needs that: for SwiftFlow, by default to the right.
    ///
    /// - Throws: `FlowError` for faulty input or options.
    public func convert(_ input: Data, to dialect: FlowDialect, monitor: LayoutMonitor? = nil) throws -> Output<Data> {
        try reading(input) { imported in
            var diagram = imported.file.diagram
            // SwiftFlow's own handles are always on the left and the right.
            if dialect == .swiftflow, var graph = diagram as? GraphDiagram,
                renderOptions.layoutMode == .always || graph.document.needsLayout
            {
                graph.document.direction = renderOptions.layout.direction ?? .right
                diagram = graph
            }
            let composition = try compose(diagram, monitor: monitor)
            var (document, warning) = try composition.flowDocument(for: dialect == .swiftflow ? .swiftFlow : .reactFlow)
            document.embedImages(composition.imageAddresses)
            let (data, warnings) = try timer.time("convert") { try imported.converting(document, to: dialect) }
            return (data, composition.warnings + warnings + [warning].compactMap { $0 })
        }
    }

    /// A scene that serves only the given formats.
    func scene(of input: Data, for formats: [PictureFormat], monitor: LayoutMonitor?) throws -> Output<Scene> {
        try reading(input) { imported in
            let composition = try compose(imported.file.diagram, monitor: monitor)
            let scene = timer.time("resolve") { Scene(composition, for: formats) }
            return (scene, scene.warnings(for: [.png, .pdf].first(where: formats.contains) ?? .svg))
        }
    }

    /// The scene of a file, and the file as it was read.
    package func sceneAndFile(of input: Data) throws -> Output<(scene: Scene, file: ImportedDiagram)> {
        try reading(input) { imported in
            let scene = Scene(try compose(imported.file.diagram, monitor: nil), for: [.geometry, .svg, .webSVG])
            return ((scene, imported), scene.warnings)
        }
    }

    /// Lays out for a page's column, unless one has been named.
    package mutating func aim(atColumn width: Double) {
        renderOptions.usualMaxWidth = renderOptions.usualMaxWidth ?? width
        renderOptions.mayBeShrunk = true
    }

    package func format(of input: Data) throws -> GraphFormat {
        try ImportedDiagram(input, among: GraphFormat.all, options: importOptions).format
    }

    /// - Throws: The warning as an error, if the pipeline is strict.
    package func warningOfReplacedInput(by format: String) throws -> Diagnostic {
        let message = "the output is the input itself, which is replaced by a file of another format (\(format))"
        guard !isStrict else { throw FlowError(.badInput, message) }
        return Diagnostic(.warning, message)
    }

    func paint(_ scene: Scene, as format: PictureFormat) throws -> Data {
        try timer.time("paint \(format.rawValue)") { try scene.data(as: format) }
    }

    private func compose(_ diagram: any Diagram, monitor: LayoutMonitor?) throws -> Composition {
        try Composition(diagram, options: drawingOptions, monitor: monitor, timer: timer)
    }

    /// Reads the input, and gives the messages of the later steps their place in it.
    package func reading<Value>(
        _ input: Data, then work: (ImportedDiagram) throws -> (Value, [Diagnostic])
    ) throws -> Output<Value> {
        let imported = try timer.time("read") {
            try ImportedDiagram(input, among: GraphFormat.all, options: importOptions)
        }
        let output: Output<Value>
        do {
            let (value, warnings) = try work(imported)
            output = Output(value: value, warnings: imported.file.warnings + imported.file.locate(warnings))
        } catch var error as FlowError {
            error.diagnostic = imported.file.locate([error.diagnostic]).first ?? error.diagnostic
            throw error
        }
        if isStrict, let first = output.warnings.first {
            let rest = output.warnings.count > 1 ? " (and \(output.warnings.count - 1) more)" : ""
            throw FlowError(.badInput, first.message + rest, subject: first.subject, location: first.location)
        }
        return output
    }
}
