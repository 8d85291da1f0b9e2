extension String {
    /// The text with character references such as `&amp;` and `&#9829;` replaced.
    ///
    /// - Parameter isMermaid: Whether Mermaid's spellings, `#amp;` and `#9829;`, count too, and numbers that lack their
    ///   semicolon, as they do in a browser.
    package func decodingEntities(isMermaid: Bool = false) -> String {
        guard utf8.contains(UInt8(ascii: ";")) || (isMermaid && utf8.contains(UInt8(ascii: "#"))) else { return self }
        var result = ""
        var rest = unicodeScalars[...]
        while let scalar = rest.popFirst() {
            if scalar == "&" || (isMermaid && scalar == "#"),
                let (text, length) = reference(startingWith: scalar, rest, needsSemicolon: !isMermaid || scalar == "#")
            {
                result += text
                rest = rest.dropFirst(length)
            } else {
                result.unicodeScalars.append(scalar)
            }
        }
        return result
    }

    /// The text as HTML in which no character means anything to Markdown, to Mermaid or to HTML itself.
    package var escapedAsEntities: String {
        unicodeScalars.reduce(into: "") { text, scalar in
            if "&<>\"\\*_`~=#[]$:".unicodeScalars.contains(scalar) {
                text += "&#\(scalar.value);"
            } else {
                text.unicodeScalars.append(scalar)
            }
        }
    }
}

/// What a reference stands for, and how many scalars it takes after its first.
private func reference(
    startingWith first: Unicode.Scalar, _ rest: Substring.UnicodeScalarView, needsSemicolon: Bool
) -> (text: String, length: Int)? {
    let longestName = 32
    let hash = first == "&" && rest.first == "#" ? 1 : 0
    let body = rest.dropFirst(hash).prefix(longestName)
    let isHex = hash == 1 && (body.first == "x" || body.first == "X")
    let isNumber = hash == 1 || (first == "#" && body.first?.isDigit == true)
    let name = body.dropFirst(isHex ? 1 : 0).prefix {
        isHex ? $0.properties.isASCIIHexDigit : $0.isDigit || (!isNumber && $0.isLetter)
    }
    let length = hash + (isHex ? 1 : 0) + name.count
    let isClosed = rest.dropFirst(length).first == ";"
    guard isClosed || (isNumber && !needsSemicolon) else { return nil }
    let text =
        isNumber
        ? UInt32(String(name), radix: isHex ? 16 : 10).flatMap(Unicode.Scalar.init).map(String.init)
        : entity(named: String(name))
    return text.map { ($0, length + (isClosed ? 1 : 0)) }
}

/// The usual five spare most files the reading of the whole table.
private func entity(named name: String) -> String? {
    switch name {
    case "amp": "&"
    case "lt": "<"
    case "gt": ">"
    case "quot": "\""
    case "nbsp": "\u{A0}"
    default: text(ofEntity: name)
    }
}

private func text(ofEntity name: String) -> String? {
    guard let entry = entityEntries[name] else { return nil }
    let codes = String(decoding: entry.prefix { $0 != UInt8(ascii: ":") }, as: UTF8.self).split(separator: "+")
    return codes.reduce(into: "") { text, code in
        if let scalar = UInt32(code, radix: 16).flatMap(Unicode.Scalar.init) { text.unicodeScalars.append(scalar) }
    }
}

private let entityEntries: [String: ArraySlice<UInt8>] = {
    var table: [String: ArraySlice<UInt8>] = [:]
    for entry in Array(entityNames.utf8).split(whereSeparator: { $0 <= UInt8(ascii: " ") }) {
        for name in entry.split(whereSeparator: { $0 == UInt8(ascii: ":") || $0 == UInt8(ascii: ",") }).dropFirst() {
            table[String(decoding: name, as: UTF8.self)] = entry
        }
    }
    return table
}()
