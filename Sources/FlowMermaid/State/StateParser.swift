import FlowModel

/// Parses a state diagram.
struct StateParser {
    private static let choiceSize: FlowSize = FlowSize(width: 26, height: 26)

    private var base: MermaidParser
    /// The lines that each state shows, the first of which is its title.
    private var descriptions: [Int: [FlowContent]] = [:]
    /// The composite states that have regions.
    private var regionCounts: [Int: Int] = [:]

    static func read(with base: inout MermaidParser) throws -> GraphDiagram {
        var parser = StateParser(base: base)
        while try parser.base.nextStatement() { try parser.parseStatement() }
        parser.showDescriptions()
        base = parser.base
        return try base.finish(closer: "}")
    }

    private mutating func parseStatement() throws {
        let start = base.scanner.offset
        if try base.parseCommonStatement() { return }
        if base.scanner.take("}") { return try closeComposite(at: start) }
        if base.take(keyword: "state") { return try parseDeclaration(at: start) }
        if base.take(keyword: "note") { return try parseNote(at: start) }
        // FlowPress never draws an empty description, and fits the picture to its page.
        if base.scanner.takeInAnyCase("hide empty description") || seesScale { return base.scanner.skipLine() }
        if !base.scanner.sees("-->"), base.scanner.take("--") { return try startRegion(at: start) }
        var source = try parseState(isTarget: false)
        while base.scanner.take("-->") {
            try base.scanner.skipMermaidSpace(configuration: &base.configuration)
            let target = try parseState(isTarget: true)
            var link = MermaidLink(stroke: .normal, end: .standard)
            if base.scanner.take(":") { link.label = try text(at: start) }
            try base.addEdge(from: source, to: target, link: link, at: start)
            source = target
        }
        if base.scanner.take(":") { descriptions[source, default: []].append(try text(at: start)) }
    }

    /// Whether a statement such as `scale 350 width` comes next.
    private var seesScale: Bool {
        var ahead = base
        return ahead.take(keyword: "scale") && ahead.scanner.peek().isDigit
    }

    private mutating func text(at offset: Int) throws -> FlowContent {
        let line = base.restOfLine()
        return try base.label(
            line.hasSuffix(";") && !line.contains(where: { "#&".contains($0) }) ? String(line.dropLast()) : line,
            isMarkdown: true, at: offset)
    }

    /// Reads a state's id or `[*]`, and its class.
    private mutating func parseState(isTarget: Bool) throws -> Int {
        let start = base.scanner.offset
        let scope = base.open.last?.subgraph
        let index: Int
        if base.scanner.take("[*]") {
            // Each composite state and each region has a start and an end of its own.
            index = try base.vertex(
                (isTarget ? "end" : "start") + ":" + (scope.map { base.chart.vertices[$0].id } ?? ""), at: start)
            base.chart.vertices[index].shape = isTarget ? .framedCircle : .solidCircle
        } else {
            let isNew = base.chart.vertices.count
            index = try base.vertex(readID(), at: start)
            if index == isNew { base.chart.vertices[index].shape = .rounded }
        }
        // As in Mermaid, a state belongs to the last composite state that names it.
        if let scope, scope != index {
            if let earlier = base.chart.vertices[index].parent, !base.open.contains(where: { $0.subgraph == earlier }) {
                let names = [index, earlier, scope].map { base.chart.vertices[$0].id.quoted }
                base.warnings.add(
                    "the state \(names[0]) is named in \(names[1]) and in \(names[2]), and belongs to the last",
                    at: start)
            }
            base.adopt(index, into: scope, replacing: true)
            base.open[base.open.count - 1].named.append(index)
        }
        base.scanner.skipBlanks()
        while base.scanner.take(":::") { base.chart.vertices[index].classes.append(try readID()) }
        return index
    }

    private mutating func readID() throws -> String {
        base.scanner.skipBlanks()
        let start = base.scanner.offset
        while !base.scanner.isAtEnd, !base.scanner.peek().isSpace,
            !["-->", ":", "{", "}", ";", "<<", "[[", "%%", "\u{A0}"].contains(where: base.scanner.sees)
        {
            base.scanner.offset += 1
        }
        guard let id = base.scanner.text(from: start).nilIfEmpty else {
            throw base.scanner.unexpected("a state's name")
        }
        base.scanner.skipBlanks()
        return id
    }

    private mutating func parseDeclaration(at start: Int) throws {
        let description = try base.takeQuoted()
        if description != nil, !base.take(keyword: "as") {
            throw base.scanner.unexpected("\"as\" and the state's name")
        }
        let index = try parseState(isTarget: false)
        if let description = try description ?? (base.take(keyword: "as") ? base.takeQuoted() : nil) {
            descriptions[index, default: []].insert(try base.label(description, isMarkdown: true, at: start), at: 0)
        }
        if base.scanner.take("<<") || base.scanner.take("[[") {
            let kind = base.scanner.read(while: \.isLetter).lowercased()
            guard ["fork", "join", "choice"].contains(kind), base.scanner.take(">>") || base.scanner.take("]]") else {
                throw base.scanner.source.error("expected <<fork>>, <<join>> or <<choice>>", at: start)
            }
            base.chart.vertices[index].shape = kind == "choice" ? .diamond : .bar
            base.chart.vertices[index].label = ""
            if kind == "choice" { base.chart.vertices[index].size = Self.choiceSize }
        }
        if base.scanner.take(":") { descriptions[index, default: []].append(try text(at: start)) }
        try base.scanner.skipMermaidSpace(configuration: &base.configuration)
        if base.scanner.take("{") { try base.openGroup(index, at: start) }
    }

    private mutating func closeComposite(at start: Int) throws {
        guard let closed = base.open.popLast() else {
            throw base.scanner.source.error("this \"}\" closes no state", at: start)
        }
        if base.chart.vertices[closed.subgraph].isRegion { base.open.removeLast() }
    }

    /// The first `--` in a state also makes a region of all that came before it.
    private mutating func startRegion(at start: Int) throws {
        base.scanner.skip { $0 == "-" }
        guard let current = base.open.last else {
            throw base.scanner.source.error("\"--\" divides only a composite state", at: start)
        }
        if !base.chart.vertices[current.subgraph].isRegion {
            let first = try openRegion(at: start)
            for member in current.named where base.chart.vertices[member].parent == current.subgraph {
                base.chart.vertices[member].parent = first
            }
        }
        base.open.removeLast()
        _ = try openRegion(at: start)
    }

    private mutating func openRegion(at start: Int) throws -> Int {
        let state = base.open[base.open.count - 1].subgraph
        regionCounts[state, default: 0] += 1
        let region = try base.vertex(
            "\(base.chart.vertices[state].id):region \(regionCounts[state, default: 0])", at: start)
        base.chart.vertices[region].label = ""
        base.chart.vertices[region].style = NodeStyle(backgroundColor: .transparent, borderDash: Dash.dashed)
        base.chart.vertices[region].isRegion = true
        try base.openGroup(region, at: start)
        return region
    }

    private mutating func parseNote(at start: Int) throws {
        if let text = try base.takeQuoted() {
            _ = try base.addNote(text, id: base.take(keyword: "as") ? readID() : nil, at: start)
            return
        }
        let isLeft = base.take(keyword: "left")
        guard isLeft || base.take(keyword: "right"), base.take(keyword: "of") else {
            throw base.scanner.unexpected("\"left of\" or \"right of\"")
        }
        let count = base.chart.vertices.count
        let state = try base.vertex(readID(), at: start)
        if state == count {
            (base.chart.vertices[state].shape, base.chart.vertices[state].parent) = (.rounded, base.open.last?.subgraph)
        }
        let note = try base.addNote(base.scanner.take(":") ? base.restOfLine() : readLongNote(at: start), at: start)
        base.chart.vertices[note].parent = base.chart.vertices[state].parent
        try base.addEdge(from: isLeft ? note : state, to: isLeft ? state : note, link: .toNote, at: start)
    }

    private mutating func readLongNote(at start: Int) throws -> String {
        var lines: [String] = []
        while true {
            base.scanner.skip(while: \.isSpace)
            guard !base.scanner.isAtEnd else {
                throw base.scanner.source.error("this note has no \"end note\"", at: start)
            }
            let line = base.scanner.read { $0 != "\n" && $0 != "\r" }.trimmed
            if line.onOneLine.lowercased() == "end note" { return lines.joined(separator: "\n") }
            lines.append(line)
        }
    }

    /// One description replaces a state's name, and further ones stand below it.
    private mutating func showDescriptions() {
        for (index, lines) in descriptions {
            guard lines.count > 1, !base.chart.vertices[index].isSubgraph else {
                base.chart.vertices[index].label = FlowContent(stacking: lines)
                continue
            }
            var (title, body) = (
                FlowTable.Cell(lines[0]),
                FlowTable.Cell(FlowContent(stacking: Array(lines.dropFirst()), padding: .zero))
            )
            title.isHeader = true
            body.alignment = .left
            base.chart.vertices[index].label = .table(FlowTable(ruling: [title, body]))
        }
    }
}
