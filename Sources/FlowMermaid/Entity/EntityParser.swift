import FlowModel

/// Parses an entity relationship diagram.
struct EntityParser {
    private struct Attribute {
        let type: String
        let name: String
        var keys: [String] = []
        var comment: FlowContent = ""
    }

    /// Each spelling of a cardinality, on either side of its line. A longer one comes before its start.
    private static let cardinalities: [(spelling: String, head: FlowHead?)] = [
        ("|o", .zeroOrOne), ("o|", .zeroOrOne), ("||", .exactlyOne), ("}o", .zeroOrMore), ("o{", .zeroOrMore),
        ("}|", .oneOrMore), ("|{", .oneOrMore), ("one or zero", .zeroOrOne), ("zero or one", .zeroOrOne),
        ("one or more", .oneOrMore), ("one or many", .oneOrMore), ("many(1)", .oneOrMore), ("1+", .oneOrMore),
        ("zero or more", .zeroOrMore), ("zero or many", .zeroOrMore), ("many(0)", .zeroOrMore), ("0+", .zeroOrMore),
        ("many", .zeroOrMore), ("only one", .exactlyOne), ("one", .exactlyOne), ("1", .exactlyOne),
        ("u", FlowHead(name: "diamond")),
    ]
    private static let headSize: Double = 10
    private static let rowPadding: FlowSize = FlowSize(width: 8, height: 3)

    private var base: MermaidParser
    private var attributes: [Int: [Attribute]] = [:]

    static func read(with base: inout MermaidParser) throws -> GraphDiagram {
        var parser = EntityParser(base: base)
        while try parser.base.nextStatement() { try parser.parseStatement() }
        base = parser.base
        for (index, vertex) in base.chart.vertices.enumerated() where !vertex.isSubgraph {
            let title = vertex.label ?? FlowContent(vertex.id)
            base.chart.vertices[index].label = table(title, parser.attributes[index] ?? [])
            base.chart.vertices[index].name = title.plainText
        }
        return try base.finish(closer: "end")
    }

    private mutating func parseStatement() throws {
        let start = base.scanner.offset
        if !seesRelation {
            if try base.parseCommonStatement() { return }
            if base.take(keyword: "subgraph") { return try base.openSubgraph(at: start) }
            if !base.open.isEmpty, base.take(keyword: "end", isWholeStatement: true) {
                return try base.closeSubgraph(at: start)
            }
        }
        let left = try parseEntity()
        if base.scanner.take("{") { return try parseAttributes(of: left, at: start) }
        guard let tail = takeCardinality() else {
            try base.scanner.skipMermaidSpace(configuration: &base.configuration)
            if base.scanner.take("{") { try parseAttributes(of: left, at: start) }
            return
        }
        guard let stroke = takeLine() else { throw base.scanner.unexpected("\"--\" or \"..\"") }
        guard let head = takeCardinality() else {
            throw base.scanner.unexpected("a cardinality such as \"o{\" or \"||\"")
        }
        let right = try parseEntity()
        var link = MermaidLink(stroke: stroke, start: tail, end: head)
        if base.scanner.take(":") {
            link.label = try base.label(base.takeQuoted() ?? readLabel(), isMarkdown: false, at: start)
        }
        try base.addEdge(from: left, to: right, link: link, at: start)
    }

    /// Words up to the end of the line, or up to another relation on it.
    private mutating func readLabel() -> String {
        let start = base.scanner.offset
        repeat {
            _ = base.read { $0 == " " || $0 == "\t" }
            base.scanner.skipBlanks()
        } while !base.scanner.isAtLineEnd && !base.scanner.sees("%%") && !seesRelationOfSigns
        return base.scanner.text(from: start).trimmed
    }

    /// Words such as `one to many` may well be part of a label.
    private var seesRelationOfSigns: Bool {
        var ahead = base.scanner
        _ = ahead.readWord { !$0.isSpace }
        ahead.skipBlanks()
        return "|}".unicodeScalars.contains(ahead.peek()) && seesRelation
    }

    /// Whether a word, a cardinality and a line come next, in which case even `CLASS` is an entity's name.
    private var seesRelation: Bool {
        var ahead = self
        _ = ahead.base.scanner.readWord { !$0.isSpace }
        return ahead.takeCardinality() != nil && ahead.takeLine() != nil
    }

    /// Solid for an identifying relation.
    private mutating func takeLine() -> MermaidLink.Stroke? {
        if ["--", "to"].contains(where: { take($0) }) { return .normal }
        return ["..", ".-", "-.", "optionally to"].contains { take($0) } ? .dashed : nil
    }

    /// Takes signs, or words in any case that are not just the start of a name such as `ManyToMany`.
    private mutating func take(_ spelling: String) -> Bool {
        var ahead = base.scanner
        guard spelling.utf8.first.map({ $0 | 0x20 == UInt8(ahead.peek().value) | 0x20 }) == true else { return false }
        for (index, word) in spelling.utf8.split(separator: UInt8(ascii: " ")).enumerated() {
            let end = ahead.offset
            if index > 0 { ahead.skipBlanks() }
            guard index == 0 || ahead.offset > end, ahead.takeInAnyCase(String(Substring(word))) else { return false }
        }
        let goesOn =
            Self.isInWord(ahead.peek()) && spelling.unicodeScalars.allSatisfy { Self.isInWord($0) || $0 == " " }
        if !goesOn { base.scanner = ahead }
        return !goesOn
    }

    private static func isInWord(_ byte: Unicode.Scalar) -> Bool { byte.isLetter || byte.isDigit || byte == "_" }

    private mutating func takeCardinality() -> EdgeMarker? {
        base.scanner.skipBlanks()
        defer { base.scanner.skipBlanks() }
        return Self.cardinalities.first { take($0.spelling) }?.head.map {
            EdgeMarker(head: $0, size: Self.headSize)
        }
    }

    /// Reads an entity's name, alias and classes.
    private mutating func parseEntity() throws -> Int {
        let start = base.scanner.offset
        let quoted = try base.takeQuoted()
        let name = quoted ?? base.scanner.readWord { !$0.isSpace && !"|{}[:;\"%".unicodeScalars.contains($0) }.trimmed
        guard !name.isEmpty else { throw base.scanner.unexpected("an entity's name") }
        let index = try base.vertex(name, at: start)
        if !base.open.isEmpty { base.open[base.open.count - 1].named.append(index) }
        if quoted != nil, base.chart.vertices[index].label == nil {
            base.chart.vertices[index].label = try base.label(name, isMarkdown: true, at: start)
        }
        base.scanner.skipBlanks()
        if base.scanner.take("[") { base.chart.vertices[index].label = try base.parseText(closers: ["]"]).label }
        base.scanner.skipBlanks()
        if base.scanner.take(":::") { base.chart.vertices[index].classes += try base.parseNames("a class's name") }
        return index
    }

    private mutating func parseAttributes(of entity: Int, at start: Int) throws {
        while true {
            try base.scanner.skipMermaidSpace(configuration: &base.configuration)
            guard !base.scanner.isAtEnd else { throw base.scanner.source.error("this entity has no \"}\"", at: start) }
            if base.scanner.take("}") { return }
            let offset = base.scanner.offset
            var attribute = Attribute(
                type: try readWord("an attribute's type"), name: try readWord("the attribute's name"))
            while let key = takeKey() { attribute.keys.append(key) }
            if let comment = try base.takeQuoted() {
                attribute.comment = try base.label(comment, isMarkdown: false, at: offset)
            }
            attributes[entity, default: []].append(attribute)
        }
    }

    /// A word may have spaces inside brackets, tildes or backticks, as `decimal(10, 2)` has.
    private mutating func readWord(_ expected: String) throws -> String {
        var depth = 0
        var isQuoted = false
        let word = base.scanner.readWord { byte in
            if byte == "`" || byte == "~" { isQuoted.toggle() }
            depth += byte == "(" ? 1 : byte == ")" ? -1 : 0
            return byte != "\n" && byte != "\r"
                && (isQuoted || depth > 0 || (!byte.isSpace && byte != "}" && byte != "\""))
        }
        guard !word.isEmpty else { throw base.scanner.unexpected(expected) }
        base.scanner.skipBlanks()
        return word.filter { $0 != "`" }.withGenerics
    }

    private mutating func takeKey() -> String? {
        var ahead = base.scanner
        let key = ahead.read { Self.isInWord($0) }
        guard ["PK", "FK", "UK"].contains(key.uppercased()) else { return nil }
        ahead.skip { $0 == "," || $0 == " " || $0 == "\t" }
        base.scanner = ahead
        return key
    }

    /// A column that no attribute fills is left out.
    private static func table(_ title: FlowContent, _ attributes: [Attribute]) -> FlowContent {
        func text(_ text: String, _ style: FlowText.Style = FlowText.Style()) -> FlowContent {
            text.isEmpty ? "" : .text(FlowText(text, style: style))
        }
        let contents = attributes.map { attribute in
            [
                text(attribute.type, .muted),
                text(attribute.name, attribute.keys.contains("PK") ? .bold : FlowText.Style()),
                text(attribute.keys.joined(separator: ","), .muted),
                attribute.comment == "" ? "" : attribute.comment.restyled { ($0.isMuted, $0.isItalic) = (true, true) },
            ]
        }
        let columns = (0..<4).filter { column in contents.contains { $0[column] != "" } }
        var heading = FlowTable.Cell(title.restyled { $0.isBold = true })
        heading.isHeader = true
        heading.columnSpan = max(columns.count, 1)
        heading.padding.height = 7
        let rows = contents.enumerated().map { index, row in
            columns.map { column in
                var cell = FlowTable.Cell(row[column])
                cell.alignment = .left
                cell.padding = rowPadding
                if index == 0 { cell.box = .rule(on: .top) }
                return cell
            }
        }
        return .table(FlowTable(rows: [[heading]] + rows))
    }
}
