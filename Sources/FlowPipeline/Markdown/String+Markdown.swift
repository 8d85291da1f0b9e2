extension String {
    /// The text as an image's alternative text, in which nothing reads as Markdown or HTML.
    var altTextEscaped: String {
        unicodeScalars.reduce(into: "") { text, scalar in
            switch scalar {
            case "\\", "[", "]", "*", "_", "`": text += "\\\(scalar)"
            // Not every dialect lets a backslash escape these.
            case "<", ">", "&", "|", "$", "{", "\"", "~": text += "&#\(scalar.value);"
            default: text.unicodeScalars.append(scalar.value < 0x20 ? " " : scalar)
            }
        }
    }

    /// A web SVG as one line, whose text stays text even where a processor looks for Markdown inside HTML.
    var inlinedSVG: String {
        var text = ""
        var isInStyle = false
        for line in split(separator: "\n") {
            isInStyle = line == "<style>" || (isInStyle && line != "</style>")
            for scalar in line.unicodeScalars {
                if !isInStyle, "\\[]*_`|${~^".unicodeScalars.contains(scalar) {
                    text += "&#\(scalar.value);"
                } else {
                    text.unicodeScalars.append(scalar)
                }
            }
        }
        return text
    }
}
