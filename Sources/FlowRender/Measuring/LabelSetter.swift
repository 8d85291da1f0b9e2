import FlowLayout
import FlowModel

/// Decides how each kind of label is set, both for measuring it and for placing it.
struct LabelSetter {
    private static let platePadding: FlowSize = FlowSize(width: 8, height: 2)
    private static let rowPadding: FlowSize = FlowSize(width: 10, height: 5)

    let typesetter: Typesetter
    let theme: Theme

    // MARK: Measuring

    /// The size of a node without children: what is stated, and for the rest what the label needs.
    func size(of look: NodeAppearance, statedWidth: Double?, statedHeight: Double?) -> FlowSize {
        if let statedWidth, let statedHeight { return FlowSize(width: statedWidth, height: statedHeight) }
        let style = nodeStyle(look)
        let room = statedWidth.map { width in
            max(4 * style.size, look.shape.roomWidth(in: FlowSize(width: width, height: 2), forHeight: 1) - 8)
        }
        var size: FlowSize
        if look.rows.isEmpty {
            var text = typesetter.set(look.label, style: style, maximumWidth: room).size
            text.height = max(text.height, style.lineHeight)
            size = look.shape.size(around: text)
        } else {
            let rows = look.rows.map { typesetter.set($0, style: style, maximumWidth: room) }
            let text = FlowSize(width: rows.map(\.size.width).max() ?? 0, height: rows.map(Self.rowHeight).reduce(0, +))
            size = FlowSize(width: NodeShape.rectangle.size(around: text).width, height: text.height)
        }
        if look.shape == .circle, let side = statedWidth ?? statedHeight { size = FlowSize(width: side, height: side) }
        return FlowSize(width: statedWidth ?? size.width, height: statedHeight ?? size.height)
    }

    func titleSize(of look: NodeAppearance) -> FlowSize? {
        let size = typesetter.set(look.label, style: titleStyle(look), maximumWidth: 60 * theme.fontSize).size
        return size.height > 0 ? FlowSize(width: size.width.rounded(.up), height: size.height) : nil
    }

    /// An edge's label, or nil if it shows nothing.
    func edgeLabel(_ text: String, style: EdgeStyle?) -> TextBlock? {
        let textStyle = TextStyle(
            size: Self.usable(style?.labelFontSize) ?? smallSize, isBold: style?.labelBold == true)
        let block = typesetter.set(text, style: textStyle)
        return block.lines.isEmpty ? nil : block
    }

    static func plateSize(for block: TextBlock) -> FlowSize {
        FlowSize(
            width: block.size.width.rounded(.up) + platePadding.width, height: block.size.height + platePadding.height)
    }

    // MARK: Placing

    /// A node's label inside its outline, or its rows and the heights of the rules between them.
    func place(_ look: NodeAppearance, in frame: FlowRect) -> (texts: [PlacedText], rules: [Double]) {
        let style = nodeStyle(look)
        if let record = placeRows(look.rows, style: style, in: frame) { return record }
        let band = look.shape.textBand(in: frame)
        let text = look.rows.isEmpty ? look.label : look.rows.joined(separator: "\n")
        let block = typesetter.fit(text, style: style, height: band.height) {
            look.shape.roomWidth(in: frame.size, forHeight: $0)
        }
        let room = look.shape.roomWidth(in: frame.size, forHeight: block.size.height) - 12
        return ([Self.align(block, around: band.center, within: room)], [])
    }

    func placeTitle(_ look: NodeAppearance, in frame: FlowRect) -> PlacedText {
        let (inset, style) = (GroupInsets.titleOrigin, titleStyle(look))
        let room = min(frame.width - inset.x - min(inset.x, 4), 60 * theme.fontSize)
        // The children lie below the title's measured height, so it may shrink but not grow downwards.
        let height = min(titleSize(of: look)?.height ?? 0, frame.height - inset.y)
        let block = typesetter.fit(look.label, style: style, height: height) { _ in room }
        return PlacedText(block: block, frame: FlowRect(origin: frame.origin + inset, size: block.size))
    }

    /// Nil if there are no rows, or no room for rules between them.
    private func placeRows(_ rows: [String], style: TextStyle, in frame: FlowRect) -> ([PlacedText], [Double])? {
        let room = frame.width - 2 * Self.rowPadding.width
        guard !rows.isEmpty, room >= style.size else { return nil }
        let blocks = rows.map { typesetter.set($0, style: style, maximumWidth: room) }
        let spare = (frame.height - blocks.map(Self.rowHeight).reduce(0, +)) / Double(rows.count)
        guard spare >= -Self.rowPadding.height else { return nil }
        var (texts, rules, top) = ([PlacedText](), [Double](), frame.y)
        for block in blocks {
            if !texts.isEmpty { rules.append(top) }
            let height = Self.rowHeight(block) + spare
            texts.append(Self.align(block, around: XYPosition(x: frame.center.x, y: top + height / 2), within: room))
            top += height
        }
        return (texts, rules)
    }

    private static func align(_ block: TextBlock, around center: XYPosition, within room: Double) -> PlacedText {
        var frame = FlowRect(center: center, size: block.size)
        let slack = max(0, room - frame.width) / 2
        if block.style.alignment != .center { frame.x += block.style.alignment == .left ? -slack : slack }
        return PlacedText(block: block, frame: frame)
    }

    // MARK: Styles

    private var smallSize: Double { (theme.fontSize * 12 / 13).roundedToHundredths }

    private func nodeStyle(_ look: NodeAppearance) -> TextStyle {
        TextStyle(
            size: Self.usable(look.style?.fontSize) ?? theme.fontSize, isBold: look.style?.bold == true,
            alignment: look.style?.textAlignment ?? .center)
    }

    private func titleStyle(_ look: NodeAppearance) -> TextStyle {
        TextStyle(
            size: Self.usable(look.style?.fontSize) ?? smallSize, isBold: look.style?.bold ?? true, alignment: .left)
    }

    private static func usable(_ fontSize: Double?) -> Double? {
        fontSize.flatMap { $0 > 0 ? $0.clamped(1, 1000) : nil }
    }

    private static func rowHeight(_ block: TextBlock) -> Double {
        max(block.size.height, block.style.lineHeight) + 2 * rowPadding.height
    }
}
