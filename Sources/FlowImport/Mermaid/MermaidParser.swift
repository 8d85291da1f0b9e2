import FlowModel

/// Parses a flowchart, one statement at a time. Open subgraphs are kept in a list, so nothing recurses.
struct MermaidParser {
    var chart: MermaidChart = MermaidChart()
    var warnings: WarningList = WarningList()
    var scanner: ByteScanner
    private(set) var vertexIndices: [String: Int] = [:]
    private(set) var edgeIndices: [String: Int] = [:]
    /// Statements about ids that may be declared further down.
    var deferred: [(id: String, change: MermaidChange)] = []
    /// The subgraphs that are not closed yet, each with the vertices that were named in it.
    private var open: [(subgraph: Int, named: [Int])] = []

    init(parsing source: SourceText) throws {
        scanner = ByteScanner(source)
        let header = try MermaidHeader(&scanner, warnings: &warnings)
        chart.direction = header.direction
        chart.picture.heading = header.title.map { FlowHeading(FlowContent($0)) }
        while true {
            try scanner.skipMermaidSpace(warnings: &warnings)
            if scanner.isAtEnd || scanner.sees("```") { break }
            if scanner.take(";") { continue }
            try parseStatement()
        }
        if let unclosed = open.last {
            throw source.error("this subgraph has no \"end\"", at: chart.vertices[unclosed.subgraph].offset)
        }
        applyDeferredChanges()
    }

    private mutating func parseStatement() throws {
        let start = scanner.offset
        let word = scanner.read(while: \.isLetter)
        let isAlone = scanner.isAtEnd || scanner.peek().isSpace || scanner.peek() == ";"
        scanner.skipBlanks()
        // `style --> x` is about a node of that name.
        let isKeyword = isAlone && !["--", "-.", "==", "&"].contains(where: scanner.sees)
        switch word {
        case "subgraph" where isKeyword: try openSubgraph(at: start)
        case "end" where isKeyword: try closeSubgraph(at: start)
        case "direction" where isKeyword: try parseDirection()
        case "classDef" where isKeyword: try parseClassDefinition()
        case "class" where isKeyword: try parseClassAssignment()
        case "style" where isKeyword: try parseStyle()
        case "linkStyle" where isKeyword: try parseLinkStyle()
        case "click" where isKeyword: try parseClick()
        case "accDescr" where scanner.take("{"):
            let inside = scanner.offset
            guard scanner.skip(past: "}") else {
                throw scanner.source.error("this description is never closed", at: start)
            }
            chart.picture.accessibleDescription =
                scanner.text(from: inside, to: scanner.offset - 1).onOneLine.nilIfEmpty
        case "accTitle" where scanner.take(":"): chart.picture.accessibleTitle = restOfLine()
        case "accDescr" where scanner.take(":"): chart.picture.accessibleDescription = restOfLine()
        default:
            scanner.offset = start
            try parseChain()
        }
    }

    private mutating func restOfLine() -> String? { scanner.read { $0 != "\n" && $0 != "\r" }.trimmed.nilIfEmpty }

    private mutating func parseChain() throws {
        let start = scanner.offset
        if try parseEdgeProperties() { return }
        var sources = try parseVertexList()
        while true {
            // A link may start on the next line.
            let end = scanner.offset
            try scanner.skipMermaidSpace(warnings: &warnings)
            let isOnNewLine = scanner.offset > end
            let mayLink = !isOnNewLine || !scanner.peek().isLetter
            guard mayLink, var link = try parseLink() else {
                guard isOnNewLine || scanner.isAtEnd || scanner.peek() == ";" else {
                    throw scanner.unexpected("a link such as \"-->\", or the end of the line")
                }
                return
            }
            try scanner.skipMermaidSpace(warnings: &warnings)
            let targets = try parseVertexList()
            guard chart.edges.count + sources.count * targets.count <= Limits.edges else {
                throw scanner.source.error(Limits.edgesMessage, at: start)
            }
            if let id = link.id { edgeIndices[id] = chart.edges.count }
            for source in sources {
                for target in targets {
                    chart.edges.append(MermaidChart.Edge(source: source, target: target, offset: start, link: link))
                    link.id = nil
                }
            }
            sources = targets
        }
    }

    private mutating func parseVertexList() throws -> [Int] {
        var list: [Int] = []
        repeat {
            scanner.skipBlanks()
            let start = scanner.offset
            let id = readID()
            guard !id.isEmpty else { throw scanner.unexpected("a node's id") }
            let index = try vertex(id, at: start)
            if !open.isEmpty { open[open.count - 1].named.append(index) }
            try parseDecorations(of: index)
            list.append(index)
            scanner.skipBlanks()
        } while scanner.take("&")
        return list
    }

    /// An id runs up to a space, a bracket or a link. It may hold `-`, `.`, `:` and `/`.
    mutating func readID() -> String {
        let start = scanner.offset
        scan: while !scanner.isAtEnd {
            let next = scanner.peek(1)
            switch scanner.peek() {
            case "\0"..." ", "[", "]", "(", ")", "{", "}", "<", ">", "|", ";", "\"", "@", "~", ",", "&": break scan
            case "-" where next == "-" || next == "." || next == ">": break scan
            case "=" where next == "=", "%" where next == "%", "\u{C2}" where next == "\u{A0}": break scan
            case ":" where scanner.sees(":::"): break scan
            default: scanner.offset += 1
            }
        }
        return scanner.text(from: start)
    }

    private mutating func vertex(_ id: String, at offset: Int) throws -> Int {
        if let index = vertexIndices[id] { return index }
        guard chart.vertices.count < Limits.nodes else { throw scanner.source.error(Limits.nodesMessage, at: offset) }
        guard id.utf8.count <= Limits.labelSize else { throw scanner.source.error(Limits.labelSizeMessage, at: offset) }
        vertexIndices[id] = chart.vertices.count
        chart.vertices.append(MermaidChart.Vertex(id: id, offset: offset))
        return chart.vertices.count - 1
    }

    private mutating func openSubgraph(at start: Int) throws {
        guard open.count < Limits.nesting else {
            throw scanner.source.error(Limits.nestingMessage("subgraphs"), at: start)
        }
        let nameStart = scanner.offset
        if scanner.take("\""), !scanner.skip(past: "\"") {
            throw scanner.source.error("this text is never closed", at: nameStart)
        }
        while !scanner.isAtLineEnd, !["[", ";", "%%", ":::"].contains(where: scanner.sees) { scanner.offset += 1 }
        var title = try label(from: nameStart, to: scanner.offset)
        var id = scanner.text(from: nameStart).trimmed.filter { $0 != "\"" }
        let hasTitle = scanner.take("[")
        if hasTitle { title = try parseText(closers: ["]"]).label }
        // A title of several words is no id, and may be used twice.
        let isAnonymous = id.isEmpty || (!hasTitle && id.contains(" "))
        if id.isEmpty || (isAnonymous && vertexIndices[id] != nil) { id = "subGraph\(chart.vertices.count)" }

        let index = try vertex(id, at: start)
        if scanner.take(":::") { chart.vertices[index].classes.append(readID()) }
        if hasTitle || !chart.vertices[index].isSubgraph { chart.vertices[index].label = title }
        chart.vertices[index].isSubgraph = true
        chart.vertices[index].offset = start
        if let outer = open.last { adopt(index, into: outer.subgraph) }
        open.append((index, []))
    }

    /// As in Mermaid, a vertex belongs to the first subgraph to close that names it.
    private mutating func closeSubgraph(at start: Int) throws {
        guard let (subgraph, named) = open.popLast() else {
            throw scanner.source.error("this \"end\" has no subgraph; write \"End\" for a node of that name", at: start)
        }
        for index in named { adopt(index, into: subgraph) }
    }

    private mutating func adopt(_ index: Int, into subgraph: Int) {
        guard chart.vertices[index].parent == nil else { return }
        if chart.vertices[index].isSubgraph {
            let ancestors = sequence(first: subgraph) { [vertices = chart.vertices] in vertices[$0].parent }
            guard !ancestors.prefix(Limits.nesting + 1).contains(index) else { return }
        }
        chart.vertices[index].parent = subgraph
    }

    private mutating func parseDirection() throws {
        let start = scanner.offset
        guard let direction = MermaidHeader.direction(named: scanner.read { !$0.isSpace && $0 != ";" }) else {
            throw scanner.source.error("expected the direction TB, TD, LR, BT or RL", at: start)
        }
        // Outside a subgraph Mermaid ignores the statement.
        if let subgraph = open.last?.subgraph { chart.vertices[subgraph].direction = direction }
    }
}
