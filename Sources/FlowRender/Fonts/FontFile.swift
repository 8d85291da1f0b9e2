import CEmbeddedFonts

/// Where a font is stored.
struct FontFile: Hashable, Sendable {
    /// For a font inside the program, the name that its file had.
    var path: String
    /// The face's number in a collection. Above its 16 bits is the number of a variable font's style, from 1.
    var index: Int = 0
    var isEmbedded: Bool = false

    /// Nil unless the font is inside the program, as Liberation's are in the static one.
    var embeddedBytes: UnsafeRawBufferPointer? {
        guard isEmbedded, let first = embedded_fonts() else { return nil }
        let fonts = sequence(first: first) { $0 + 1 }.lazy.map(\.pointee).prefix { $0.name != nil }
        return fonts.first { String(cString: $0.name) == path }.map {
            UnsafeRawBufferPointer(start: $0.start, count: $0.end - $0.start)
        }
    }
}
