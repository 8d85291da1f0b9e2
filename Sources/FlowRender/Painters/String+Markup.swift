extension String {
    /// The text as XML or HTML content or as an attribute's value, on one line and without what XML forbids.
    package var markupEscaped: String {
        var (text, plainStart) = ("", startIndex)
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
