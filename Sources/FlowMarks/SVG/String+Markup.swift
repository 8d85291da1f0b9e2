extension String {
    /// The text as XML or HTML content or as an attribute's value, on one line and without what XML forbids.
    package var markupEscaped: String {
        guard utf8.contains(where: \.mayNeedEscape) else { return self }
        var text = ""
        var plainStart = startIndex
        for index in unicodeScalars.indices {
            guard let replacement = unicodeScalars[index].markupReplacement else { continue }
            text += Substring(unicodeScalars[plainStart..<index])
            text += replacement
            plainStart = unicodeScalars.index(after: index)
        }
        return plainStart == startIndex ? self : text + Substring(unicodeScalars[plainStart...])
    }
}

extension Unicode.Scalar {
    /// Nil if markup may hold it as it is.
    fileprivate var markupReplacement: String? {
        switch self {
        case "&": "&amp;"
        case "<": "&lt;"
        case ">": "&gt;"
        case "\"": "&quot;"
        case "'", "\n", "\t": "&#\(value);"
        default: isPrintable ? nil : ""
        }
    }
}

extension UInt8 {
    /// False only for printable ASCII that markup holds as it is.
    var mayNeedEscape: Bool {
        switch Unicode.Scalar(self) {
        case "&", "<", ">", "\"", "'": true
        default: !(0x20...0x7E).contains(self)
        }
    }
}
