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

    /// Families with the same widths, so that a label fits its box in any viewer, and then CSS's generic name.
    var cssFamilies: String {
        switch self {
        case .sans: "'Liberation Sans', 'Arial', 'Arimo', 'Helvetica', sans-serif"
        case .serif: "'Liberation Serif', 'Times New Roman', 'Tinos', 'Times', serif"
        case .monospace: "'Liberation Mono', 'Courier New', 'Cousine', 'Courier', monospace"
        }
    }
}
