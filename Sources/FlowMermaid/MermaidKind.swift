import FlowModel
import FlowReading

/// One of Mermaid's kinds of diagram. A new kind is a parser in a folder of its own, and a row of ``all``.
package struct MermaidKind: Sendable, Equatable {
    /// The name of its section in Mermaid's configuration.
    let section: String
    /// The words that start it, in lower case.
    let firstWords: [String]
    /// Whether Mermaid takes its keywords in any case.
    var ignoresCase: Bool = true
    /// Whether `#` and a single `%` start a comment, as `%%` always does.
    var hasShortComments: Bool = false
    /// Whether a node's shape says what it does, as a diamond says that it decides.
    var hasRoles: Bool = false
    /// Whether a dense or hand-drawn diagram gets curves. Cardinalities and crow's feet need square edges.
    var mayCurve: Bool = false
    /// The ems at which labels wrap, if that is sooner than usual.
    var measure: Double?
    /// The direction of a closed group that states none, from that of its surroundings.
    var groupDirection: @Sendable (FlowDirection) -> FlowDirection = { $0 }
    let parse: @Sendable (inout MermaidParser) throws -> any Diagram

    static let flowchart: MermaidKind = MermaidKind(
        section: "flowchart", firstWords: ["flowchart", "graph", "flowchart-elk", "flowchart-v2"], ignoresCase: false,
        hasRoles: true, mayCurve: true, groupDirection: { $0 == .down ? .right : .down },
        parse: { try $0.parseFlowchart() })
    static let swimlane: MermaidKind = MermaidKind(
        section: "swimlane", firstWords: ["swimlane", "swimlane-beta"], ignoresCase: false, hasRoles: true,
        parse: { try $0.parseSwimlanes() })
    static let sequence: MermaidKind = MermaidKind(
        section: "sequence", firstWords: ["sequencediagram"], hasShortComments: true, parse: SequenceParser.read)
    static let state: MermaidKind = MermaidKind(
        section: "state", firstWords: ["statediagram", "statediagram-v2"], hasShortComments: true, hasRoles: true,
        mayCurve: true,
        groupDirection: { _ in .down }, parse: StateParser.read)
    static let `class`: MermaidKind = MermaidKind(
        section: "class", firstWords: ["classdiagram", "classdiagram-v2"], ignoresCase: false, parse: ClassParser.read)
    static let entityRelationship: MermaidKind = MermaidKind(
        section: "er", firstWords: ["erdiagram"], parse: EntityParser.read)

    static let all: [MermaidKind] = [
        .flowchart, .sequence, .state, .class, .entityRelationship,
        .swimlane,
        MermaidKind(
            section: "c4", firstWords: ["c4context", "c4container", "c4component", "c4dynamic", "c4deployment"],
            measure: 15,
            parse: C4Parser.read),
        MermaidKind(section: "mindmap", firstWords: ["mindmap"], parse: MindMapParser.read),
        MermaidKind(
            section: "block", firstWords: ["block", "block-beta"], ignoresCase: false, parse: BlockParser.read),
        MermaidKind(
            section: "architecture", firstWords: ["architecture", "architecture-beta"], ignoresCase: false, measure: 9,
            parse: ArchitectureParser.read),
        MermaidKind(section: "pie", firstWords: ["pie"], parse: { try $0.parsePie() }),
        MermaidKind(section: "xyChart", firstWords: ["xychart", "xychart-beta"], parse: { try $0.parseXYChart() }),
        MermaidKind(section: "quadrantChart", firstWords: ["quadrantchart"], parse: { try $0.parseQuadrantChart() }),
        MermaidKind(section: "gantt", firstWords: ["gantt"], parse: GanttParser.read),
        MermaidKind(section: "gitGraph", firstWords: ["gitgraph"], parse: GitParser.read),
        MermaidKind(
            section: "timeline", firstWords: ["timeline"], hasShortComments: true, parse: { try $0.parseTimeline() }),
        MermaidKind(
            section: "journey", firstWords: ["journey"], hasShortComments: true, parse: { try $0.parseJourney() }),
        MermaidKind(section: "packet", firstWords: ["packet", "packet-beta"], parse: { try $0.parsePacket() }),
    ]

    /// The first words of the kinds that are refused by name, up to any hyphen.
    private static let undrawn: [Substring] = [
        "agentflow", "cynefin", "eventmodeling", "info", "ishikawa", "kanban", "radar", "railroad", "requirement",
        "requirementdiagram", "sankey", "treemap", "treeview", "usecase", "venn", "wardley", "zenuml",
    ]

    static func starting(with word: String) -> MermaidKind? {
        let word = word.lowercased()
        return all.first { $0.firstWords.contains(word) }
    }

    /// Whether a word starts one of the kinds that FlowPress draws.
    package static func isDrawn(_ word: String) -> Bool { starting(with: word) != nil }

    /// Whether a word, such as `kanban`, starts any of Mermaid's kinds.
    package static func isKnown(_ word: String) -> Bool {
        isDrawn(word) || undrawn.contains(word.lowercased().prefix { $0 != "-" })
    }

    package static func == (a: Self, b: Self) -> Bool { a.section == b.section }
}
