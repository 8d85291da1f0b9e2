/// Content in an element's `data`.
///
/// An editor changes only `label`. So content that FlowPress stores repeats the label that it stands for, and gives way
/// once the two differ.
extension FlowContent {
    private static let standsForKey: String = "for"

    /// Whether it is just the empty text.
    package var isBlank: Bool {
        guard case .text(let text) = self else { return false }
        return text.lines.count == 1 && text.lines[0].spans.isEmpty && text.lines[0].alignment == nil
    }

    /// Blank content hides a label, which then stands beside its node.
    func saysMore(than label: String) -> Bool { !isPlain || (isBlank && !label.isEmpty) }

    /// The JSON to store beside a plain label, for content that says more.
    func stored(beside label: String) -> JSONValue {
        var members = json.object ?? JSONObject([("lines", [])])
        members[Self.standsForKey] = .string(label)
        return .object(members)
    }

    /// The content with its colours as a payload keeps them.
    var asStored: FlowContent {
        switch self {
        case .text(var text):
            for line in text.lines.indices {
                for span in text.lines[line].spans.indices { text.lines[line].spans[span].style.roundColors() }
            }
            return .text(text)
        case .table(var table):
            table.box.roundColors()
            for row in table.rows.indices {
                for cell in table.rows[row].indices {
                    table.rows[row][cell].box.roundColors()
                    table.rows[row][cell].content = table.rows[row][cell].content.asStored
                }
            }
            return .table(table)
        case .image:
            return self
        }
    }

    /// Nil if there is nothing to draw. If something cannot be drawn, `faults` gets the reason.
    init?(stored json: JSONValue, key: String, beside label: String? = nil, faults: inout [String]) {
        if case .null = json { return nil }
        if let label, let original = json[Self.standsForKey]?.string, original != label {
            faults.append("its label was changed, so its \(key.quoted) is not drawn")
            return nil
        }
        do {
            try self.init(json: json)
        } catch {
            faults.append("\(error.inside(key)), so that is not drawn")
            return nil
        }
    }
}

extension FlowText.Style {
    fileprivate mutating func roundColors() {
        color = color?.asStored
        highlight = highlight?.asStored
    }
}

extension FlowTable.Box {
    fileprivate mutating func roundColors() {
        fill = fill?.asStored
        borderColor = borderColor?.asStored
    }
}
