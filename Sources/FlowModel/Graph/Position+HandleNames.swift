extension Position {
    /// The words that editors' handle ids have beside a side, as in `source_left` and `topHandle`.
    private static let handleWords: Set<String> = [
        "source", "target", "src", "tgt", "s", "t", "handle", "port", "anchor", "connector", "side", "in", "out",
        "input",
        "output", "from", "to", "start", "end", "center", "middle", "top", "right", "bottom", "left",
    ]

    /// The side that a handle's id names, as `source-left`, `node1-top` and `topHandle` do.
    ///
    /// `stop`, `top_k`, `leftImage` and `top|float|llm` name none: they are the names of parameters.
    package init?(namedInHandle id: String) {
        guard id.utf8.count <= 64, !id.utf8.contains(UInt8(ascii: "|")) else { return nil }
        let names = id.split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map(\.identifierWords)
        guard names.joined().count <= 3 else { return nil }
        let words = names.lazy.filter { $0.allSatisfy(Self.handleWords.contains) }.joined()
        guard let side = words.compactMap(Position.init(rawValue:)).first else { return nil }
        self = side
    }
}

extension StringProtocol {
    /// The words of a name such as `apiKey` or `top_k`, in lower case and without digits.
    package var identifierWords: [String] {
        var words = [""]
        var previous = Character(" ")
        for character in self {
            if !character.isLetter || (character.isUppercase && previous.isLowercase) { words.append("") }
            if character.isLetter { words[words.count - 1] += character.lowercased() }
            previous = character
        }
        return words.filter { !$0.isEmpty }
    }
}
