import FlowModel

/// Which of the twelve faces some text is set in.
package struct FontChoice: Hashable, Sendable {
    package var kind: FontKind
    package var isBold: Bool
    package var isItalic: Bool

    package init(kind: FontKind = .sans, isBold: Bool = false, isItalic: Bool = false) {
        self.kind = kind
        self.isBold = isBold
        self.isItalic = isItalic
    }

    /// How Liberation's files, and most others, end their names for this weight and slant.
    package var fileSuffix: String { isBold ? (isItalic ? "BoldItalic" : "Bold") : isItalic ? "Italic" : "Regular" }
}

extension FontKind {
    /// The word for this kind in the names of the Liberation fonts.
    package var liberationName: String {
        switch self {
        case .sans: "Sans"
        case .serif: "Serif"
        case .monospace: "Mono"
        }
    }

    /// Families with the same widths, so that a label fits its box in any viewer. Liberation's is the first.
    package var equalFamilies: [String] {
        switch self {
        case .sans: ["Liberation Sans", "Arial", "Arimo", "Helvetica"]
        case .serif: ["Liberation Serif", "Times New Roman", "Tinos", "Times"]
        case .monospace: ["Liberation Mono", "Courier New", "Cousine", "Courier"]
        }
    }

    /// The name by which CSS and fontconfig ask for any font of this kind.
    package var genericFamily: String { self == .sans ? "sans-serif" : rawValue }

    package var cssFamilies: String { equalFamilies.map { "'\($0)', " }.joined() + genericFamily }
}
