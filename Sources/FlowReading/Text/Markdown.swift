import FlowModel

/// Turns Markdown into the HTML that ``HTMLReader`` takes. Every line end stays one, and HTML passes through.
package enum Markdown {
    /// With headings, lists, tasks, quotes and fenced code, as a note has them.
    package static func html(ofNote text: String) -> String {
        var isInFence = false
        return text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).compactMap { line -> String? in
            let indent = line.prefix { $0 == " " || $0 == "\t" }
            let rest = line[indent.endIndex...]
            if rest.hasPrefix("```") || rest.hasPrefix("~~~") {
                isInFence.toggle()
                return nil
            }
            let margin = String(repeating: "&nbsp;", count: indent.reduce(0) { $0 + ($1 == "\t" ? 4 : 1) })
            return isInFence ? "<code>\(margin)\(String(rest).escapedAsEntities)</code>" : margin + html(ofBlock: rest)
        }.joined(separator: "\n")
    }

    /// With emphasis, code and links only.
    package static func html(ofSpans text: some StringProtocol) -> String {
        var spans = MarkdownSpans(Array(text))
        return spans.html()
    }

    private static func html(ofBlock line: Substring) -> String {
        let level = line.prefix { $0 == "#" }.count
        if (1...6).contains(level), line.dropFirst(level).hasPrefix(" ") {
            return "<h\(level)>\(html(ofSpans: line.dropFirst(level + 1)))</h\(level)>"
        }
        if line.count >= 3, ["-", "*", "_"].contains(where: { mark in line.allSatisfy { $0 == mark } }) {
            return "<hr>"
        }
        if line.hasPrefix(">") {
            return "<blockquote>│ \(html(ofSpans: line.drop { $0 == ">" || $0 == " " }))</blockquote>"
        }
        guard ["- ", "* ", "+ "].contains(where: line.hasPrefix) else { return html(ofSpans: line) }
        let item = line.dropFirst(2)
        let box = ["[ ] ": "☐ ", "[x] ": "☑ ", "[X] ": "☑ "][String(item.prefix(4))]
        return (box ?? "• ") + html(ofSpans: item.dropFirst(box == nil ? 0 : 4))
    }
}

/// Pairs the marks of one text, in one pass.
private struct MarkdownSpans {
    private struct Opener {
        let piece: Int
        var count: Int
        /// The tags that its used marks stand for.
        var tags: String = ""
    }

    private let text: [Character]
    private var index: Int = 0
    private var pieces: [String] = []
    private var openers: [Character: [Opener]] = [:]
    /// The piece and the place of the last `[`.
    private var bracket: (piece: Int, index: Int)?
    /// Closing marks that the rest of the text is known to lack, so that none is searched for twice.
    private var absent: Set<[Character]> = []

    init(_ text: [Character]) { self.text = text }

    mutating func html() -> String {
        while index < text.count {
            let character = text[index]
            switch character {
            case "\\"
            where index + 1 < text.count && text[index + 1].isASCII && !text[index + 1].isLetter
                && !text[index + 1].isNumber:
                add(String(text[index + 1]).escapedAsEntities, length: 2)
            case "`": takeCode()
            case "*", "_", "~", "=": takeEmphasis(character)
            case "!" where text[index...].starts(with: "![["): index += 1
            case "[": takeOpeningBracket()
            case "]": takeClosingBracket()
            default: add(String(character), length: 1)
            }
        }
        return pieces.joined()
    }

    private mutating func add(_ piece: String, length: Int) {
        pieces.append(piece)
        index += length
    }

    private var runLength: Int { text[index...].prefix { $0 == text[index] }.count }

    private mutating func find(_ mark: [Character], from start: Int) -> Int? {
        guard !absent.contains(mark) else { return nil }
        let found = text[start...].indices.first { text[$0...].starts(with: mark) }
        if found == nil { absent.insert(mark) }
        return found
    }

    private mutating func takeCode() {
        let mark = Array(text[index..<index + runLength])
        guard let end = find(mark, from: index + mark.count) else { return add(String(mark), length: mark.count) }
        add(
            "<code>\(String(text[(index + mark.count)..<end]).escapedAsEntities)</code>",
            length: end + mark.count - index)
    }

    private mutating func takeEmphasis(_ mark: Character) {
        let length = runLength
        let before = index > 0 ? text[index - 1] : " "
        let after = index + length < text.count ? text[index + length] : " "
        func isInWord(_ character: Character) -> Bool { character.isLetter || character.isNumber }
        // An underscore inside a word is part of a name, and one tilde or equals sign is only itself.
        let isMark = mark == "*" || (mark == "_" ? !isInWord(before) || !isInWord(after) : length == 2)
        func isSign(_ character: Character) -> Bool { character.isPunctuation || character.isSymbol }
        // As in CommonMark, the stars of `word**,` only close, and those of `(**word` only open.
        let opens = !after.isWhitespace && !(isSign(after) && before.isASCII && isInWord(before))
        let closes = !before.isWhitespace && !(isSign(before) && after.isASCII && isInWord(after))
        var left = length
        var closing = ""
        while isMark, closes, left > 0, var opener = openers[mark]?.popLast() {
            let used = min(left, opener.count, 2)
            let name = mark == "~" ? "s" : mark == "=" ? "mark" : used == 2 ? "b" : "i"
            (left, opener.count, opener.tags) = (left - used, opener.count - used, "<\(name)>" + opener.tags)
            closing += "</\(name)>"
            pieces[opener.piece] = String(repeating: mark, count: opener.count) + opener.tags
            if opener.count > 0 { openers[mark]?.append(opener) }
        }
        add(closing, length: length - left)
        if isMark, left > 0, opens {
            openers[mark, default: []].append(Opener(piece: pieces.count, count: left))
        }
        add(String(repeating: mark, count: left), length: left)
    }

    /// A wiki link shows its alias, or else its page.
    private mutating func takeOpeningBracket() {
        guard text[index...].starts(with: "[["), let end = find(["]", "]"], from: index) else {
            bracket = (pieces.count, index)
            return add("[", length: 1)
        }
        let shown = text[(index + 2)..<end].split(separator: "|").last ?? []
        add("<u>\(String(shown).escapedAsEntities)</u>", length: end + 2 - index)
    }

    private mutating func takeClosingBracket() {
        defer { bracket = nil }
        guard let bracket, text[index...].starts(with: "]("), let end = find([")"], from: index) else {
            return add("]", length: 1)
        }
        let address = String(text[(index + 2)..<end].prefix { !$0.isWhitespace })
        // An image shows its alternative text.
        if bracket.index > 0, text[bracket.index - 1] == "!" { pieces[bracket.piece - 1] = "" }
        pieces[bracket.piece] = "<a href=\"\(address.escapedAsEntities)\">"
        add("</a>", length: end + 1 - index)
    }
}

extension FlowContent {
    /// A note's Markdown. Markup that is nested past the limit stays as it was written.
    package init(markdown: String) {
        var reader = HTMLReader(.note)
        self = reader.read(Markdown.html(ofNote: markdown)) ?? FlowContent(markdown)
    }
}
