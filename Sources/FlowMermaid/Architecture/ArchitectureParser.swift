import FlowModel
import FlowReading

/// Parses an architecture diagram: services in groups, and edges from side to side.
struct ArchitectureParser {
    private enum Declaration: String, CaseIterable {
        case group, service, junction
    }

    private static let sides: [Unicode.Scalar: Position] = ["L": .left, "R": .right, "T": .top, "B": .bottom]

    private var base: MermaidParser
    /// Groups may be declared after their members.
    private var memberships: [(vertex: Int, group: String, offset: Int)] = []
    private var links: [(source: End, target: End, link: MermaidLink, offset: Int)] = []

    private struct End {
        let id: String
        /// Whether the edge ends on the group round the service.
        let isAtGroup: Bool
        var side: Position = .right
    }

    static func read(with base: inout MermaidParser) throws -> GraphDiagram {
        var parser = ArchitectureParser(base: base)
        while try parser.base.nextStatementAfterTitle() { try parser.parseStatement() }
        try parser.connect()
        base = parser.base
        base.chart.plan = .sides
        return try base.finish(closer: "")
    }

    private mutating func parseStatement() throws {
        let start = base.scanner.offset
        if let kind = Declaration.allCases.first(where: { base.take(keyword: $0.rawValue) }) {
            try parseDeclaration(kind, at: start)
        } else if base.take(keyword: "align") {
            try parseAlignment(at: start)
        } else {
            try parseEdge(at: start)
        }
    }

    private mutating func readID() throws -> String {
        base.scanner.skipBlanks()
        let id = base.scanner.readWord { $0.isLetter || $0.isDigit || $0 == "_" || $0 == "-" || !$0.isASCII }
        guard !id.isEmpty else { throw base.scanner.unexpected("an id") }
        base.scanner.skipBlanks()
        return id
    }

    private mutating func parseDeclaration(_ kind: Declaration, at start: Int) throws {
        let id = try readID()
        guard base.vertexIndices[id] == nil else {
            throw base.scanner.source.error("the id \(id.quoted) is taken", at: start)
        }
        let index = try base.vertex(id, at: start)
        var icon: String?
        var sign: String?
        if base.scanner.take("(") {
            sign = try base.takeQuoted()
            icon = base.read { $0 == ")" }.nilIfEmpty
            try base.expect(")")
        }
        let title =
            base.scanner.take("[") ? try base.parseText(closers: ["]"]).label : FlowContent(icon == nil ? id : "")
        base.scanner.skipBlanks()
        if base.take(keyword: "in") { memberships.append((index, try readID(), start)) }
        var vertex = base.chart.vertices[index]
        switch kind {
        case .junction: vertex.shape = .point
        case .group:
            vertex.isSubgraph = true
            vertex.label = icon.map(title.withIcon) ?? title
            vertex.style = NodeStyle(bold: true)
        case .service:
            let words = sign.map { FlowContent($0 + "\n" + title.plainText) } ?? title
            vertex.label =
                icon.map { words.withIcon($0, onLineOfSize: FlowContent.largeIconSize, color: .hue(.blue)) } ?? words
            vertex.name = title.plainText.nilIfEmpty ?? id
            vertex.shape = .rounded
        }
        base.chart.vertices[index] = vertex
    }

    /// Members of a row or a column are tied by edges that do not show.
    private mutating func parseAlignment(at start: Int) throws {
        let isRow = base.take(keyword: "row")
        guard isRow || base.take(keyword: "column") else { throw base.scanner.unexpected("\"row\" or \"column\"") }
        let ids = base.restOfLine().split(whereSeparator: \.isWhitespace).map(String.init)
        let side: Position = isRow ? .right : .bottom
        let ties = zip(ids, ids.dropFirst()).map { first, second in
            (
                End(id: first, isAtGroup: false, side: side), End(id: second, isAtGroup: false, side: side.opposite),
                MermaidLink(stroke: .invisible), start
            )
        }
        links.insert(contentsOf: ties, at: 0)
    }

    private mutating func parseEdge(at start: Int) throws {
        var source = End(id: try readID(), isAtGroup: base.scanner.take("{group}"))
        try base.expect(":")
        source.side = try takeSide()
        var link = MermaidLink(stroke: .normal, start: base.scanner.take("<") ? .standard : nil)
        try base.expect("-")
        if base.scanner.take("[") { link.label = try base.parseText(closers: ["]"]).label }
        try base.expect("-")
        link.end = base.scanner.take(">") ? .standard : nil
        let side = try takeSide()
        try base.expect(":")
        links.append((source, End(id: try readID(), isAtGroup: base.scanner.take("{group}"), side: side), link, start))
    }

    private mutating func takeSide() throws -> Position {
        base.scanner.skipBlanks()
        guard let side = Self.sides[base.scanner.peek()] else { throw base.scanner.unexpected("the side L, R, T or B") }
        base.scanner.offset += 1
        base.scanner.skipBlanks()
        return side
    }

    private mutating func connect() throws {
        for (vertex, name, offset) in memberships {
            guard let group = base.vertexIndices[name], base.chart.vertices[group].isSubgraph else {
                throw base.scanner.source.error("there is no group \(name.quoted)", at: offset)
            }
            base.chart.vertices[vertex].parent = group
        }
        // A cycle of groups is refused before anything walks up it.
        _ = try Hierarchy(
            base.chart.vertices.map {
                Node(id: $0.id, position: .zero, data: true, parentId: $0.parent.map { base.chart.vertices[$0].id })
            }
        ) { base.scanner.source.location(at: base.chart.vertices[$0].offset) }
        for (source, target, link, offset) in links {
            let (from, to) = (try vertex(at: source, offset), try vertex(at: target, offset))
            try base.addEdge(from: from, to: to, link: link, at: offset)
            base.chart.edges[base.chart.edges.count - 1].sides = (source.side, target.side)
        }
    }

    private func vertex(at end: End, _ offset: Int) throws -> Int {
        guard let index = base.vertexIndices[end.id] else {
            throw base.scanner.source.error("there is no service \(end.id.quoted)", at: offset)
        }
        return end.isAtGroup ? base.chart.vertices[index].parent ?? index : index
    }
}
