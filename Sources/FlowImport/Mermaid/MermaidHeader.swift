import FlowModel

/// What stands before a diagram's first statement: front matter, directives and the line that names its kind.
struct MermaidHeader {
    /// By the name of its section in Mermaid's configuration.
    enum Kind: String {
        case flowchart, sequence, state, `class`
        case entityRelationship = "er"

        /// Whether Mermaid takes its keywords in any case.
        var ignoresCase: Bool { self != .flowchart && self != .class }
    }

    let kind: Kind
    private(set) var direction: FlowDirection = .down
    private(set) var title: String?

    private static let kinds: [String: Kind] = [
        "flowchart": .flowchart, "graph": .flowchart, "flowchart-elk": .flowchart, "flowchart-v2": .flowchart,
        "sequencediagram": .sequence, "statediagram": .state, "statediagram-v2": .state, "classdiagram": .class,
        "classdiagram-v2": .class, "erdiagram": .entityRelationship,
    ]
    private static let otherTypes: Set<Substring> = [
        "architecture", "block", "c4component", "c4container", "c4context", "c4deployment", "c4dynamic", "gantt",
        "gitgraph", "info", "ishikawa", "journey", "kanban", "mindmap", "packet", "pie", "quadrantchart", "radar",
        "requirement", "requirementdiagram", "sankey", "timeline", "treemap", "treeview", "venn", "wardley", "xychart",
        "zenuml",
    ]

    static func isDrawn(_ word: String) -> Bool { kinds[word] != nil }

    static func isDiagramType(_ word: String) -> Bool {
        isDrawn(word) || otherTypes.contains(word.prefix { $0 != "-" })
    }

    static func direction(named name: String) -> FlowDirection? {
        FlowDirection(name: name) ?? [">": .right, "<": .left, "^": .up, "v": .down][name]
    }

    init(_ scanner: inout ByteScanner, configuration: inout MermaidConfiguration) throws {
        try scanner.skipMermaidSpace(configuration: &configuration)
        if scanner.sees("```") { scanner.skipLine() }
        try scanner.skipMermaidSpace(configuration: &configuration)
        if scanner.sees("---") { title = try configuration.readFrontMatter(&scanner) }
        try scanner.skipMermaidSpace(configuration: &configuration)

        let start = scanner.offset
        let type = scanner.read { $0.isLetter || $0.isDigit || $0 == "-" }
        guard let kind = Self.kinds[type.lowercased()] else {
            if Self.isDiagramType(type.lowercased()) {
                throw scanner.source.error(
                    "Mermaid's \(type.quoted) is not supported; flowcharts and sequence, state, class and ER diagrams are",
                    at: start)
            }
            scanner.offset = start
            throw scanner.unexpected("\"flowchart\", \"graph\" or another kind of diagram")
        }
        self.kind = kind
        guard kind == .flowchart else { return }
        scanner.skipBlanks()
        let nameStart = scanner.offset
        let name = scanner.read { !$0.isSpace && $0 != ";" && $0 != "%" }.trimmed
        guard let direction = name.isEmpty ? .down : Self.direction(named: name) else {
            throw scanner.source.error(
                "expected the direction TB, TD, LR, BT or RL, found \(name.quoted)", at: nameStart)
        }
        self.direction = direction
    }
}

extension InputFormat {
    /// Whether a word, such as `gantt`, starts one of Mermaid's kinds of diagram.
    package static func startsMermaidDiagram(_ word: String) -> Bool { MermaidHeader.isDiagramType(word.lowercased()) }

    /// Whether it starts one of the kinds that FlowPress draws.
    package static func startsDrawnMermaidDiagram(_ word: String) -> Bool { MermaidHeader.isDrawn(word.lowercased()) }
}

extension ByteScanner {
    /// Skips white space, line ends and comments, and reads directives.
    mutating func skipMermaidSpace(configuration: inout MermaidConfiguration) throws {
        while true {
            skipBlanks()
            if peek().isSpace {
                offset += 1
            } else if peek() != "%" || peek(1) != "%" {
                return
            } else if try peek(2) != "{" || !configuration.readDirective(&self) {
                skipLine()
            }
        }
    }
}
