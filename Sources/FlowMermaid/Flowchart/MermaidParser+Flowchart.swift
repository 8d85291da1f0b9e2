import FlowModel

/// The statements of a flowchart.
extension MermaidParser {
    mutating func parseFlowchart() throws -> GraphDiagram {
        try parseStatementsOfFlowchart()
        return try finish(closer: "end")
    }

    /// A flowchart whose subgraphs are lanes.
    mutating func parseSwimlanes() throws -> GraphDiagram {
        try parseStatementsOfFlowchart()
        if let inner = chart.vertices.first(where: { $0.isSubgraph && $0.parent != nil }) {
            warnings.add("a lane cannot hold a subgraph, so the lanes are drawn as subgraphs too", at: inner.offset)
        } else {
            chart.plan = .lanes
        }
        return try finish(closer: "end")
    }

    private mutating func parseStatementsOfFlowchart() throws {
        while try nextStatement() {
            let start = scanner.offset
            if take(keyword: "subgraph") {
                try openSubgraph(at: start)
            } else if take(keyword: "end") {
                try closeSubgraph(at: start)
            } else if take(keyword: "linkStyle") {
                try parseLinkStyle()
            } else if try !parseCommonStatement() {
                try parseChain()
            }
        }
    }

    private mutating func parseChain() throws {
        let start = scanner.offset
        if try parseEdgeProperties() { return }
        var sources = try parseVertexList()
        while true {
            // A link may start on the next line.
            let end = scanner.offset
            try scanner.skipMermaidSpace(configuration: &configuration)
            let isOnNewLine = scanner.offset > end
            let mayLink = !isOnNewLine || !scanner.peek().isLetter
            guard mayLink, var link = try parseLink() else {
                guard isOnNewLine || scanner.isAtEnd || scanner.peek() == ";" else {
                    throw scanner.unexpected("a link such as \"-->\", or the end of the line")
                }
                return
            }
            try scanner.skipMermaidSpace(configuration: &configuration)
            let targets = try parseVertexList()
            guard chart.edges.count + sources.count * targets.count <= Limits.edges else {
                throw scanner.source.error(Limits.edgesMessage, at: start)
            }
            // As in Mermaid, an id names the link from the last source to the first target.
            let id = link.id
            for source in sources.indices {
                for target in targets.indices {
                    link.id = source == sources.count - 1 && target == 0 ? id : nil
                    if let id = link.id { edgeIndices[id] = chart.edges.count }
                    try addEdge(from: sources[source], to: targets[target], link: link, at: start)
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
            var id = readID()
            guard !id.isEmpty else { throw scanner.unexpected("a node's id") }
            // Only in a list of ids does a comma part two.
            while scanner.take(",") {
                guard let rest = readID().nilIfEmpty else { throw scanner.unexpected("the rest of the id after \",\"") }
                id += "," + rest
            }
            let index = try vertex(id, at: start)
            if !open.isEmpty { open[open.count - 1].named.append(index) }
            try parseDecorations(of: index)
            list.append(index)
            scanner.skipBlanks()
        } while scanner.take("&")
        return list
    }

    /// An id runs up to a space, a bracket or a link. It may hold `-`, `.`, `:`, `/` and `&`.
    mutating func readID() -> String {
        let start = scanner.offset
        scan: while !scanner.isAtEnd {
            let next = scanner.peek(1)
            switch scanner.peek() {
            case "\0"..." ", "[", "]", "(", ")", "{", "}", "<", ">", "|", ";", "\"", "@", "~", ",": break scan
            case "&" where scanner.offset == start || next.isSpace: break scan
            case "-" where next == "-" || next == "." || next == ">": break scan
            case "=" where next == "=", "%" where next == "%", "\u{C2}" where next == "\u{A0}": break scan
            case ":" where scanner.sees(":::"): break scan
            default: scanner.offset += 1
            }
        }
        return scanner.text(from: start)
    }

    mutating func openSubgraph(at start: Int) throws {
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
        if id.isEmpty || (isAnonymous && vertexIndices[id] != nil) { id = "subgraph:\(chart.vertices.count)" }

        let index = try vertex(id, at: start)
        if scanner.take(":::") { chart.vertices[index].classes.append(readID()) }
        if hasTitle || !chart.vertices[index].isSubgraph { chart.vertices[index].label = title }
        if isAnonymous { anonymousSubgraphs.insert(index) }
        try openGroup(index, at: start)
    }

    /// As in Mermaid, a vertex belongs to the first subgraph to close that names it.
    mutating func closeSubgraph(at start: Int) throws {
        guard let (subgraph, named) = open.popLast() else {
            throw scanner.source.error("this \"end\" has no subgraph; write \"End\" for a node of that name", at: start)
        }
        for index in named { adopt(index, into: subgraph) }
        // Mermaid numbers subgraphs as they close, and one without an id goes by its number.
        if anonymousSubgraphs.contains(subgraph) { alias("subGraph\(closedSubgraphCount)", to: subgraph) }
        closedSubgraphCount += 1
    }

}
