import FlowModel

/// A square table of numbers, in which each that is not 0 is an edge from its row to its column.
struct AdjacencyMatrix {
    private let source: SourceText
    private let names: [String]
    private var rows: [(offset: Int, weights: [Double])] = []

    /// Nil for any other table.
    ///
    /// Rows of numbers may also be edges with weights. So without names, a matrix must have three rows or more, and
    /// either no loops or no weights.
    init?(_ source: SourceText, delimiter: Unicode.Scalar) {
        var scanner = TableScanner(source, delimiter: delimiter)
        guard let first = try? scanner.nextRow(), first.cells.count >= 3 else { return nil }
        let hasNames = first.cells[0].isEmpty || Double(first.cells[0]) == nil
        self.source = source
        names = hasNames ? Array(first.cells.dropFirst()) : first.cells.indices.map(String.init)
        if !hasNames { scanner = TableScanner(source, delimiter: delimiter) }
        while !scanner.isAtEnd {
            guard let row = try? scanner.nextRow() else { break }
            let weights = row.cells.dropFirst(hasNames ? 1 : 0).compactMap { $0.isEmpty ? 0 : Double($0) }
            guard rows.count < names.count, row.cells.count == first.cells.count, weights.count == names.count,
                weights.allSatisfy(Limits.allows), !hasNames || row.cells[0] == names[rows.count]
            else { return nil }
            rows.append((row.offset, weights))
        }
        guard rows.count == names.count, hasNames || isPlain || rows.indices.allSatisfy({ rows[$0].weights[$0] == 0 })
        else { return nil }
    }

    private var isPlain: Bool { rows.allSatisfy { $0.weights.allSatisfy { $0 == 0 || $0 == 1 } } }

    /// A symmetric matrix is a network without directions.
    func graph() throws -> ForeignGraph {
        let isSymmetric = rows.indices.allSatisfy { row in
            (0..<row).allSatisfy { rows[row].weights[$0] == rows[$0].weights[row] }
        }
        let isWeighted = !isPlain
        var graph = ForeignGraph(source: source)
        graph.nodes = zip(names, rows).map { ForeignNode(id: $0, at: $1.offset) }
        for (index, row) in rows.enumerated() {
            for (column, weight) in row.weights.enumerated() where weight != 0 && (!isSymmetric || column >= index) {
                var edge = ForeignEdge(from: names[index], to: names[column], at: row.offset)
                edge.isDirected = !isSymmetric
                if isWeighted { edge.attributes["weight"] = JSONValue(weight) }
                graph.edges.append(edge)
            }
            try graph.checkLimits()
        }
        return graph
    }
}
