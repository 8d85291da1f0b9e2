/// What a node, a label or a heading shows: styled text, a table or an image.
///
///     let content = FlowContent.table(FlowTable(rows: [[.init("id", port: "id")], [.init("name")]]))
///
/// A document keeps it under the key `labelContent` of an element's `data`, beside the plain `label`.
public indirect enum FlowContent: Hashable, Sendable, ExpressibleByStringLiteral {
    case text(FlowText)
    case table(FlowTable)
    case image(FlowImage)

    /// Creates plain text.
    public init(_ text: String) { self = .text(FlowText(text)) }

    /// Creates plain text.
    public init(stringLiteral text: String) { self.init(text) }

    /// The words without their looks. A table has a line for each row, and a tab between cells.
    public var plainText: String {
        switch self {
        case .text(let text): text.plainText
        case .image: ""
        case .table(let table):
            table.rows.map { $0.map(\.content.plainText).filter { !$0.isEmpty }.joined(separator: "\t") }
                .filter { !$0.isEmpty }.joined(separator: "\n")
        }
    }

    /// The table, if this is one.
    public var table: FlowTable? { if case .table(let table) = self { table } else { nil } }

    /// Whether ``plainText`` says all there is to say.
    package var isPlain: Bool { if case .text(let text) = self { text.isPlain } else { false } }

    /// The same content with each text and image changed, in every cell.
    package func mapLeaves(_ transform: (FlowContent) -> FlowContent) -> FlowContent {
        guard var table else { return transform(self) }
        for row in table.rows.indices {
            for cell in table.rows[row].indices {
                table.rows[row][cell].content = table.rows[row][cell].content.mapLeaves(transform)
            }
        }
        return .table(table)
    }

    /// The names of the cells that edges can aim at.
    package var portNames: [String] {
        table?.rows.joined().flatMap { cell in (cell.port.map { [$0] } ?? []) + cell.content.portNames } ?? []
    }

    /// The message of the first limit that the content is past, or nil.
    package var excess: String? {
        var pending = [(content: self, depth: 1)]
        var bytes = 0
        var slots = 0
        while let (content, depth) = pending.popLast() {
            guard let table = content.table else {
                bytes += content.plainText.utf8.count
                continue
            }
            guard depth <= Limits.tableNesting else { return Limits.tableNestingMessage }
            for cell in table.rows.joined() {
                slots += cell.columnSpan.clamped(1, Limits.tableSlots + 1) * cell.rowSpan.clamped(1, table.rows.count)
                guard slots <= Limits.tableSlots else { return Limits.tableSlotsMessage }
                pending.append((cell.content, depth + 1))
            }
        }
        return bytes > Limits.labelSize ? Limits.labelSizeMessage : nil
    }
}
