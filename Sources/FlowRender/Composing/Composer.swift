import FlowLayout
import FlowModel

/// Measures, lays out and styles one kind of diagram.
protocol Composer {
    var context: ComposingContext { get }

    /// Lays the diagram out, or leaves it where its file has it, as the options say.
    mutating func arrange(monitor: LayoutMonitor?, timer: StepTimer?) throws

    /// The size of each node and label, in the order of the diagram's flow document.
    var metrics: DocumentMetrics { get }

    /// Its boxes and lines at their places.
    func arrangement() -> any Arrangement

    /// The diagram with those places, as a flow document. With an editor, it is fitted to what that one draws.
    func flowDocument(for editor: Editor?) throws -> (document: FlowDocument, warning: Diagnostic?)
}

/// A diagram that has a composer. Each kind adopts this beside its own.
protocol ComposableDiagram: Diagram {
    func composer(options: RenderOptions) throws -> any Composer
}

/// An editor that knows nothing of FlowPress.
package struct Editor: Sendable {
    let name: String
    let curves: CurveStyle

    package static let swiftFlow: Editor = Editor(name: "SwiftFlow", curves: .swiftflow)
    package static let reactFlow: Editor = Editor(name: "React Flow", curves: .reactflow)
}
