import FlowModel

/// What stands before a flowchart's first statement: front matter, directives and the line that names its type.
struct MermaidHeader {
    private(set) var direction: FlowDirection = .down
    private(set) var title: String?

    private static let flowchartTypes: Set<String> = ["flowchart", "graph", "flowchart-elk", "flowchart-v2"]
    private static let otherTypes: Set<Substring> = [
        "architecture", "block", "c4component", "c4container", "c4context", "c4deployment", "c4dynamic", "classdiagram",
        "erdiagram", "gantt", "gitgraph", "journey", "kanban", "mindmap", "packet", "pie", "quadrantchart", "radar",
        "requirementdiagram", "sankey", "sequencediagram", "statediagram", "timeline", "treemap", "xychart", "zenuml",
    ]

    static func isDiagramType(_ word: String) -> Bool {
        flowchartTypes.contains(word) || otherTypes.contains(word.prefix { $0 != "-" })
    }

    static func direction(named name: String) -> FlowDirection? {
        FlowDirection(name: name) ?? [">": .right, "<": .left, "^": .up, "v": .down][name]
    }

    init(_ scanner: inout ByteScanner, warnings: inout WarningList) throws {
        try scanner.skipMermaidSpace(warnings: &warnings)
        if scanner.sees("```") { scanner.skipLine() }
        try scanner.skipMermaidSpace(warnings: &warnings)
        try readFrontMatter(&scanner, warnings: &warnings)
        try scanner.skipMermaidSpace(warnings: &warnings)

        let start = scanner.offset
        let type = scanner.read { $0.isLetter || $0.isDigit || $0 == "-" }
        guard Self.flowchartTypes.contains(type.lowercased()) else {
            if Self.isDiagramType(type.lowercased()) {
                throw scanner.source.error(
                    "Mermaid's \(type.quoted) is not supported; only \"flowchart\" and \"graph\" are", at: start)
            }
            scanner.offset = start
            throw scanner.unexpected("\"flowchart\" or \"graph\"")
        }
        scanner.skipBlanks()
        let nameStart = scanner.offset
        let name = scanner.read { !$0.isSpace && $0 != ";" && $0 != "%" }
        guard let direction = name.isEmpty ? .down : Self.direction(named: name) else {
            throw scanner.source.error(
                "expected the direction TB, TD, LR, BT or RL, found \(name.quoted)", at: nameStart)
        }
        self.direction = direction
    }

    private mutating func readFrontMatter(_ scanner: inout ByteScanner, warnings: inout WarningList) throws {
        let start = scanner.offset
        guard scanner.take("---") else { return }
        var margin: Int?
        while true {
            scanner.skipLine()
            scanner.skip { $0 == "\n" || $0 == "\r" }
            let indent = scanner.skip(while: \.isSpace)
            // A key that is indented further than the first belongs to another one.
            margin = margin ?? indent
            guard !scanner.isAtEnd else { throw scanner.source.error("this front matter is never closed", at: start) }
            if scanner.take("---") { return }
            if indent == margin, scanner.take("title:") { title = try scanner.takeScalar().nilIfEmpty }
            if scanner.sees("config:") { warnings.add(Self.configurationMessage, at: scanner.offset) }
        }
    }

    fileprivate static let configurationMessage: String = "Mermaid's configuration and themes are ignored; use --theme"
}

extension InputFormat {
    /// Whether a word, such as `sequenceDiagram`, starts one of Mermaid's kinds of diagram.
    package static func startsMermaidDiagram(_ word: String) -> Bool { MermaidHeader.isDiagramType(word.lowercased()) }
}

extension ByteScanner {
    /// Skips white space, line ends, comments and directives.
    mutating func skipMermaidSpace(warnings: inout WarningList) throws {
        while true {
            skipBlanks()
            let start = offset
            if peek().isSpace {
                offset += 1
            } else if peek() != "%" || peek(1) != "%" {
                return
            } else if peek(2) == "{" {
                guard skip(past: "}%%") else { throw source.error("this directive is never closed", at: start) }
                warnings.add(MermaidHeader.configurationMessage, at: start)
            } else {
                skipLine()
            }
        }
    }
}
