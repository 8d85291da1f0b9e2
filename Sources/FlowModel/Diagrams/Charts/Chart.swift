/// A diagram that has no nodes and edges, such as a pie or a Gantt chart.
package protocol Chart: Diagram {
    static var kind: DiagramKind { get }
    var basis: ChartBasis { get set }
}

/// What all charts have.
package struct ChartBasis: Sendable {
    package var picture: PictureInfo = PictureInfo()
    /// The colours that the file gives its series, slices, sections or branches, by their numbers.
    package var colors: [Int: FlowColor] = [:]
    /// Where in the source each item starts.
    package var offsets: [(subject: Diagnostic.Subject, offset: Int)] = []

    package init() {}
}

/// Something that a chart names. Its id follows from its words, so that it stays when others come and go.
package struct ChartItem: Sendable {
    package let id: String
    package var label: FlowContent

    package init(id: String, label: FlowContent) {
        self.id = id
        self.label = label
    }

    package var name: String { label.plainText.onOneLine }
}

extension Chart {
    package var picture: PictureInfo {
        get { basis.picture }
        set { basis.picture = newValue }
    }

    package var offsets: [(subject: Diagnostic.Subject, offset: Int)] { basis.offsets }

    package var flowDocument: FlowDocument {
        get throws {
            throw FlowError(
                .badInput,
                "this \(Self.kind.noun) has no nodes and edges, so it can be drawn, but not laid out or converted")
        }
    }
}

extension DiagramKind {
    package static let pie: DiagramKind = chart("pie", "Pie chart", of: "slice")
    package static let xyChart: DiagramKind = chart("xychart", "XY chart", noun: "XY chart", of: "value")
    package static let quadrant: DiagramKind = chart("quadrant", "Quadrant chart", of: "point")
    package static let gantt: DiagramKind = chart("gantt", "Gantt chart", noun: "Gantt chart", of: "task")
    package static let gitGraph: DiagramKind = chart("gitGraph", "Git graph", of: "commit")
    package static let timeline: DiagramKind = chart("timeline", "Timeline", of: "period")
    package static let journey: DiagramKind = chart("journey", "Journey", of: "task")
    package static let packet: DiagramKind = chart("packet", "Packet", of: "field")

    static let charts: [DiagramKind] = [pie, xyChart, quadrant, gantt, gitGraph, timeline, journey, packet]

    package var isChart: Bool { Self.charts.contains(self) }

    private static func chart(_ name: String, _ title: String, noun: String? = nil, of part: String) -> DiagramKind {
        DiagramKind(
            name: name, title: title, noun: noun ?? title.lowercased(), principalBox: PartRole(part, .principal),
            principalLine: .edge, otherRoles: [], isOrdered: false)
    }
}
