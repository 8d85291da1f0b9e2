import FlowLayout
import FlowModel

/// A diagram of any kind that has been measured and arranged. A scene or a flow document is made of it.
package struct Composition {
    let composer: any Composer

    /// - Throws: `FlowError` for a faulty diagram or options, or a font that cannot be read.
    package init(_ diagram: any Diagram, options: RenderOptions, monitor: LayoutMonitor? = nil, timer: StepTimer? = nil)
        throws
    {
        try self.init(monitor: monitor, timer: timer) {
            guard let composable = diagram as? any ComposableDiagram else {
                throw FlowError(.badInput, "this kind of diagram cannot be drawn")
            }
            return try composable.composer(options: options)
        }
    }

    init(monitor: LayoutMonitor?, timer: StepTimer? = nil, measuring: () throws -> any Composer) throws {
        var composer = try timer.time("measure", measuring)
        try timer.time("lay out") { try composer.arrange(monitor: monitor, timer: timer) }
        self.composer = composer
    }

    package var warnings: [Diagnostic] { composer.context.warnings }

    /// Each image that could be read as a `data:` address, by its source.
    package var imageAddresses: [String: String] { composer.context.labels.measurer.images.dataAddresses }

    /// The diagram with its places, and a warning if an editor's own edges will run through nodes.
    package func flowDocument(for editor: Editor? = nil) throws -> (document: FlowDocument, warning: Diagnostic?) {
        var (document, warning) = try composer.flowDocument(for: editor)
        if let look = composer.context.options.look {
            var preferences = document.picture.preferences ?? PicturePreferences()
            preferences.look = look
            document.picture.preferences = preferences
        }
        return (document, warning)
    }
}

extension GraphDiagram: ComposableDiagram {
    func composer(options: RenderOptions) throws -> any Composer {
        try composer(options: options) {
            NodeAppearance(of: document.nodes[$0])
        } edgeAppearance: {
            EdgeAppearance(of: document.edges[$0])
        }
    }

    /// A document that stores a sequence is composed as one. The closures take an index in the document.
    fileprivate func composer(
        options: RenderOptions, appearance: (Int) -> NodeAppearance, edgeAppearance: (Int) -> EdgeAppearance
    ) throws -> any Composer {
        if let sequence = try StyledSequence(document, appearance: appearance, edgeAppearance: edgeAppearance) {
            return try SequenceComposer(sequence, storedIn: document, options: options)
        }
        return try GraphComposer(self, options: options, appearance: appearance, edgeAppearance: edgeAppearance)
    }
}

extension SwiftFlowDocument {
    /// The composer of a user's own document, with closures that say what each node and each edge shows.
    func composer(
        options: RenderOptions, appearance: (Node<NodeData>) -> NodeAppearance,
        edgeAppearance: (Edge<EdgeData>) -> EdgeAppearance
    ) throws -> any Composer {
        try GraphDiagram(withoutPayloads).composer(options: options) {
            appearance(nodes[$0])
        } edgeAppearance: {
            edgeAppearance(edges[$0])
        }
    }
}
