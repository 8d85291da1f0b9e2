extension String {
    /// Markdown as readable text: without the marks of headings, emphasis, code and links, and with real bullets.
    var strippingMarkdown: String {
        split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map { line in
            let indent = line.prefix { $0 == " " || $0 == "\t" }
            let rest = line.dropFirst(indent.count)
            let afterHashes = rest.drop { $0 == "#" }
            if rest.hasPrefix("#"), afterHashes.hasPrefix(" ") { return strippingSpans(afterHashes.dropFirst()) }
            if rest.hasPrefix("- ") || rest.hasPrefix("* ") { return indent + "• " + strippingSpans(rest.dropFirst(2)) }
            return strippingSpans(line)
        }.joined(separator: "\n")
    }
}

private func strippingSpans(_ line: Substring) -> String {
    let text = Array(line)
    var isDropped = [Bool](repeating: false, count: text.count)
    var openMarks: [String: Range<Int>] = [:]
    func drop(_ range: Range<Int>) { for index in range { isDropped[index] = true } }
    var index = 0
    while index < text.count {
        let mark = text[index]
        var run = index..<index + text[index...].prefix { $0 == mark }.count
        let before = index > 0 ? text[index - 1] : " "
        let after = run.upperBound < text.count ? text[run.upperBound] : " "
        switch mark {
        case "*", "_", "`":
            // An underscore inside a word is part of a name.
            if mark == "_", before.isLetter || before.isNumber, after.isLetter || after.isNumber { break }
            let key = String(text[run])
            if !before.isWhitespace, let opening = openMarks.removeValue(forKey: key) {
                drop(opening)
                drop(run)
            } else if !after.isWhitespace {
                openMarks[key] = run
            }
        case "[": openMarks["["] = run
        case "]":
            guard let opening = openMarks.removeValue(forKey: "["), after == "(" || run.count == 2 else { break }
            if after == "(" { run = index..<(text[index...].firstIndex(of: ")").map { $0 + 1 } ?? text.count) }
            drop(opening)
            drop(run)
        default: break
        }
        index = run.upperBound
    }
    return String(zip(text, isDropped).lazy.filter { !$0.1 }.map(\.0))
}
