import FlowModel

/// What a font's name, or a list of names, says about its kind, weight and slant.
package struct FontName {
    private static let hints: [(kind: FontKind, parts: [String])] = [
        (
            .monospace,
            ["mono", "courier", "consolas", "menlo", "monaco", "code", "cousine", "inconsolata", "fixed", "typewriter"]
        ),
        (.sans, ["sans", "helvetica", "arial", "arimo", "verdana", "tahoma", "segoe", "roboto", "calibri", "system"]),
        (
            .serif,
            [
                "serif", "times", "tinos", "georgia", "palatino", "garamond", "bookman", "cambria", "schlbk",
                "schoolbook",
            ]
        ),
    ]

    /// Nil for a family that we do not know.
    package let kind: FontKind?
    package var isBold: Bool
    package let isItalic: Bool

    package init(_ name: String) {
        let families = name.split(separator: ",").map(\.identifierWords)
        func has(_ words: [String], _ parts: [String]) -> Bool {
            words.contains { word in parts.contains(where: word.hasPrefix) }
        }
        kind = families.lazy.compactMap { words in Self.hints.first { has(words, $0.parts) }?.kind }.first
        isBold = has(families.first ?? [], ["bold", "demi"])
        isItalic = has(families.first ?? [], ["italic", "oblique"])
    }
}
