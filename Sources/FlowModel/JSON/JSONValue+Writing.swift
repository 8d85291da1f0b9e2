extension JSONValue {
    /// The value as JSON text: on one line, or with a line for each member if an indent is given.
    public func serialized(indent: String? = nil) -> String {
        var text = ""
        write(to: &text, indent: indent, margin: "\n")
        return text
    }

    private func write(to text: inout String, indent: String?, margin: String) {
        let inner = indent.map { margin + $0 } ?? ""
        func list<Item>(
            _ open: String, _ items: some Collection<Item>, _ close: String, each: (Item, inout String) -> Void
        ) {
            text += open
            for (index, item) in items.enumerated() {
                if index > 0 { text += "," }
                text += inner
                each(item, &text)
            }
            if indent != nil, !items.isEmpty { text += margin }
            text += close
        }
        switch self {
        case .null: text += "null"
        case .bool(let flag): text += flag ? "true" : "false"
        case .number(let number): text += number.spelling
        case .string(let string): text += string.jsonLiteral
        case .array(let elements):
            list("[", elements, "]") { $0.write(to: &$1, indent: indent, margin: inner) }
        case .object(let members):
            list("{", members, "}") { member, text in
                text += member.key.jsonLiteral
                text += indent == nil ? ":" : ": "
                member.value.write(to: &text, indent: indent, margin: inner)
            }
        }
    }
}

extension String {
    /// The string in quotes, with JSON's escapes.
    package var jsonLiteral: String {
        guard utf8.contains(where: { $0 < 0x20 || $0 == UInt8(ascii: "\"") || $0 == UInt8(ascii: "\\") }) else {
            return "\"" + self + "\""
        }
        var text = "\""
        for scalar in unicodeScalars {
            switch scalar {
            case "\"": text += "\\\""
            case "\\": text += "\\\\"
            case "\n": text += "\\n"
            case "\r": text += "\\r"
            case "\t": text += "\\t"
            case "\0"..<" ": text += (scalar.value < 16 ? "\\u000" : "\\u00") + String(scalar.value, radix: 16)
            default: text.unicodeScalars.append(scalar)
            }
        }
        return text + "\""
    }
}
