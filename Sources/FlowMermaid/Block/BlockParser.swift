import FlowModel
import FlowReading

/// Parses a block diagram. Its nodes and links are a flowchart's, and each node takes the next free cell.
struct BlockParser {
    /// A group that is being filled.
    private struct Grid {
        let id: String?
        /// Nil puts all in one row.
        var columns: Int?
        /// A space has no id.
        var entries: [(id: String?, span: Int)] = []
    }

    private static let mostColumns: Int = 1000
    private static let arrows: [String: FlowShape] = [
        "right": .rightArrow, "left": .leftArrow, "up": .upArrow, "down": .downArrow, "x": .leftRightArrow,
        "y": .upDownArrow,
        "left,right": .leftRightArrow, "down,up": .upDownArrow,
    ]

    private var base: MermaidParser
    private var grids: [Grid] = [Grid(id: nil)]
    private var plan: LayoutPlan.Cells = LayoutPlan.Cells()
    private var placed: Set<String> = []

    static func read(with base: inout MermaidParser) throws -> GraphDiagram {
        var parser = BlockParser(base: base)
        while try parser.base.nextStatementAfterTitle() { try parser.parseStatement() }
        parser.closeGrid()
        base = parser.base
        base.chart.plan = .cells(parser.plan)
        return try base.finish(closer: "end")
    }

    private mutating func parseStatement() throws {
        let start = base.scanner.offset
        if base.take(keyword: "columns") {
            grids[grids.count - 1].columns = base.scanner.take("auto") ? nil : try takeCount()
        } else if base.take(keyword: "space") || base.scanner.take("space:") {
            let isCounted = base.scanner.source.bytes[base.scanner.offset - 1] == UInt8(ascii: ":")
            grids[grids.count - 1].entries.append((nil, isCounted ? try takeCount() : 1))
        } else if base.take(keyword: "block") {
            try openGroup(try base.vertex("block:\(base.chart.vertices.count)", at: start), span: 1, at: start)
        } else if base.scanner.take("block:") {
            let (index, span) = try parseBlock()
            try openGroup(index, span: span, at: start)
        } else if base.take(keyword: "end") {
            guard base.open.popLast() != nil else {
                throw base.scanner.source.error("this \"end\" closes no block", at: start)
            }
            closeGrid()
        } else if base.take(keyword: "linkStyle") {
            try base.parseLinkStyle()
        } else if try !base.parseCommonStatement() {
            try parseChain(at: start)
        }
    }

    private mutating func parseChain(at start: Int) throws {
        var previous: (vertex: Int, link: MermaidLink)?
        while true {
            let (index, span) = try parseBlock()
            place(index, span: span)
            if let previous { try base.addEdge(from: previous.vertex, to: index, link: previous.link, at: start) }
            base.scanner.skipBlanks()
            guard "-=<~".unicodeScalars.contains(base.scanner.peek()), let link = try base.parseLink() else { return }
            previous = (index, link)
        }
    }

    /// Reads an id, with any text in brackets and the number of columns that it spans.
    private mutating func parseBlock() throws -> (vertex: Int, span: Int) {
        base.scanner.skipBlanks()
        let start = base.scanner.offset
        let whole = base.readID()
        let id = String(whole.prefix { $0 != ":" })
        guard !id.isEmpty else { throw base.scanner.unexpected("a block's id") }
        base.scanner.offset = start + id.utf8.count
        let index = try base.vertex(id, at: start)
        var span = try takeSpan()
        if base.scanner.take("<[") { try parseArrow(index, at: start) } else { try base.parseDecorations(of: index) }
        span = try takeSpan() ?? span
        return (index, span ?? 1)
    }

    private mutating func parseArrow(_ index: Int, at start: Int) throws {
        let label = try base.parseText(closers: ["]>"]).label
        base.chart.vertices[index].label = label.plainText.trimmed.isEmpty ? "" : label
        try base.expect("(")
        let ways = base.read { $0 == ")" }.split(separator: ",").map(\.trimmed).sorted().joined(separator: ",")
        try base.expect(")")
        if Self.arrows[ways] == nil {
            base.warnings.add(
                "an arrow points one way or along one axis, so \(ways.quoted) is drawn as a diamond", at: start)
        }
        base.chart.vertices[index].shape = Self.arrows[ways] ?? .diamond
    }

    private mutating func takeSpan() throws -> Int? {
        base.scanner.peek(1).isDigit && base.scanner.take(":") ? try takeCount() : nil
    }

    private mutating func takeCount() throws -> Int {
        let start = base.scanner.offset
        guard let count = Int(base.scanner.read(while: \.isDigit)), (1...Self.mostColumns).contains(count) else {
            throw base.scanner.source.error("expected a number of columns from 1 to \(Self.mostColumns)", at: start)
        }
        return count
    }

    /// A block has the cell at which it is first named.
    private mutating func place(_ index: Int, span: Int) {
        guard placed.insert(base.chart.vertices[index].id).inserted else { return }
        base.chart.vertices[index].parent = base.open.last?.subgraph
        grids[grids.count - 1].entries.append((base.chart.vertices[index].id, span))
    }

    private mutating func openGroup(_ index: Int, span: Int, at start: Int) throws {
        let id = base.chart.vertices[index].id
        guard !placed.contains(id) else {
            throw base.scanner.source.error("there is a block \(id.quoted) already", at: start)
        }
        place(index, span: span)
        base.chart.vertices[index].label = base.chart.vertices[index].label ?? ""
        try base.openGroup(index, at: start)
        grids.append(Grid(id: id))
    }

    private mutating func closeGrid() {
        let grid = grids.removeLast()
        let width = grid.columns ?? max(1, grid.entries.reduce(0) { $0 + $1.span })
        plan.widths[grid.id] = width
        var next = 0
        for (id, span) in grid.entries {
            guard let id else {
                next += span
                continue
            }
            // As in Mermaid, a block that is too wide for its row still starts there.
            let (row, column) = next.quotientAndRemainder(dividingBy: width)
            let end = min(width, column + span)
            plan.cells[id] = LayoutPlan.Cells.Cell(row: row, columns: column..<end)
            next += end - column
        }
    }
}
