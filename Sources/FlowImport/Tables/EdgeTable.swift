import FlowModel

/// A CSV or TSV file with one edge in each row.
struct EdgeTable {
    private static let delimiters: [Unicode.Scalar] = [",", "\t", ";", "|"]
    /// Spreadsheets put titles above the heading, and it is looked for in this many rows.
    private static let headingDepth: Int = 10
    /// The names of the two columns, the surest first.
    private static let endNames: [(source: String, target: String)] = [
        ("source", "target"), ("from", "to"), ("src", "dst"), ("source", "destination"), ("origin", "destination"),
        ("sourceid", "targetid"), ("fromid", "toid"), ("startid", "endid"), ("parent", "child"), ("node1", "node2"),
    ]

    private let source: SourceText
    /// At the first edge.
    private var rows: TableScanner
    /// Empty if there is no heading.
    private var columns: [String] = []
    private var ends: (source: Int, target: Int) = (0, 1)
    private var hasHeading: Bool { !columns.isEmpty }

    static func recognizes(_ source: SourceText) -> Bool {
        withHeading(source) != nil || withoutHeading(source) { $0.prefix(2).allSatisfy { Int($0) != nil } } != nil
    }

    static func read(_ source: SourceText, options: ImportOptions) throws -> Reading {
        guard var table = withHeading(source) ?? withoutHeading(source, where: { _ in true }) else {
            throw source.error("expected a table with a source and a target in each row", at: 0)
        }
        return try table.graph().reading(as: .csv, options: options)
    }

    private static func withHeading(_ source: SourceText) -> EdgeTable? {
        for delimiter in delimiters {
            var rows = TableScanner(source, delimiter: delimiter)
            for _ in 0..<headingDepth {
                guard let row = try? rows.nextRow() else { break }
                let names = row.cells.map { $0.lowercased().filter { $0.isLetter || $0.isNumber } }
                for pair in endNames {
                    guard let from = names.firstIndex(of: pair.source), let to = names.firstIndex(of: pair.target)
                    else { continue }
                    return EdgeTable(source: source, rows: rows, columns: row.cells, ends: (from, to))
                }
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

    private mutating func graph() throws -> ForeignGraph {
        var graph = ForeignGraph(source: source)
        var known = Set<String>()
        var spellings: [String: String] = [:]
        while let row = try rows.nextRow() {
            guard !Self.isRemark(row), row.cells != columns else { continue }
            try checkWidth(of: row)
            let from = row.cells[ends.source]
            let to = row.cells[ends.target]
            if !hasHeading, graph.nodes.isEmpty, Int(from) == nil {
                graph.warnings.add(
                    "no heading names a source and a target, so the first two columns are used, from this row on",
                    at: row.offset)
            }
            for id in [from, to] where !id.isEmpty && known.insert(id).inserted {
                graph.nodes.append(ForeignNode(id: id, at: row.offset))
                guard let other = spellings.updateValue(id, forKey: Self.essence(of: id)) else { continue }
                graph.warnings.add(
                    "\(id.quoted) and \(other.quoted) are drawn as two nodes; if they are one, spell them alike",
                    at: row.offset, kind: "spelling")
            }
            if from.isEmpty || to.isEmpty {
                graph.warnings.add(
                    "this row lacks its \(from.isEmpty ? "source" : "target"), so it gives no edge (and so for any like it)",
                    at: row.offset)
            } else {
                graph.edges.append(edge(in: row))
            }
        }
        return graph
    }

    /// A name without what differs when people type it twice: case, spacing, a last full stop, and full-width letters.
    private static func essence(of name: String) -> String {
        let narrow = name.unicodeScalars.map {
            (0xFF01...0xFF5E).contains($0.value) ? Unicode.Scalar(UInt8($0.value - 0xFEE0)) : $0
        }
        let text = String(String.UnicodeScalarView(narrow)).lowercased().onOneLine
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

    private func edge(in row: TableScanner.Row) -> ForeignEdge {
        var edge = ForeignEdge(from: row.cells[ends.source], to: row.cells[ends.target], at: row.offset)
        edge.attributes = JSONObject(
            row.cells.enumerated().filter { $0 != ends.source && $0 != ends.target && !$1.isEmpty }.map {
                column, cell in
                (hasHeading ? columns[column] : "column \(column + 1)", JSONValue(numberOrText: cell))
            })
        // Gephi's column.
        edge.isDirected = edge.attributes.text(forAnyOf: ["type"])?.lowercased() != "undirected"
        edge.style.strokeColor = edge.attributes.text(forAnyOf: ["color"]).flatMap(FlowColor.init(css:))
        return edge
    }
}
