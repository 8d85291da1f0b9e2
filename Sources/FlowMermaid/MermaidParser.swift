import FlowModel
import FlowReading

package func readMermaid(_ source: SourceText, defaults: MermaidDefaults) throws -> ParsedDiagram {
    var parser = try MermaidParser(source, defaults: defaults)
    var diagram = try parser.header.kind.parse(&parser)
    diagram.picture.preferences = parser.configuration.preferences(for: parser.header.kind, warnings: &parser.warnings)
    return ParsedDiagram(diagram, warnings: parser.warnings)
}

/// What the parsers of all kinds of diagram share: the header, statements, ids, text and styles.
///
/// Open groups are kept in a list, so nothing recurses.
struct MermaidParser {
    let header: MermaidHeader
    var chart: MermaidChart = MermaidChart()
    var configuration: MermaidConfiguration
    var warnings: WarningList = WarningList()
    var scanner: ByteScanner
    private(set) var vertexIndices: [String: Int] = [:]
    var edgeIndices: [String: Int] = [:]
    /// Statements about ids that may be declared further down.
    var deferred: [(id: String, change: MermaidChange)] = []
    /// The groups that are not closed yet, each with the vertices that were named in it.
    var open: [(subgraph: Int, named: [Int])] = []

    var anonymousSubgraphs: Set<Int> = []
    var closedSubgraphCount: Int = 0
    /// Where each item of a chart starts, and how many have each name.
    var itemOffsets: [(subject: Diagnostic.Subject, offset: Int)] = []
    var itemCounts: [String: Int] = [:]

    init(_ source: SourceText, defaults: MermaidDefaults) throws {
        configuration = MermaidConfiguration(defaults)
        scanner = ByteScanner(source)
        header = try MermaidHeader(&scanner, configuration: &configuration)
        chart.direction = header.direction
        chart.picture.heading = header.title.map { FlowHeading(FlowContent($0)) }
    }

    /// Moves to the next statement that is the diagram's own, and returns false at the end.
    mutating func nextStatement() throws -> Bool {
        while true {
            try scanner.skipMermaidSpace(configuration: &configuration)
            if scanner.isAtEnd || scanner.sees("```") { return false }
            if seesComment {
                scanner.skipLine()
            } else if try !scanner.take(";") && !parseDescription() {
                return true
            }
        }
    }

    private var seesComment: Bool { header.kind.hasShortComments && (scanner.peek() == "#" || scanner.peek() == "%") }

    /// Takes a word if a space or the end of the statement follows it, and no link.
    ///
    /// - Parameters:
    ///   - keyword: The word.
    ///   - isWholeStatement: Whether nothing ever follows it, so that it is no name even if it stands alone.
    mutating func take(keyword: String, isWholeStatement: Bool = false) -> Bool {
        let start = scanner.offset
        guard take(spelling: keyword) else { return false }
        let isExact = scanner.text(from: start) == keyword
        let end = scanner.offset
        scanner.skipBlanks()
        let isAlone = scanner.offset > end || scanner.isAtLineEnd || scanner.peek() == ";"
        // `style --> x` is about a node of that name.
        let isLinked = ["--", "-.", "==", "&"].contains(where: scanner.sees)
        // So are `Note : text` and `Class {`, which are likelier names than keywords.
        let endsHere = scanner.isAtLineEnd || scanner.peek() == ";"
        let isName = !isExact && (endsHere ? !isWholeStatement : ":{[".unicodeScalars.contains(scanner.peek()))
        if isAlone, !isLinked, !isName { return true }
        scanner.offset = start
        return false
    }

    private mutating func take(spelling: String) -> Bool {
        header.kind.ignoresCase ? scanner.takeInAnyCase(spelling) : scanner.take(spelling)
    }

    /// Reads a statement that every kind of chart has, and returns false if there is none here.
    mutating func parseCommonStatement() throws -> Bool {
        if take(keyword: "direction") {
            try parseDirection()
        } else if take(keyword: "classDef") {
            try parseClassDefinition()
        } else if take(keyword: "style") {
            try parseStyle()
        } else if take(keyword: "click") {
            try parseClick()
        } else if header.kind != .class, take(keyword: "class") {
            try parseClassAssignment()
        } else {
            return false
        }
        return true
    }

    /// The rest of the line, up to a comment.
    mutating func restOfLine() -> String {
        let start = scanner.offset
        while !scanner.isAtLineEnd, !scanner.sees("%%") { scanner.offset += 1 }
        return scanner.text(from: start).trimmed
    }

    /// Text in double quotes, or nil if none starts here.
    mutating func takeQuoted() throws -> String? {
        scanner.skipBlanks()
        let start = scanner.offset
        guard scanner.take("\"") else { return nil }
        guard scanner.skip(past: "\"") else { throw scanner.source.error("this text is never closed", at: start) }
        defer { scanner.skipBlanks() }
        return scanner.text(from: start + 1, to: scanner.offset - 1)
    }

    mutating func vertex(_ id: String, at offset: Int) throws -> Int {
        if let index = vertexIndices[id] { return index }
        guard chart.vertices.count < Limits.nodes else { throw scanner.source.error(Limits.nodesMessage, at: offset) }
        guard id.utf8.count <= Limits.labelSize else { throw scanner.source.error(Limits.labelSizeMessage, at: offset) }
        vertexIndices[id] = chart.vertices.count
        chart.vertices.append(MermaidChart.Vertex(id: id, offset: offset))
        return chart.vertices.count - 1
    }

    mutating func alias(_ id: String, to index: Int) { vertexIndices[id] = vertexIndices[id] ?? index }

    mutating func addEdge(from source: Int, to target: Int, link: MermaidLink, at offset: Int) throws {
        guard chart.edges.count < Limits.edges else { throw scanner.source.error(Limits.edgesMessage, at: offset) }
        chart.edges.append(MermaidChart.Edge(source: source, target: target, offset: offset, link: link))
    }

    /// Adds a note, in the group that is open.
    mutating func addNote(_ text: String, id: String? = nil, at offset: Int) throws -> Int {
        let note = try vertex(id ?? "note:\(chart.vertices.count)", at: offset)
        chart.vertices[note].label = try label(text, isMarkdown: true, at: offset)
        chart.vertices[note].shape = .note
        chart.vertices[note].tint = .note
        chart.vertices[note].parent = open.last?.subgraph
        return note
    }

    mutating func openGroup(_ index: Int, at start: Int) throws {
        guard open.count < Limits.nesting else {
            throw scanner.source.error(Limits.nestingMessage("subgraphs"), at: start)
        }
        chart.vertices[index].isSubgraph = true
        chart.vertices[index].offset = start
        if let outer = open.last { adopt(index, into: outer.subgraph) }
        open.append((index, []))
    }

    /// Puts a vertex into a group, unless it has one and must keep it, or holds that group.
    mutating func adopt(_ index: Int, into subgraph: Int, replacing: Bool = false) {
        guard replacing || chart.vertices[index].parent == nil else { return }
        if chart.vertices[index].isSubgraph {
            let ancestors = sequence(first: subgraph) { [vertices = chart.vertices] in vertices[$0].parent }
            guard !ancestors.prefix(Limits.nesting + 1).contains(index) else { return }
        }
        chart.vertices[index].parent = subgraph
    }

    /// The chart as a graph, once all its statements are read.
    mutating func finish(closer: String) throws -> GraphDiagram {
        if let unclosed = open.last {
            let noun = header.kind == .flowchart ? "subgraph" : "group"
            throw scanner.source.error(
                "this \(noun) has no \(closer.quoted)", at: chart.vertices[unclosed.subgraph].offset)
        }
        try applyDeferredChanges()
        chart.leastNodeWidth = length("minNodeWidth")
        chart.edgeType = chart.edgeType ?? configuration.edgeType(for: header.kind)
        if chart.edgeType == nil, header.kind.mayCurve, !configuration.hopsLines {
            chart.edgeType = configuration.isHandDrawn || chart.isDense ? .default : nil
        }
        return try chart.diagram(from: scanner.source, of: header.kind)
    }

    private mutating func parseDirection() throws {
        let start = scanner.offset
        guard let direction = MermaidHeader.direction(named: scanner.read { !$0.isSpace && $0 != ";" }.trimmed) else {
            throw scanner.source.error("expected the direction TB, TD, LR, BT or RL", at: start)
        }
        if let subgraph = open.last?.subgraph {
            chart.vertices[subgraph].direction = direction
        } else if header.kind != .flowchart {
            // A flowchart has its direction in its header, and Mermaid ignores the statement there.
            chart.direction = direction
        }
    }

    /// Reads the text for screen readers, and returns false if there is none here.
    private mutating func parseDescription() throws -> Bool {
        let start = scanner.offset
        let isTitle = take(spelling: "accTitle")
        guard isTitle || take(spelling: "accDescr") else { return false }
        scanner.skipBlanks()
        if scanner.take(":") {
            let text = scanner.read { $0 != "\n" && $0 != "\r" }.trimmed.nilIfEmpty
            if isTitle { chart.picture.accessibleTitle = text } else { chart.picture.accessibleDescription = text }
        } else if !isTitle, scanner.take("{") {
            let inside = scanner.offset
            guard scanner.skip(past: "}") else {
                throw scanner.source.error("this description is never closed", at: start)
            }
            chart.picture.accessibleDescription =
                scanner.text(from: inside, to: scanner.offset - 1).onOneLine.nilIfEmpty
        } else {
            scanner.offset = start
        }
        return scanner.offset > start
    }
}
