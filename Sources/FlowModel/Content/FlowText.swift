/// Lines of text, in which each stretch may have a look of its own.
///
///     FlowText(spans: [.init("Boiler", style: .bold), .init(" checked in spring")])
public struct FlowText: Hashable, Sendable {
    /// Text between two line breaks. It wraps if it is long.
    public struct Line: Hashable, Sendable {
        /// The stretches, in the order of reading.
        public var spans: [Span]
        /// Nil follows the cell or the node. A line that is set flush left is taken for code, and seldom wraps.
        public var alignment: LabelAlignment?

        /// Creates a line.
        public init(spans: [Span], alignment: LabelAlignment? = nil) {
            self.spans = spans
            self.alignment = alignment
        }
    }

    /// A stretch of one look.
    public struct Span: Hashable, Sendable {
        /// The characters.
        public var text: String
        /// Their look.
        public var style: Style

        /// Creates a span.
        public init(_ text: String, style: Style = Style()) {
            self.text = text
            self.style = style
        }
    }

    /// How a span differs from the text round it.
    public struct Style: Hashable, Sendable {
        /// Whether it is bold.
        public var isBold: Bool = false
        /// Whether it is slanted.
        public var isItalic: Bool = false
        /// Whether a line runs under it.
        public var isUnderlined: Bool = false
        /// Whether a line runs over it.
        public var isOverlined: Bool = false
        /// Whether a line runs through it.
        public var isStruck: Bool = false
        /// Whether it has the theme's colour for secondary text.
        public var isMuted: Bool = false
        /// The kind of font.
        public var family: FontKind?
        /// The size in pixels.
        public var size: Double?
        /// A factor on the size.
        public var scale: Double = 1
        /// Whether it is small, and raised or lowered.
        public var script: Script?
        /// The colour of the letters.
        public var color: FlowColor?
        /// The colour behind the letters.
        public var highlight: FlowColor?
        /// Where a click leads, in web SVG and PDF.
        public var href: String?
        /// The icon that stands before the span's text, such as `fa:user`.
        package var icon: String?

        /// Creates the look of the text round it.
        public init() {}

        /// Bold.
        public static var bold: Style { Style { $0.isBold = true } }
        /// Slanted.
        public static var italic: Style { Style { $0.isItalic = true } }
        /// In the monospace font.
        public static var code: Style { Style { $0.family = .monospace } }
        /// In the theme's colour for secondary text.
        public static var muted: Style { Style { $0.isMuted = true } }

        /// Creates a look by changing the plain one.
        public init(_ change: (inout Style) -> Void) { change(&self) }
    }

    /// Where small text stands on its line.
    public enum Script: String, Hashable, Sendable, CaseIterable {
        case sub, `super`
    }

    /// The lines, from the top.
    public var lines: [Line]

    /// Creates text from its lines.
    public init(lines: [Line]) { self.lines = lines }

    /// Creates one line.
    public init(spans: [Span]) { lines = [Line(spans: spans)] }

    /// Creates text of one look, with a line for each of the string's.
    public init(_ text: String, style: Style = Style()) {
        let rows =
            text.isPrintableASCII
            ? [text] : text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map(String.init)
        lines = rows.map { Line(spans: $0.isEmpty ? [] : [Span($0, style: style)]) }
    }

    /// The words without their looks.
    public var plainText: String {
        if lines.count == 1, lines[0].spans.count == 1 { return lines[0].spans[0].text }
        return lines.map { $0.spans.map(\.text).joined() }.joined(separator: "\n")
    }

    package var isPlain: Bool {
        lines.allSatisfy { line in line.alignment == nil && line.spans.allSatisfy { $0.style == Style() } }
    }
}

/// The three kinds of font. They are Liberation Sans, Serif and Mono, unless another font is chosen for the first.
public enum FontKind: String, Hashable, Sendable, Codable, CaseIterable {
    case sans, serif, monospace
}
