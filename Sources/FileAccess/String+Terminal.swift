extension String {
    /// The text with escapes for whatever a terminal would obey. Within a JSON string, they mean what they stand for.
    package var harmlessOnTerminal: String {
        guard utf8.contains(where: { $0 > 0x7E || ($0 < 0x20 && $0 != 10) }) else { return self }
        return unicodeScalars.reduce(into: "") { text, scalar in
            let isControl = scalar.properties.generalCategory == .control && scalar != "\n" && scalar != "\t"
            guard let code = Self.byte(standingBehind: scalar).map(UInt32.init) ?? (isControl ? scalar.value : nil)
            else {
                return text.unicodeScalars.append(scalar)
            }
            text += (code < 16 ? "\\u000" : "\\u00") + String(code, radix: 16)
        }
    }

    /// A path for a message, in which it must not start a line of its own.
    package var shownPath: String { utf8.contains(10) ? split(separator: "\n").joined(separator: "\\n") : self }
}
