import FlowModel

/// Which of the twelve faces some text is set in.
struct FontChoice: Hashable, Sendable {
    var kind: FontKind = .sans
    var isBold: Bool = false
    var isItalic: Bool = false

    /// How Liberation's files, and most others, end their names for this weight and slant.
    var fileSuffix: String { isBold ? (isItalic ? "BoldItalic" : "Bold") : isItalic ? "Italic" : "Regular" }
}

extension FontKind {
    /// The word for this kind in the names of the Liberation fonts.
    var liberationName: String {
        switch self {
        case .sans: "Sans"
        case .serif: "Serif"
        case .monospace: "Mono"
        }
    }

    /// Families with the same widths, so that a label fits its box in any viewer. Liberation's is the first.
    var equalFamilies: [String] {
        switch self {
        case .sans: ["Liberation Sans", "Arial", "Arimo", "Helvetica"]
        case .serif: ["Liberation Serif", "Times New Roman", "Tinos", "Times"]
        case .monospace: ["Liberation Mono", "Courier New", "Cousine", "Courier"]
        }
    }

    /// The name by which CSS and fontconfig ask for any font of this kind.
    var genericFamily: String { self == .sans ? "sans-serif" : rawValue }

    var cssFamilies: String { equalFamilies.map { "'\($0)', " }.joined() + genericFamily }
}
