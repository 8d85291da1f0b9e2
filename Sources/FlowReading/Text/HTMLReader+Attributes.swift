import FlowModel

/// What the names and attributes of tags mean.
extension HTMLReader {
    /// The sizes of `<h1>` to `<h3>`, and of `<big>` and `<small>`, as shares of the text round them.
    private static let scales: [String: Double] = ["h1": 1.5, "h2": 1.3, "h3": 1.15, "big": 1.2, "small": 0.83]
    private static let markColor: FlowColor = FlowColor(hex: 0xFACC15, opacity: 0.4)
    /// Graphviz's own padding of 2 looks cramped in a sans-serif font.
    private static let cellPadding: FlowSize = FlowSize(width: 6, height: 3)
    private static let cornerRadius: Double = 8

    mutating func style(inside tag: HTMLToken.Tag, from outer: FlowText.Style) -> FlowText.Style {
        var style = outer
        style.scale *= Self.scales[tag.name] ?? 1
        switch tag.name {
        case "b", "strong", "th", "h1", "h2", "h3", "h4", "h5", "h6": style.isBold = true
        case "i", "em", "cite", "var": style.isItalic = true
        case "u", "ins": style.isUnderlined = true
        case "o": style.isOverlined = true
        case "s", "strike", "del": style.isStruck = true
        case "sub": style.script = .sub
        case "sup": style.script = .super
        case "code", "tt", "kbd", "samp", "pre": style.family = .monospace
        case "mark": style.highlight = Self.markColor
        case "blockquote": style.isMuted = true
        case "a": style.href = tag["href"] ?? style.href
        case "font":
            style.color = color(tag["color"]) ?? style.color
            style.size = length(tag["point-size"]) ?? style.size
            // HTML's sizes run from 1 to 7, and 3 is the usual one.
            if let size = tag["size"], let number = Int(size.prefix { !$0.isLetter }) {
                let steps = size.first?.isNumber == true ? number.clamped(1, 7) - 3 : number.clamped(-2, 4)
                style.scale = [0.63, 0.82, 1, 1.13, 1.5, 2, 3][steps + 2]
            }
            if let face = tag["face"] { style.apply(FontName(face)) }
        default: break
        }
        let isCell = tag.name == "td" || tag.name == "th"
        for css in CSSDeclaration.list(tag["style"] ?? "") where !isCell || !css.name.hasPrefix("background") {
            style.apply(css)
        }
        style.scale = style.scale.clamped(0.1, 10).roundedToHundredths
        return style
    }

    /// The alignment of the lines inside a tag. A cell has its own.
    func alignment(inside tag: HTMLToken.Tag) -> LabelAlignment? {
        guard tag.name != "td", tag.name != "th" else { return nil }
        if tag.name == "center" { return .center }
        if tag.name == "ul" || tag.name == "ol" || tag.name == "pre" { return .left }
        return Self.statedAlignment(of: tag)
    }

    mutating func image(_ tag: HTMLToken.Tag, in cell: HTMLToken.Tag?) -> FlowImage? {
        guard let source = tag["src"] else { return nil }
        let sized = cell?["fixedsize"]?.lowercased() == "true" ? cell ?? tag : tag
        func side(_ name: String) -> Double? { length(sized[name] ?? Self.css(name, of: tag)?.value) }
        return FlowImage(source: source, width: side("width"), height: side("height"))
    }

    mutating func table(_ tag: HTMLToken.Tag) -> FlowTable {
        var table = FlowTable(rows: [])
        table.spacing = length(tag["cellspacing"]) ?? (dialect == .graphviz ? 2 : 0)
        table.box = box(tag, border: dialect == .graphviz ? 1 : 0)
        return table
    }

    mutating func cell(_ content: FlowContent, tag: HTMLToken.Tag, table: HTMLToken.Tag, rules: [Position])
        -> FlowTable.Cell
    {
        var cell = FlowTable.Cell(content, port: tag["port"])
        cell.columnSpan = Int(max(1, length(tag["colspan"]) ?? 1))
        cell.rowSpan = Int(max(1, length(tag["rowspan"]) ?? 1))
        cell.alignment = Self.statedAlignment(of: tag) ?? .center
        cell.verticalAlignment = tag["valign"].flatMap { FlowTable.CellAlignment(rawValue: $0.lowercased()) } ?? .middle
        let padding = length(tag["cellpadding"] ?? table["cellpadding"]) ?? (content.table == nil ? nil : 2)
        cell.padding = padding.map { FlowSize(width: $0, height: $0) } ?? Self.cellPadding
        cell.box = box(tag, border: length(table["cellborder"] ?? table["border"]) ?? (dialect == .graphviz ? 1 : 0))
        cell.box.borderColor = cell.box.borderColor ?? color(table["color"])
        if cell.box.border == 0, !rules.isEmpty {
            cell.box.border = 1
            cell.box.sides = Position.allCases.filter(rules.contains)
        }
        return cell
    }

    private mutating func box(_ tag: HTMLToken.Tag, border: Double) -> FlowTable.Box {
        let styles = tag["style"]?.lowercased().split { $0 == "," || $0 == " " } ?? []
        var box = FlowTable.Box()
        box.fill =
            color(tag["bgcolor"]) ?? (Self.css("background", of: tag) ?? Self.css("backgroundcolor", of: tag))?.color
        box.border = styles.contains { $0.hasPrefix("invis") } ? 0 : length(tag["border"]) ?? border
        box.borderColor = color(tag["color"])
        box.borderDash = styles.contains("dashed") ? Dash.dashed : styles.contains("dotted") ? Dash.dotted : []
        box.cornerRadius = styles.contains("rounded") ? Self.cornerRadius : 0
        if let letters = tag["sides"]?.lowercased() {
            box.sides = Position.allCases.filter { letters.contains($0.rawValue.prefix(1)) }
        }
        box.minimumSize = FlowSize(width: length(tag["width"]) ?? 0, height: length(tag["height"]) ?? 0)
        box.href = tag["href"]
        box.target = tag["target"]
        box.tooltip = (tag["tooltip"] ?? tag["title"])?.nilIfEmpty
        box.elementID = tag["id"]?.nilIfEmpty
        return box
    }

    private mutating func color(_ text: String?) -> FlowColor? {
        guard let text else { return nil }
        let first = text.lowercased().prefix { $0 != ":" && $0 != ";" }
        if text.contains(":") { warn("of a list of colours only the first is used") }
        let color = dialect == .graphviz ? FlowColor(graphviz: String(first)) : FlowColor(css: text)
        if color == nil { warn("\(text.quoted) in a label is not a known colour") }
        return color
    }

    /// Nil for what depends on a page, such as `100%`.
    private func length(_ text: String?) -> Double? {
        text.flatMap(cssLength).flatMap { $0 >= 0 ? min($0, Limits.coordinate) : nil }
    }

    private static func statedAlignment(of tag: HTMLToken.Tag) -> LabelAlignment? {
        (tag["align"] ?? css("textalign", of: tag)?.value).flatMap(LabelAlignment.init(html:))
    }

    private static func css(_ name: String, of tag: HTMLToken.Tag) -> CSSDeclaration? {
        CSSDeclaration.list(tag["style"] ?? "").last { $0.name == name }
    }
}

extension LabelAlignment {
    init?(html: String) { self.init(rawValue: html.lowercased()) }
}

extension FlowText.Style {
    /// Takes on a declaration for text, and returns whether the property is a known one.
    @discardableResult
    package mutating func apply(_ css: CSSDeclaration) -> Bool {
        let value = css.value.lowercased()
        switch css.name {
        case "color": color = css.color ?? color
        case "background", "backgroundcolor": highlight = css.color ?? highlight
        case "fontweight": isBold = css.isBold
        case "fontstyle": isItalic = css.isItalic
        case "fontfamily": family = FontName(value).kind ?? family
        case "fontsize" where value.hasSuffix("%"): scale *= (cssLength(value.dropLast()) ?? 100) / 100
        case "fontsize" where value.hasSuffix("em"): scale *= (css.length ?? 16) / 16
        case "fontsize": size = css.length.flatMap { $0 > 0 ? $0 : nil } ?? size
        case "textdecoration", "textdecorationline":
            let words = css.words.map { $0.value.lowercased() }
            isUnderlined = words.contains("underline")
            isOverlined = words.contains("overline")
            isStruck = words.contains("line-through")
        default: return false
        }
        if !scale.isFinite || scale <= 0 { scale = 1 }
        return true
    }

    package mutating func apply(_ font: FontName) {
        family = font.kind ?? family
        isBold = isBold || font.isBold
        isItalic = isItalic || font.isItalic
    }
}
