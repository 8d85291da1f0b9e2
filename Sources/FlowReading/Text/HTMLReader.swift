import FlowModel

/// Reads the HTML of a label into content. Open tables are kept in a list, so nothing recurses.
package struct HTMLReader {
    package enum Dialect {
        /// Line ends are white space, and a table has borders unless it says otherwise.
        case graphviz
        /// Line ends count, and Mermaid's spelling of entities does too.
        case mermaid
        /// Line ends count.
        case note
    }

    private struct OpenTable {
        let tag: HTMLToken.Tag
        var table: FlowTable
        /// What was read before the table, in the cell or label that holds it.
        var outer: HTMLFlow
        var cell: HTMLToken.Tag?
        /// The sides on which an `<hr>` or a `<vr>` asks for a rule.
        var rules: [Position] = []
    }

    /// What is drawn otherwise than it was written.
    package private(set) var warnings: [String] = []
    let dialect: Dialect
    private var flow: HTMLFlow
    private var tables: [OpenTable] = []
    /// The open tags that bear on text, each with the look inside it.
    private var styles: [(name: String, style: FlowText.Style, alignment: LabelAlignment?)] = []
    /// For each open list, the number of its next item, or nil for bullets.
    private var lists: [Int?] = []

    package init(_ dialect: Dialect) {
        self.dialect = dialect
        flow = HTMLFlow(dialect)
    }

    /// Nil if tables are nested deeper than the limit.
    package mutating func read(_ html: String) -> FlowContent? {
        for token in HTMLToken.split(html) {
            switch token {
            case .text(let text): flow.add(text, style: style, alignment: styles.last?.alignment)
            case .tag(let tag) where tag.isClosing: close(tag.name)
            case .tag(let tag):
                guard tables.count < Limits.tableNesting || tag.name != "table" else { return nil }
                open(tag)
                if tag.isSelfClosing { close(tag.name) }
            }
        }
        while !tables.isEmpty { closeTable() }
        return flow.finish()
    }

    mutating func warn(_ message: String) { if !warnings.contains(message) { warnings.append(message) } }

    private var style: FlowText.Style { styles.last?.style ?? FlowText.Style() }

    private mutating func open(_ tag: HTMLToken.Tag) {
        let isBetweenCells = !tables.isEmpty && tables[tables.count - 1].cell == nil
        switch tag.name {
        case "br":
            flow.breakLine(
                alignment: (tag["align"] ?? tables.last?.cell?["balign"]).flatMap(LabelAlignment.init(html:)))
        case "hr" where isBetweenCells: tables[tables.count - 1].rules.append(.top)
        case "vr" where isBetweenCells: tables[tables.count - 1].rules.append(.left)
        case "hr": flow.addRule()
        case "img": if let image = image(tag, in: tables.last?.cell) { flow.add(.image(image)) }
        case "table":
            tables.append(OpenTable(tag: tag, table: table(tag), outer: flow))
            flow = HTMLFlow(dialect)
        case "tr" where !tables.isEmpty:
            closeCell()
            tables[tables.count - 1].table.rows.append([])
        case "td" where !tables.isEmpty, "th" where !tables.isEmpty:
            closeCell()
            tables[tables.count - 1].cell = tag
            push(tag)
        case "vr", "wbr": break
        default: openText(tag)
        }
    }

    private mutating func openText(_ tag: HTMLToken.Tag) {
        if Self.blockNames.contains(tag.name) { flow.endParagraph() }
        push(tag)
        if tag.name == "ul" || tag.name == "ol" { lists.append(tag.name == "ol" ? 1 : nil) }
        guard tag.name == "li" else { return }
        let number = lists.last.flatMap { $0 }
        let indent = String(repeating: "&nbsp;", count: 3 * (lists.count - 1).clamped(0, 8))
        flow.add(indent + (number.map { "\($0). " } ?? "• "), style: style, alignment: styles.last?.alignment)
        if let number { lists[lists.count - 1] = number + 1 }
    }

    private mutating func push(_ tag: HTMLToken.Tag) {
        // Deeper tags change nothing that a reader could tell apart, and closing one would search them all.
        guard styles.count < Limits.nesting else { return }
        styles.append((tag.name, style(inside: tag, from: style), alignment(inside: tag) ?? styles.last?.alignment))
    }

    private mutating func close(_ name: String) {
        switch name {
        case "table": if !tables.isEmpty { closeTable() }
        case "td", "th": closeCell()
        case "tr":
            closeCell()
            if !tables.isEmpty { tables[tables.count - 1].rules = [] }
        default:
            if Self.blockNames.contains(name) { flow.endParagraph() }
            if name == "ul" || name == "ol" { _ = lists.popLast() }
            pop(name)
        }
    }

    private mutating func pop(_ name: String) {
        if let index = styles.lastIndex(where: { $0.name == name }) { styles.removeSubrange(index...) }
    }

    private mutating func closeCell() {
        guard let open = tables.last else { return }
        let content = flow.finish()
        flow = HTMLFlow(dialect)
        // Text between cells gets a cell of its own, so that it is not lost.
        guard open.cell != nil || content != "" else { return }
        if let name = open.cell?.name { pop(name) }
        let last = tables.count - 1
        let isFirstRow = open.table.rows.count <= 1
        var rules = open.rules
        if open.tag["rows"] == "*", !isFirstRow { rules.append(.top) }
        if open.tag["columns"] == "*", open.table.rows.last?.isEmpty == false { rules.append(.left) }
        let cell = cell(content, tag: open.cell ?? HTMLToken.Tag(name: "td"), table: open.tag, rules: rules)
        if open.table.rows.isEmpty { tables[last].table.rows = [[]] }
        tables[last].table.rows[tables[last].table.rows.count - 1].append(cell)
        tables[last].cell = nil
        tables[last].rules.removeAll { $0 == .left }
    }

    private mutating func closeTable() {
        closeCell()
        let open = tables.removeLast()
        var content = FlowContent.table(open.table)
        if let port = open.tag["port"] {
            var whole = FlowTable.Cell(content, port: port)
            whole.padding = .zero
            content = .table(FlowTable(rows: [[whole]]))
        }
        flow = open.outer
        flow.add(content)
    }

    private static let blockNames: Set<String> = [
        "p", "div", "li", "ul", "ol", "pre", "center", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6",
    ]
}

extension FlowText {
    /// The text of some HTML, with its styles unless it holds tables or images.
    package init(html: String) {
        var reader = HTMLReader(.note)
        let content = reader.read(html) ?? FlowContent(html)
        if case .text(let text) = content { self = text } else { self.init(content.plainText) }
    }
}
