extension String {
    /// The text with character references such as `&amp;` and `&#9829;` replaced.
    ///
    /// - Parameter hashForm: Whether Mermaid's spellings, `#amp;` and `#9829;`, count too.
    func decodingEntities(hashForm: Bool = false) -> String {
        guard utf8.contains(UInt8(ascii: ";")) else { return self }
        var result = UnicodeScalarView()
        var rest = unicodeScalars[...]
        while let scalar = rest.popFirst() {
            if scalar == "&" || (hashForm && scalar == "#"), let end = rest.prefix(10).firstIndex(of: ";"),
                let decoded = entity(named: String(rest[..<end]), bareNumbers: scalar == "#")
            {
                result.append(decoded)
                rest = rest[end...].dropFirst()
            } else {
                result.append(scalar)
            }
        }
        return String(result)
    }
}

private func entity(named name: String, bareNumbers: Bool) -> Unicode.Scalar? {
    if let named = namedEntities[name] { return named }
    guard bareNumbers || name.hasPrefix("#") else { return nil }
    let digits = name.drop { $0 == "#" }.lowercased()
    let code = digits.hasPrefix("x") ? UInt32(digits.dropFirst(), radix: 16) : UInt32(digits)
    return code.flatMap(Unicode.Scalar.init)
}

private let namedEntities: [String: Unicode.Scalar] = {
    let latin1 = """
        nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 acute \
        micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring \
        AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml \
        times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil \
        egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash \
        ugrave uacute ucirc uuml yacute thorn yuml
        """
    let greek = """
        alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigmaf sigma tau \
        upsilon phi chi psi omega
        """
    var table: [String: Unicode.Scalar] = [
        "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "num": "#", "semi": ";", "colon": ":",
        "lpar": "(", "rpar": ")", "lsqb": "[", "rsqb": "]", "lbrace": "{", "rbrace": "}", "vert": "|", "ndash": "–",
        "mdash": "—", "lsquo": "‘", "rsquo": "’", "ldquo": "“", "rdquo": "”", "bull": "•", "hellip": "…", "euro": "€",
        "trade": "™", "larr": "←", "uarr": "↑", "rarr": "→", "darr": "↓", "harr": "↔", "lArr": "⇐", "rArr": "⇒",
        "hArr": "⇔", "forall": "∀", "exist": "∃", "empty": "∅", "isin": "∈", "sum": "∑", "prod": "∏", "minus": "−",
        "radic": "√", "infin": "∞", "and": "∧", "or": "∨", "cap": "∩", "cup": "∪", "asymp": "≈", "ne": "≠",
        "equiv": "≡", "le": "≤", "ge": "≥", "sub": "⊂", "sup": "⊃", "spades": "♠", "clubs": "♣", "hearts": "♥",
        "diams": "♦", "check": "✓", "ensp": "\u{2002}", "emsp": "\u{2003}", "thinsp": "\u{2009}",
    ]
    for (name, code) in zip(latin1.split(separator: " "), UInt32(0xA0)...) { table[String(name)] = .init(code) }
    for (name, code) in zip(greek.split(separator: " "), UInt32(0x3B1)...) {
        table[String(name)] = .init(code)
        table[name.prefix(1).uppercased() + name.dropFirst()] = .init(code - 0x20)
    }
    return table
}()
