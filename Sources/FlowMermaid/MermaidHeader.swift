import FlowModel
import FlowReading

/// What stands before a diagram's first statement: front matter, directives and the line that names its kind.
struct MermaidHeader {
    let kind: MermaidKind
    /// The word that names it, in lower case.
    let word: String
    private(set) var direction: FlowDirection = .down
    private(set) var title: String?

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
        guard let kind = MermaidKind.starting(with: type) else {
            if MermaidKind.isKnown(type) {
                throw scanner.source.error(
                    "Mermaid's \(type.quoted) is not supported", at: start)
            }
            scanner.offset = start
            throw scanner.unexpected("\"flowchart\", \"graph\" or another kind of diagram")
        }
        self.kind = kind
        word = type.lowercased()
        guard kind == .flowchart || kind == .swimlane else { return }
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
