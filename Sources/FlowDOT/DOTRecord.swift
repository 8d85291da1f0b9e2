import FlowModel

/// The fields of a record's label. Bars divide them, and braces turn those inside the other way.
struct DOTRecord {
    enum Fault: Error {
        case unbalanced, tooDeep
    }

    /// An empty field is still a box.
    private static let emptyField: FlowSize = FlowSize(width: 20, height: 20)

    private let isHTML: Bool
    /// The fields of each open list, outermost first.
    private var lists: [[FlowTable.Cell]] = [[]]
    private var text: String = ""
    private var port: String?
    private var isAfterBrace: Bool = false

    /// - Parameters:
    ///   - label: The label as it was written.
    ///   - isAcross: Whether the outermost fields stand side by side.
    ///   - field: Reads the text of one field.
    static func content(of label: DOTAttributes.Value, isAcross: Bool, field: (String) throws -> FlowContent) throws
        -> FlowContent
    {
        var record = DOTRecord(isHTML: label.isHTML)
        var rest = label.text.unicodeScalars[...]
        while let scalar = rest.popFirst() {
            switch scalar {
            case "{":
                try record.endField(isOptional: true, field)
                guard record.lists.count < Limits.tableNesting else { throw Fault.tooDeep }
                record.lists.append([])
                record.isAfterBrace = false
            case "}":
                guard record.lists.count > 1 else { throw Fault.unbalanced }
                try record.endField(isOptional: record.isAfterBrace, field)
                let inner = record.closeList(isAcross: isAcross)
                record.lists[record.lists.count - 1].append(inner)
                record.isAfterBrace = true
            case "|":
                try record.endField(isOptional: record.isAfterBrace, field)
                record.isAfterBrace = false
            default: record.take(scalar, from: &rest)
            }
        }
        guard record.lists.count == 1 else { throw Fault.unbalanced }
        try record.endField(isOptional: record.isAfterBrace, field)
        let whole = record.closeList(isAcross: isAcross)
        return whole.port == nil ? whole.content : .table(FlowTable(rows: [[whole]]))
    }

    private init(isHTML: Bool) { self.isHTML = isHTML }

    private mutating func take(_ scalar: Unicode.Scalar, from rest: inout Substring.UnicodeScalarView) {
        switch scalar {
        case "<":
            let inside = rest.prefix { $0 != ">" }
            rest = rest[inside.endIndex...].dropFirst()
            if isHTML { text += "<\(String(inside))>" } else { port = String(inside).trimmed.nilIfEmpty }
        case "\\" where !isHTML:
            // An escaped space is kept where others are dropped.
            if let escaped = rest.popFirst() { text += escaped == " " ? "\u{A0}" : "\\\(escaped)" }
        case "\\" where rest.first.map("{}|".unicodeScalars.contains) == true:
            text.unicodeScalars.append(rest.removeFirst())
        case _ where scalar.isSpace && !isHTML:
            if !text.isEmpty, text.unicodeScalars.last != " " { text += " " }
        default: text.unicodeScalars.append(scalar)
        }
    }

    /// - Parameter isOptional: Whether a field that holds nothing is none, as beside a brace.
    private mutating func endField(isOptional: Bool, _ field: (String) throws -> FlowContent) throws {
        defer { (text, port) = ("", nil) }
        guard !isOptional || port != nil || !text.allSatisfy(\.isWhitespace) else { return }
        var cell = FlowTable.Cell(try field(text.last == " " ? String(text.dropLast()) : text), port: port)
        if cell.content.plainText.trimmed.isEmpty { cell.box.minimumSize = Self.emptyField }
        lists[lists.count - 1].append(cell)
    }

    private mutating func closeList(isAcross: Bool) -> FlowTable.Cell {
        let isTurned = lists.count.isMultiple(of: 2)
        let cells = lists.removeLast()
        if cells.count == 1 { return cells[0] }
        var holder = FlowTable.Cell(.table(FlowTable(ruling: cells, isAcross: isAcross != isTurned)))
        holder.padding = .zero
        return holder
    }
}
