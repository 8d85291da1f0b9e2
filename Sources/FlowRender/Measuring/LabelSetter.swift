import FlowLayout
import FlowMarks
import FlowModel

/// Decides how each kind of label is set, both for measuring it and for placing it.
struct LabelSetter {
    private static let platePadding: FlowSize = FlowSize(width: 8, height: 2)
    /// A card this wide has text of the usual size, and a wider one larger text, up to a limit.
    private static let usualCardWidth: Double = 190
    private static let largestGrowth: Double = 2
    /// The widest that a group's title is, in ems.
    private static let titleMeasure: Double = 60
    /// The size of a heading above the graph and of a caption below it, as shares of a node's text.
    private static let headingScale: Double = 1.38
    private static let captionScale: Double = 1.08
    /// A heading wraps at the graph's width, but not below this many ems.
    private static let headingMeasure: Double = 28

    let measurer: ContentMeasurer
    let theme: Theme
    /// Whether edges' labels are as large as nodes' text.
    var isForPage: Bool = false

    private var typesetter: Typesetter { measurer.typesetter }

    // MARK: Nodes

    /// The size of a node without children: what is stated, and for the rest what its content needs.
    func size(of look: NodeAppearance, statedWidth: Double?, statedHeight: Double?) -> FlowSize {
        if let statedWidth, let statedHeight { return FlowSize(width: statedWidth, height: statedHeight) }
        let shape = look.exactShape
        if shape.isRegular, let side = statedWidth ?? statedHeight { return FlowSize(width: side, height: side) }
        var size = naturalSize(of: look, statedWidth: statedWidth)
        if let style = look.style, style.minWidth != nil || style.minHeight != nil {
            size.width = max(size.width, style.minWidth?.usableLength ?? 0)
            size.height = max(size.height, style.minHeight?.usableLength ?? 0)
            if shape.isRegular {
                size = FlowSize(width: max(size.width, size.height), height: max(size.width, size.height))
            }
        }
        return FlowSize(width: statedWidth ?? size.width, height: statedHeight ?? size.height)
    }

    /// The size of a node whose text wraps at some ems, or nil if it has more than text, or a least size.
    func size(of look: NodeAppearance, wrappingAt measure: Double) -> FlowSize? {
        guard look.style?.minWidth == nil, look.style?.minHeight == nil, look.extra?.unboxed.margin == nil,
            let block = text(of: look, style: nodeStyle(look)),
            !block.lines.isEmpty
        else { return nil }
        return look.exactShape.size(around: typesetter.balanced(block, within: measure).size)
    }

    private func naturalSize(of look: NodeAppearance, statedWidth: Double?) -> FlowSize {
        let shape = look.exactShape
        let style = nodeStyle(look)
        if let content = look.content, content.table != nil, shape.isBox {
            let room = statedWidth.map { FlowSize(width: $0, height: .infinity) }
            let size =
                room.map { fitted(content, style: style, in: $0).size } ?? measurer.box(for: content, style: style).size
            return FlowSize(
                width: max(look.rows.isEmpty ? 2 : 36, (size.width / 2).rounded(.up) * 2),
                height: size.height.rounded(.up))
        }
        let room = statedWidth.map { width in
            max(
                4 * style.size,
                shape.room(in: FlowRect(x: 0, y: 0, width: width, height: 1000), forHeight: 500).width - 8)
        }
        var size: FlowSize
        if let block = text(of: look, style: style) {
            size = (room.map { typesetter.wrapped(block, within: $0) } ?? typesetter.balanced(block)).size
            size.height = max(size.height, style.lineHeight)
        } else {
            size = measurer.box(for: look.content ?? "", style: style, within: room).size
        }
        return look.extra?.unboxed.margin.map { shape.size(around: size, margin: $0) } ?? shape.size(around: size)
    }

    /// A node's content inside its outline.
    ///
    /// - Parameter isSizeStated: False if the frame was measured for this content, which then needs no fitting.
    func place(_ look: NodeAppearance, in frame: FlowRect, isSizeStated: Bool) -> PlacedContent {
        let shape = look.exactShape
        let style = nodeStyle(look)
        guard var block = text(of: look, style: style) else {
            return placeBox(look.content ?? "", style: style, in: frame, shape: shape, isSizeStated: isSizeStated)
        }
        if !isSizeStated { block = typesetter.balanced(block) }
        let fitted = typesetter.fit(block, height: shape.roomHeight(in: frame)) {
            shape.room(in: frame, forHeight: $0).width
        }
        let overflows = fitted.isShortened && look.extra?.unboxed.overflows == true
        block = overflows ? typesetter.balanced(TextBlock(lines: block.lines, style: fitted.style)) : fitted
        let room = overflows ? frame : shape.room(in: frame, forHeight: block.size.height)
        var place = FlowRect(center: room.center, size: block.size)
        place.x += max(0, room.width - 12 - place.width) * (block.alignment.share - 0.5)
        if let alignment = look.extra?.unboxed.verticalAlignment, shape.isBox {
            place.y += max(0, shape.roomHeight(in: frame) - place.height) * (alignment.share - 0.5)
        }
        var placed = PlacedContent(block, in: place)
        placed.overflows = overflows
        return placed
    }

    private func placeBox(
        _ content: FlowContent, style: TextStyle, in frame: FlowRect, shape: FlowShape, isSizeStated: Bool
    ) -> PlacedContent {
        var box = measurer.box(for: content, style: style)
        if content.table != nil, shape.isBox {
            return PlacedContent(isSizeStated ? fitted(content, style: style, in: frame.size) : box, in: frame)
        }
        // Where the shape narrows, a lower place is a wider one.
        let tallest = min(box.size.height, shape.roomHeight(in: frame))
        let rooms = [1, 0.8, 0.6, 0.4].map { shape.room(in: frame, forHeight: tallest * $0) }
        func share(_ room: FlowRect) -> Double { min(1, room.width / box.size.width, room.height / box.size.height) }
        let room = rooms.max { share($0) < share($1) } ?? frame
        if share(room) < 1 { box = measurer.box(for: content, style: style, largest: 1, fitting: room.size) }
        return PlacedContent(box, in: FlowRect(center: room.center, size: box.size))
    }

    /// A table in a stated size. A card grows by the width alone, so that an editor's equal boxes get equal text.
    private func fitted(_ content: FlowContent, style: TextStyle, in size: FlowSize) -> ContentBox {
        let growth =
            content.table?.growsWithNode == true ? (size.width / Self.usualCardWidth).clamped(1, Self.largestGrowth) : 1
        return measurer.box(for: content, style: style, largest: growth, fitting: size)
    }

    /// Nil if the node shows a table or an image.
    private func text(of look: NodeAppearance, style: TextStyle) -> TextBlock? {
        switch look.content {
        case nil: typesetter.block(of: look.label, style: style)
        case .text(let text): typesetter.block(of: text, style: style)
        case .table, .image: nil
        }
    }

    // MARK: Groups

    /// - Parameter measure: The ems at which it wraps, if that is sooner than usual.
    func titleSize(of look: NodeAppearance, wrappingAt measure: Double? = nil) -> FlowSize? {
        let style = titleStyle(look)
        let width = Self.titleMeasure * theme.fontSize
        let size =
            title(of: look, wrappingAt: measure).map { typesetter.wrapped($0, within: width).size }
            ?? measurer.box(for: look.content ?? "", style: style).size
        return size.height > 0 ? FlowSize(width: size.width.rounded(.up), height: size.height) : nil
    }

    func placeTitle(_ look: NodeAppearance, in frame: FlowRect, at corner: XYPosition?, wrappingAt measure: Double?)
        -> PlacedContent
    {
        let inset = GroupInsets.titleOrigin
        let style = titleStyle(look)
        let measured = titleSize(of: look, wrappingAt: measure) ?? .zero
        let width = frame.width - inset.x - min(inset.x, 4)
        // The children lie below the title's measured height, so it may shrink but not grow downwards.
        let height = min(measured.height, frame.height - inset.y)
        let box =
            title(of: look, wrappingAt: measure).map { block in
                ContentBox(
                    typesetter.fit(block, height: height) { _ in min(width, Self.titleMeasure * theme.fontSize) })
            }
            ?? measurer.box(
                for: look.content ?? "", style: style, largest: 1,
                fitting: FlowSize(width: min(width, measured.width), height: height))
        return PlacedContent(box, in: FlowRect(origin: corner ?? frame.origin + inset, size: box.size))
    }

    private func title(of look: NodeAppearance, wrappingAt measure: Double?) -> TextBlock? {
        guard let block = text(of: look, style: titleStyle(look)) else { return nil }
        return measure.map { typesetter.balanced(block, within: $0) } ?? block
    }

    // MARK: Labels that stand alone

    /// An edge's label, or nil if it shows nothing.
    func edgeLabel(_ content: FlowContent, style: EdgeStyle?, within width: Double? = nil) -> ContentBox? {
        let font = FontChoice(isBold: style?.labelBold == true)
        let size = TextStyle.usable(size: style?.labelFontSize) ?? (isForPage ? theme.fontSize : smallSize)
        let box = measurer.box(for: content, style: TextStyle(size: size, font: font), within: width)
        return box.isEmpty ? nil : box
    }

    static func plateSize(for box: ContentBox) -> FlowSize {
        FlowSize(width: box.size.width.rounded(.up) + platePadding.width, height: box.size.height + platePadding.height)
    }

    /// The label beside a node, or nil if it shows nothing.
    func outsideLabel(of look: NodeAppearance) -> ContentBox? {
        var style = nodeStyle(look)
        style.size = TextStyle.usable(size: look.style?.fontSize) ?? smallSize
        return look.outsideLabel.map { measurer.box(for: $0, style: style) }.flatMap { $0.isEmpty ? nil : $0 }
    }

    func heading(_ heading: FlowHeading, graphWidth: Double) -> ContentBox {
        let style = TextStyle(
            size: (theme.fontSize * (heading.isBelow ? Self.captionScale : Self.headingScale)).rounded(),
            font: FontChoice(isBold: !heading.isBelow), alignment: heading.alignment)
        return measurer.box(
            for: heading.content, style: style, within: max(graphWidth, Self.headingMeasure * style.size))
    }

    // MARK: Styles

    private var smallSize: Double { (theme.fontSize * 12 / 13).roundedToHundredths }

    private func nodeStyle(_ look: NodeAppearance) -> TextStyle {
        guard let style = look.style else { return TextStyle(size: theme.fontSize) }
        return TextStyle(
            size: TextStyle.usable(size: style.fontSize) ?? theme.fontSize,
            font: FontChoice(
                kind: style.fontFamily ?? .sans, isBold: style.bold == true, isItalic: style.italic == true),
            alignment: style.textAlignment ?? .center)
    }

    private func titleStyle(_ look: NodeAppearance) -> TextStyle {
        var style = nodeStyle(look)
        style.size = TextStyle.usable(size: look.style?.fontSize) ?? smallSize
        // Where parts of a title are bold, they must stand out from the rest.
        style.font.isBold = look.style?.bold ?? (look.content == nil)
        style.alignment = .left
        return style
    }
}
