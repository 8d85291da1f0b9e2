import FlowModel

/// What was drawn and where: the record behind the geometry format. `Geometry+Keys.swift` has its keys.
package struct Geometry: Sendable {
    package struct Label: Hashable, Sendable {
        package var text: String = ""
        package var frame: FlowRect = .zero
        package var fontSize: Double?
        package var isBold: Bool = false
        package var isItalic: Bool = false
        package var family: FontKind = .sans
        package var alignment: LabelAlignment = .center
        package var color: FlowColor?
        package var backdrop: FlowColor?
        /// What is left of a text that was shortened.
        package var shown: String?
        /// Nil if the text says it all. An image is recorded by what it holds, and not by where it was.
        package var content: FlowContent?
        package var headerFill: FlowColor?
    }

    package struct Port: Hashable, Sendable {
        package var id: String = ""
        package var point: XYPosition = .zero
        package var role: NodeHandle.Role?
    }

    package struct Head: Hashable, Sendable {
        /// The name of a `MarkerShape`, or else of a `MarkerType`.
        package var type: String = ""
        /// The name of a `FlowHead`.
        package var head: String?
        package var width: Double = 0
        package var height: Double = 0
        /// Nil for its line's colour.
        package var color: FlowColor?
    }

    /// What boxes and lines have alike.
    package struct Common: Hashable, Sendable {
        package var id: String = ""
        package var role: PartRole
        package var colors: ColorList?
        package var stroke: FlowColor?
        package var strokeWidth: Double?
        package var dash: [Double] = []
        package var zIndex: Int = 0
        package var href: String?
        package var tooltip: String?
        package var label: Label?
    }

    @dynamicMemberLookup
    package struct Box: Hashable, Sendable {
        package var common: Common = Common(role: .node)
        package var parentId: String?
        package var frame: FlowRect = .zero
        package var shape: NodeShape = .rounded
        /// The name of its shape, if that is none of the basic ones.
        package var exactShape: String?
        package var outlines: Int = 1
        package var polygon: JSONValue?
        package var radius: Double?
        package var fill: FlowColor?
        package var selection: FlowColor?
        /// The number of lines in each cell of a table.
        package var rowLines: [Int] = []
        package var ports: [Port] = []
        package var outsideLabel: Label?

        package subscript<Member>(dynamicMember member: KeyPath<Common, Member>) -> Member { common[keyPath: member] }
    }

    @dynamicMemberLookup
    package struct Line: Hashable, Sendable {
        package var common: Common = Common(role: .edge)
        package var source: String = ""
        package var target: String = ""
        package var sourceHandle: String?
        package var targetHandle: String?
        package var path: FlowPath = FlowPath(start: .zero)
        /// The colours of lines that run side by side, with spaces between them.
        package var strands: String?
        package var isAnimated: Bool = false
        package var markerStart: Head?
        package var markerEnd: Head?
        package var startLabel: Label?
        package var endLabel: Label?

        package subscript<Member>(dynamicMember member: KeyPath<Common, Member>) -> Member { common[keyPath: member] }
    }

    /// An edge that names a node which does not exist.
    package struct DanglingEdge: Hashable, Sendable {
        package var source: String = ""
        package var target: String = ""
    }

    package static let currentVersion: Int = 1
    /// Rises when the format gains keys, so that a comparison knows what an older file could not hold.
    static let currentRevision: Int = 3

    /// The versions of the snapshot format and of the layout, which only a recorded snapshot has.
    package var snapshotVersion: Int?
    package var layoutVersion: Int?
    var version: Int = Self.currentVersion
    package var revision: Int = 1
    package var size: FlowSize = .zero
    package var viewport: Viewport = .identity
    package var background: FlowColor = .white
    package var pattern: RenderOptions.Pattern = .none
    package var font: String?
    package var kind: DiagramKind = .graph
    package var title: String?
    package var description: String?
    package var heading: Label?
    package var nodes: [Box] = []
    package var edges: [Line] = []
    package var marks: [Mark] = []
    package var danglingEdges: [DanglingEdge] = []

    /// Holds every node, line, label and mark.
    package var bounds: FlowRect? {
        let labels = edges.flatMap { [$0.label, $0.startLabel, $0.endLabel] } + nodes.map(\.outsideLabel) + [heading]
        return FlowRect(
            enclosing: [
                nodes.map(\.frame), edges.map(\.path.bounds), labels.compactMap { $0?.frame }, marks.map(\.frame),
            ].joined())
    }
}
