import FlowModel

/// A CSV or TSV file with one edge in each row, or one node and its parent.
struct EdgeTable {
    private static let delimiters: [Unicode.Scalar] = [",", "\t", ";", "|"]
    /// Spreadsheets put titles above the heading, and it is looked for in this many rows.
    private static let headingDepth: Int = 10
    /// The names of the two columns, the surest first.
    private static let endNames: [(source: String, target: String)] = [
        ("source", "target"), ("from", "to"), ("src", "dst"), ("source", "destination"), ("origin", "destination"),
        ("sourceid", "targetid"), ("fromid", "toid"), ("startid", "endid"), ("parent", "child"), ("node1", "node2"),
    ]
    /// The same for a table whose rows are nodes. Its other columns describe the node, and not the edge to it.
    private static let parentNames: [(source: String, target: String)] =
        ["parent", "parentid", "pid", "managerid", "reportsto"].flatMap { parent in
            ["id", "key", "employeeid", "name"].map { (parent, $0) }
        }

    private let source: SourceText
    /// At the first edge.
    private var rows: TableScanner
    /// The rows above the heading.
    private var titles: [TableScanner.Row] = []
    /// Empty if there is no heading.
    private var columns: [String] = []
    private var ends: (source: Int, target: Int) = (0, 1)
    private var describesNodes: Bool = false
    private var hasHeading: Bool { !columns.isEmpty }

    static func recognizes(_ source: SourceText) -> Bool {
        withHeading(source) != nil || matrix(in: source) != nil
            || withoutHeading(source) { $0.prefix(2).allSatisfy { Int($0) != nil } } != nil
    }

    /// Whether a file is read as a table whatever it starts with, since a table's title may be any text.
    static func isMeant(by options: ImportOptions, in source: SourceText) -> Bool {
        (options.endColumns != nil && withHeading(source, named: options.endColumns) != nil)
            || (options.isNamedAsTable && (options.endColumns != nil || withHeading(source) != nil))
    }

    static func read(_ source: SourceText, options: ImportOptions) throws -> Reading {
        if var table = withHeading(source, named: options.endColumns) {
            return try table.graph().reading(as: .csv, options: options)
        }
        if let ends = options.endColumns {
            throw source.error("no heading has the columns \(ends.source.quoted) and \(ends.target.quoted)", at: 0)
        }
        if let matrix = matrix(in: source) { return try matrix.graph().reading(as: .csv, options: options) }
        guard var table = withoutHeading(source, where: { _ in true }) else {
            throw source.error("expected a table with a source and a target in each row", at: 0)
        }
        return try table.graph().reading(as: .csv, options: options)
    }

    private static func matrix(in source: SourceText) -> AdjacencyMatrix? {
        delimiters.lazy.compactMap { AdjacencyMatrix(source, delimiter: $0) }.first
    }

    private static func withHeading(_ source: SourceText, named stated: ImportOptions.EndColumns? = nil) -> EdgeTable? {
        func bare(_ name: String) -> String { name.lowercased().filter { $0.isLetter || $0.isNumber } }
        let pairs = stated.map { [(source: $0.source, target: $0.target)] } ?? endNames + parentNames
        for delimiter in delimiters {
            var rows = TableScanner(source, delimiter: delimiter)
            var titles: [TableScanner.Row] = []
            while titles.count < headingDepth, let row = try? rows.nextRow() {
                let names = row.cells.map(bare)
                func column(_ name: String) -> Int? {
                    row.cells.firstIndex(of: name) ?? names.firstIndex(of: bare(name))
                }
                for pair in pairs {
                    guard let from = column(pair.source), let to = column(pair.target), from != to else { continue }
                    return EdgeTable(
                        source: source, rows: rows, titles: titles, columns: row.cells, ends: (from, to),
                        describesNodes: parentNames.contains { $0 == pair })
                }
                titles.append(row)
            }
        }
        return nil
    }

    private static func withoutHeading(_ source: SourceText, where fits: ([String]) -> Bool) -> EdgeTable? {
        delimiters.lazy.map { TableScanner(source, delimiter: $0) }.first { start in
            var rows = start
            while let row = try? rows.nextRow() {
                if !isRemark(row) { return row.cells.count >= 2 && fits(row.cells) }
            }
            return false
        }.map { EdgeTable(source: source, rows: $0) }
    }

    /// A comment has a space after its mark, or one cell, since `#swift` may well be a node.
    private static func isRemark(_ row: TableScanner.Row) -> Bool {
        row.cells[0].hasPrefix("# ") || (row.cells[0].hasPrefix("#") && row.cells.count == 1)
    }

    /// The line under the heading of a table in Markdown.
    private static func isRule(_ row: TableScanner.Row) -> Bool {
        row.cells.allSatisfy { $0.allSatisfy { $0 == "-" || $0 == ":" } }
    }

    /// Counts the nodes and edges of a huge table before any is made, since those take far more memory than their names.
    private func checkLimits() throws {
        guard source.bytes.count(where: { $0 == UInt8(ascii: "\n") }) > Limits.nodes / 2 else { return }
        var rows = rows
        var names: Set<String> = []
        var edges = 0
        while let row = try rows.nextRow() {
            guard row.cells.count > max(ends.source, ends.target), !Self.isRemark(row), row.cells != columns else {
                continue
            }
            let pair = [row.cells[ends.source], row.cells[ends.target]].filter { !$0.isEmpty }
            names.formUnion(pair)
            if pair.count == 2 { edges += 1 }
            guard names.count <= Limits.nodes else { throw source.error(Limits.nodesMessage, at: row.offset) }
            guard edges <= Limits.edges else { throw source.error(Limits.edgesMessage, at: row.offset) }
        }
    }

    private mutating func graph() throws -> ForeignGraph {
        try checkLimits()
        var graph = ForeignGraph(source: source)
        var places: [String: Int] = [:]
        var spellings: [String: String] = [:]
        var described: Set<String> = []
        if let row = titles.first(where: looksLikeData) {
            graph.warnings.add("this row stands above the heading, so it is taken for a title", at: row.offset)
        }
        while let row = try rows.nextRow() {
            if Self.isRemark(row), looksLikeData(row) {
                graph.warnings.add("this row starts with \"# \", so it is taken for a comment", at: row.offset)
            }
            guard !Self.isRemark(row), !Self.isRule(row), row.cells != columns else { continue }
            try checkWidth(of: row)
            let from = row.cells[ends.source]
            let to = row.cells[ends.target]
            if !hasHeading, graph.nodes.isEmpty, Int(from) == nil {
                graph.warnings.add(
                    "no heading names a source and a target, so the first two columns are used, from this row on; "
                        + "--ends names the columns of a heading", at: row.offset)
            }
            for id in [from, to] where !id.isEmpty && places[id] == nil {
                places[id] = graph.nodes.count
                graph.nodes.append(ForeignNode(id: id, at: row.offset))
                guard let other = spellings.updateValue(id, forKey: Self.essence(of: id)) else { continue }
                graph.warnings.add(
                    "\(id.quoted) and \(other.quoted) are drawn as two nodes; if they are one, spell them alike",
                    at: row.offset, kind: "spelling")
            }
            if describesNodes, let place = places[to] {
                described.insert(to)
                graph.nodes[place].attributes = attributes(in: row)
                if !from.isEmpty { graph.edges.append(ForeignEdge(from: from, to: to, at: row.offset)) }
            } else if from.isEmpty || to.isEmpty {
                graph.warnings.add(
                    "this row lacks its \(from.isEmpty ? "source" : "target"), so it gives no edge (and so for any like it)",
                    at: row.offset)
            } else {
                graph.edges.append(edge(in: row))
            }
            try graph.checkLimits()
        }
        if describesNodes, let stray = graph.nodes.first(where: { !described.contains($0.id) }) {
            graph.warnings.add(
                "no row has the \(columns[ends.target]) \(stray.id.quoted), so it is a node of its own",
                at: stray.offset)
        }
        return graph
    }

    private func looksLikeData(_ row: TableScanner.Row) -> Bool {
        hasHeading && row.cells.count == columns.count && !row.cells.contains("")
    }

    /// A name without what differs when people type it twice: case, spacing, a last full stop, and full-width letters.
    /// Also without the `.0` that pandas adds to the whole numbers of a column with a gap.
    private static func essence(of name: String) -> String {
        let narrow = name.unicodeScalars.map {
            (0xFF01...0xFF5E).contains($0.value) ? Unicode.Scalar(UInt8($0.value - 0xFEE0)) : $0
        }
        let text = String(String.UnicodeScalarView(narrow)).lowercased().onOneLine
        if text.hasSuffix(".0"), Int(text.dropLast(2)) != nil { return String(text.dropLast(2)) }
        return text.hasSuffix(".") ? String(text.dropLast()) : text
    }

    /// With more cells than columns, one of them holds a delimiter, and the others are not where they seem.
    private func checkWidth(of row: TableScanner.Row) throws {
        guard row.cells.count > max(ends.source, ends.target) else {
            throw source.error(
                "this row has \(counted(row.cells.count, "cell")), too few for a source and a target", at: row.offset)
        }
        guard !hasHeading || row.cells.dropFirst(columns.count).allSatisfy(\.isEmpty) else {
            throw source.error(
                "this row has \(row.cells.count) cells and the heading has \(columns.count); "
                    + "a cell that holds the delimiter needs quotes", at: row.offset)
        }
    }

    private func attributes(in row: TableScanner.Row) -> JSONObject {
        let others = row.cells.enumerated().filter { $0 != ends.source && $0 != ends.target && !$1.isEmpty }
        return JSONObject(others.map { (hasHeading ? columns[$0] : "column \($0 + 1)", JSONValue(numberOrText: $1)) })
    }

    private func edge(in row: TableScanner.Row) -> ForeignEdge {
        var edge = ForeignEdge(from: row.cells[ends.source], to: row.cells[ends.target], at: row.offset)
        edge.attributes = attributes(in: row)
        // Gephi's column.
        edge.isDirected = edge.attributes.text(forAnyOf: ["type"])?.lowercased() != "undirected"
        edge.style.strokeColor = edge.attributes.text(forAnyOf: ["color"]).flatMap(FlowColor.init(css:))
        return edge
    }
}
