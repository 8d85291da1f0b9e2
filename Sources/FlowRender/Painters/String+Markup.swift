extension String {
    /// The text as XML or HTML content or as an attribute's value, on one line and without what XML forbids.
    package var markupEscaped: String {
        var text = ""
        for scalar in unicodeScalars {
            switch scalar {
            case "&": text += "&amp;"
            case "<": text += "&lt;"
            case ">": text += "&gt;"
            case "\"": text += "&quot;"
            case "'", "\n", "\t": text += "&#\(scalar.value);"
            default: if scalar.isPrintable { text.unicodeScalars.append(scalar) }
            }
        }
        return text
    }
}
