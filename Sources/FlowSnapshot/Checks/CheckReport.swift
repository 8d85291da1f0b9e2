import FlowModel
import FlowRender

/// The faults of a document and of its drawing. It needs no reference picture.
///
///     let report = try CheckReport(document)
///     #expect(report.faults.isEmpty, "\(report)")
public struct CheckReport: Sendable, CustomStringConvertible {
    /// Something that a reader of the picture would call wrong.
    public struct Fault: Hashable, Sendable {
        /// What is wrong.
        public enum Kind: String, Hashable, Sendable, CaseIterable {
            /// An edge names a node that does not exist, or a handle that its node does not declare.
            case danglingEdge
            /// A node names a parent that does not exist.
            case missingParent
            /// Two nodes overlap, and neither is the other's group.
            case overlappingNodes
            /// A node sticks out of its group.
            case outsideGroup
            /// An edge runs through a node that is not one of its ends.
            case edgeThroughNode
            /// An edge's label covers a node, a group's title or another label.
            case labelClash
            /// A label was cut short to fit its node.
            case shortenedLabel
            /// Text has less contrast than 4.5:1.
            case poorContrast
            /// No installed font has a character of a label.
            case missingGlyph
        }

        /// The ``name`` of the fault of an edge whose handle is not one that its node declares.
        public static let unknownHandle: String = "unknownHandle"
        /// The ``name`` of the fault of an edge whose line runs over a cardinality, or over another edge's head.
        public static let lineClash: String = "lineClash"
        /// Every ``name`` that a fault can have.
        public static let names: [String] = Kind.allCases.map(\.rawValue) + [unknownHandle, lineClash]

        /// What is wrong.
        public let kind: Kind
        /// The kind's name, or ``unknownHandle`` or ``lineClash`` for those sorts of dangling edge and of clash.
        public let name: String
        /// The node or edge at fault.
        public let subject: Diagnostic.Subject
        /// A sentence that names the elements.
        public let message: String
    }

    /// The faults, by kind and then in the document's order. An element has at most one of each kind.
    public private(set) var faults: [Fault]
    /// The number of nodes drawn, with groups.
    public let nodeCount: Int
    /// The number of edges drawn.
    public let edgeCount: Int
    /// How often edges cross, or nil if they are so tangled that counting was given up.
    public let crossings: Int?
    /// The picture's size in pixels.
    public let size: FlowSize
    /// What a chart has, as in "4 slices". Nil for a diagram of nodes and edges.
    private let partsOfChart: String?
    /// What the document asks to show that could not be drawn.
    package let contentWarnings: [Diagnostic]

    /// Draws a document, after laying it out if it needs that, and checks the result.
    ///
    /// - Parameters:
    ///   - document: The flow.
    ///   - options: The theme, the font and the layout.
    ///   - ignored: The kinds of fault to leave out.
    ///   - appearance: What a node shows. By default that is read from its payload.
    /// - Throws: `FlowError` for a document that cannot be drawn at all.
    public init<NodeData, EdgeData>(
        _ document: SwiftFlowDocument<NodeData, EdgeData>, options: RenderOptions = RenderOptions(),
        ignoring ignored: Set<Fault.Kind> = [],
        appearance: (Node<NodeData>) -> NodeAppearance = NodeAppearance.init(of:)
    ) throws {
        try self.init(
            document, options: options, ignoring: ignored, appearance: appearance,
            edgeAppearance: EdgeAppearance.init(of:))
    }

    /// Checks a document with closures that say what each node and each edge shows.
    ///
    /// - Throws: `FlowError` for a document that cannot be drawn at all.
    public init<NodeData, EdgeData>(
        _ document: SwiftFlowDocument<NodeData, EdgeData>, options: RenderOptions = RenderOptions(),
        ignoring ignored: Set<Fault.Kind> = [], appearance: (Node<NodeData>) -> NodeAppearance,
        edgeAppearance: (Edge<EdgeData>) -> EdgeAppearance
    ) throws {
        let scene = try Scene(
            document, options: options, for: [.geometry], appearance: appearance, edgeAppearance: edgeAppearance)
        self.init(scene, of: document.withoutPayloads)
        faults.removeAll { ignored.contains($0.kind) }
    }

    /// Checks a diagram of any kind.
    package init(_ diagram: any Diagram, options: RenderOptions) throws {
        self.init(
            Scene(try Composition(diagram, options: options), for: [.geometry]),
            of: (diagram as? GraphDiagram)?.document)
    }

    /// - Parameter document: Nil for a diagram that cannot name what it does not have.
    package init(_ scene: Scene, of document: FlowDocument?) {
        let naming = Naming(
            scene.nodes.map { node in
                Naming.Entry(id: node.id, role: node.role, text: node.label?.text.nilIfEmpty ?? node.outsideLabel?.text)
                {
                    node.label?.content
                }
            })
        let drawing = DrawingChecks(scene, naming: naming)
        faults =
            (document.map { ReferenceChecks(document: $0, scene: scene, naming: naming).faults() } ?? [])
            + drawing.faults() + ChartChecks(scene).faults()
        contentWarnings = scene.contentWarnings
        let part = scene.kind.principalBox.noun
        let parts = scene.marks.count { $0.identity.role == part && $0.identity.name != nil }
        partsOfChart = scene.kind.isChart ? counted(parts, part) : nil
        nodeCount = scene.nodes.count
        edgeCount = scene.edges.count
        size = scene.size
        crossings = countCrossings(drawing.lines.map(\.points))
    }

    /// The report without the faults that have one of some names.
    public func ignoring(named names: Set<String>) -> CheckReport {
        var report = self
        report.faults.removeAll { names.contains($0.name) }
        return report
    }

    /// A line for each fault, and then ``summary``.
    public var description: String { (faults.map(\.message) + [summary]).joined(separator: "\n") }

    /// The figures on one line, as in "no faults; 6 nodes, 7 edges, 1 crossing, 420×300 px".
    public var summary: String {
        let ofGraph = [
            counted(nodeCount, "node"), counted(edgeCount, "edge"),
            crossings.map { counted($0, "crossing") } ?? "too many crossings to count",
        ]
        let figures = (partsOfChart.map { [$0] } ?? ofGraph) + ["\(size.text) px"]
        return (faults.isEmpty ? "no faults" : counted(faults.count, "fault")) + "; " + figures.joined(separator: ", ")
    }

}

extension CheckReport.Fault {
    init(_ kind: Kind, _ subject: Diagnostic.Subject, _ message: String) {
        self.init(kind: kind, name: kind.rawValue, subject: subject, message: message)
    }
}
