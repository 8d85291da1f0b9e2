import FlowModel

/// A label reduced to what a node can show: rows of plain text.
struct LabelText {
    /// The parts that rules divide. An ordinary label has one.
    var rows: [String]
    var alignment: LabelAlignment?
    var isBold: Bool = false
    /// Whether a picture was left out.
    var hadImage: Bool = false
    /// Whether a part had a colour or size of its own, or was struck out.
    var hadStyledPart: Bool = false

    var text: String { rows.joined(separator: "\n") }
    /// What stands between the cells of one row.
    static let cellSeparator: String = " | "
}

extension LabelText {
    /// Reads HTML. Table rows and `<hr>` divide rows, `<br>` breaks lines, and other known tags are dropped.
    ///
    /// - Parameters:
    ///   - html: The markup.
    ///   - isMermaid: Whether line ends count, and Mermaid's spelling of entities.
    init(html: String, isMermaid: Bool = false) {
        var reader = HTMLReader(keepsLineEnds: isMermaid)
        var rest = html.unicodeScalars[...]
        while let scalar = rest.popFirst() {
            if scalar == "<", let end = rest.firstIndex(where: { $0 == ">" || $0 == "<" }), rest[end] == ">",
                reader.takeTag(String(rest[..<end]).lowercased())
            {
                rest = rest[end...].dropFirst()
            } else {
                reader.takeText(scalar)
            }
        }
        reader.endRow()
        self.init(
            rows: reader.rows.map { $0.decodingEntities(hashForm: isMermaid) }, alignment: reader.alignment,
            isBold: reader.hasBoldText && !reader.hasPlainText, hadImage: reader.hasImage,
            hadStyledPart: reader.hasStyledPart)
    }
}

private struct HTMLReader {
    let keepsLineEnds: Bool
    private(set) var rows: [String] = []
    private(set) var alignment: LabelAlignment?
    private(set) var hasBoldText: Bool = false
    private(set) var hasPlainText: Bool = false
    private(set) var hasImage: Bool = false
    private(set) var hasStyledPart: Bool = false
    private var cells: [String] = []
    private var cell: String = ""
    private var boldDepth: Int = 0

    private static let inlineTags: Set<Substring> = [
        "", "a", "align", "big", "center", "code", "del", "em", "font", "i", "ins", "kbd", "mark", "o", "s", "small",
        "span", "strike", "sub", "sup", "tbody", "thead", "tt", "u", "vr",
    ]

    init(keepsLineEnds: Bool) { self.keepsLineEnds = keepsLineEnds }

    mutating func takeText(_ scalar: Unicode.Scalar) {
        if scalar == "\n", keepsLineEnds {
            cell += "\n"
        } else if scalar.isSpace {
            if cell.unicodeScalars.last != " " { cell += " " }
        } else {
            cell.unicodeScalars.append(scalar)
            if boldDepth > 0 { hasBoldText = true } else { hasPlainText = true }
        }
    }

    /// Returns false for what is no tag, such as the `<T>` of a generic type, which stays text.
    mutating func takeTag(_ tag: String) -> Bool {
        guard tag.first?.isWhitespace == false else { return false }
        if tag.hasPrefix("!--") { return true }
        let isClosing = tag.hasPrefix("/")
        let name = tag.dropFirst(isClosing ? 1 : 0).prefix { $0.isLetter || $0.isNumber }
        let words = tag.split { !$0.isLetter }
        if name == "s" || words.contains(where: { $0.hasSuffix("color") || $0 == "size" }) { hasStyledPart = true }
        switch name {
        case "br":
            cell += "\n"
            if words.contains("left") { alignment = .left }
        case "p", "div", "li", "ul", "ol", "pre", "h1", "h2", "h3", "h4", "h5", "h6":
            if cell.unicodeScalars.last != "\n" { cell += "\n" }
        case "td", "th": endCell()
        case "tr", "hr", "table": endRow()
        case "b", "strong": boldDepth = max(0, boldDepth + (isClosing ? -1 : 1))
        case "img": hasImage = true
        default: return Self.inlineTags.contains(name) && (!name.isEmpty || tag == "/")
        }
        return true
    }

    mutating func endRow() {
        endCell()
        if !cells.isEmpty { rows.append(cells.joined(separator: LabelText.cellSeparator)) }
        cells = []
    }

    private mutating func endCell() {
        let lines = cell.split(separator: "\n", omittingEmptySubsequences: false).map(\.trimmed)
        let text = lines.joined(separator: "\n").trimmed
        if !text.isEmpty { cells.append(text) }
        cell = ""
    }
}

extension JSONValue {
    /// The payload of a node that shows this.
    init(
        _ label: LabelText, shape: NodeShape = .rounded, href: String?, tooltip: String?,
        direction: FlowDirection? = nil
    ) {
        var data = JSONObject([("label", .string(label.text))])
        if shape != .rounded { data["shape"] = .string(shape.rawValue) }
        if label.rows.count > 1 { data["rows"] = .array(label.rows.map(JSONValue.string)) }
        if let href { data["href"] = .string(href) }
        if let tooltip { data["tooltip"] = .string(tooltip) }
        if let direction { data["direction"] = .string(direction.rawValue) }
        self = .object(data)
    }
}
