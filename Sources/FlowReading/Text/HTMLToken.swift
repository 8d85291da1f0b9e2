import FlowModel

/// A piece of the HTML of a label.
enum HTMLToken {
    struct Tag {
        /// In lower case.
        let name: String
        var isClosing: Bool = false
        var isSelfClosing: Bool = false
        /// By their names in lower case, with entities decoded.
        var attributes: [String: String] = [:]

        subscript(attribute: String) -> String? { attributes[attribute]?.trimmed.nilIfEmpty }
    }

    /// With its entities still in it.
    case text(String)
    case tag(Tag)

    private static let voidNames: Set<String> = ["br", "hr", "vr", "wbr"]
    private static let names: Set<String> = voidNames.union([
        "a", "abbr", "align", "b", "big", "blockquote", "center", "cite", "code", "del", "div", "em", "font", "h1",
        "h2",
        "h3", "h4", "h5", "h6", "i", "img", "ins", "kbd", "li", "mark", "nobr", "o", "ol", "p", "pre", "s", "samp",
        "small", "span", "strike", "strong", "sub", "sup", "table", "tbody", "td", "tfoot", "th", "thead", "tr", "tt",
        "u",
        "ul", "var",
    ])

    /// Splits HTML. What only looks like a tag, as in `List<Table>` or `Pair<A, B>`, stays text.
    ///
    /// A tag is real if it has a known name and proper attributes, and is closed, needs no closing, or is written as
    /// people write HTML: in lower case, and not straight after a name.
    static func split(_ html: String) -> [HTMLToken] {
        var scanner = ByteScanner(SourceText(utf8: Array(html.utf8)))
        var tokens: [HTMLToken] = []
        // The opening tags that are text until a closing one spells their name.
        var waiting: [String: [(index: Int, tag: Tag, isReal: Bool)]] = [:]
        while !scanner.isAtEnd {
            let start = scanner.offset
            if scanner.take("<!--") {
                if !scanner.skip(past: "-->") { scanner.offset = scanner.source.bytes.count }
            } else if let (tag, spelling) = scanner.takeTag(named: names) {
                let before = Unicode.Scalar(start > 0 ? scanner.source.bytes[start - 1] : 32)
                let isUsual = spelling == tag.name && !before.isLetter && !before.isDigit
                // People forget the slash, as in `<b>word<b>`.
                let isRepeated = waiting[spelling]?.last?.isReal == true
                let isReal =
                    tag.isClosing || tag.isSelfClosing || voidNames.contains(tag.name) || !tag.attributes.isEmpty
                    || isUsual || isRepeated
                if tag.isClosing, let opening = waiting[spelling]?.popLast() {
                    tokens[opening.index] = .tag(opening.tag)
                }
                if !tag.isClosing, !tag.isSelfClosing {
                    waiting[spelling, default: []].append((tokens.count, tag, isReal))
                }
                tokens.append(isReal ? .tag(tag) : .text(scanner.text(from: start)))
            } else {
                scanner.offset = start + 1
                scanner.skip { $0 != "<" }
                tokens.append(.text(scanner.text(from: start)))
            }
        }
        return tokens
    }
}

extension ByteScanner {
    /// Reads a well-formed tag, and its name as it is spelt. After nil the offset means nothing.
    fileprivate mutating func takeTag(named names: Set<String>) -> (tag: HTMLToken.Tag, spelling: String)? {
        guard take("<") else { return nil }
        let isClosing = take("/")
        let spelling = read { $0.isLetter || $0.isDigit }
        var tag = HTMLToken.Tag(name: spelling.lowercased(), isClosing: isClosing)
        guard names.contains(tag.name) else { return nil }
        // Pages have `<align=left>`, which browsers take for a tag.
        if peek() == "=" { offset -= spelling.utf8.count }
        while true {
            skip(while: \.isSpace)
            tag.isSelfClosing = take("/")
            skip(while: \.isSpace)
            if take(">") { return (tag, spelling) }
            let name = read { $0.isLetter || $0.isDigit || $0 == "-" || $0 == ":" }.lowercased()
            skip(while: \.isSpace)
            guard !name.isEmpty, !isClosing else { return nil }
            guard take("=") else {
                // `a <b and c> d` has no tag in it.
                if tag.attributes.isEmpty { return nil }
                continue
            }
            skip(while: \.isSpace)
            let quote = peek() == "\"" || peek() == "'" ? peek() : nil
            if quote != nil { offset += 1 }
            tag.attributes[name] = read { $0 != "<" && (quote == nil ? !$0.isSpace && $0 != ">" : $0 != quote) }
                .decodingEntities()
            if let quote, !take(String(quote)) { return nil }
        }
    }
}
