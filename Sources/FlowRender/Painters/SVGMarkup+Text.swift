import FlowModel

extension SVGMarkup {
    mutating func paint(_ text: PlacedText, dark: PlacedText) {
        text.block.forEachLine(in: text.frame) { index, origin in
            let line = text.block.lines[index]
            guard !line.scalars.isEmpty else { return }
            openText(line, of: text.block, at: origin)
            addFill(text.color, dark: dark.color)
            body += ">"
            if line.paragraph.stretches.isEmpty { body += line.text.markupEscaped }
            var rise = 0.0
            for (place, stretch) in line.paragraph.stretches.enumerated() {
                openSpan(stretch, style: text.block.style, drop: rise - stretch.rise)
                rise = stretch.rise
                let colors = (light: text.stretchColors[index][place], dark: dark.stretchColors[index][place])
                if colors != (text.color, dark.color) { addFill(colors.light, dark: colors.dark) }
                body += ">\(line.text(in: stretch.range).markupEscaped)</tspan>"
            }
            body += "</text>"
        }
    }

    private mutating func openText(_ line: ShapedLine, of block: TextBlock, at origin: XYPosition) {
        let (style, width) = (block.style, line.width * block.style.size)
        let isStyled = !line.paragraph.stretches.isEmpty
        // Held by its middle, a line stays in its place in either direction of writing.
        let isAnchoredLeft = (block.alignment(of: line) == .left || isStyled) && !line.isRightToLeft
        body += "<text x=\"\(Self.number(origin.x + (isAnchoredLeft ? 0 : width / 2)))\""
        body += " y=\"\(Self.number(origin.y))\" font-size=\"\(Self.number(style.size))\""
        if !isAnchoredLeft { body += " text-anchor=\"middle\"" }
        addFont(style.font, inside: FontChoice())
        if line.isRightToLeft { body += " direction=\"rtl\"" }
        if isStyled || line.scalars.first == " "
            || zip(line.scalars, line.scalars.dropFirst()).contains(where: { $0 == " " && $1 == " " })
        {
            body += " xml:space=\"preserve\""
        }
        // The reader may lack any font but Arial's kin, and another must not burst the box.
        if !FontKind.sans.equalFamilies.contains(fontName) {
            body += " textLength=\"\(Self.number(width))\" lengthAdjust=\"spacingAndGlyphs\""
        }
    }

    /// - Parameter drop: How far its baseline lies below the one before, in ems.
    private mutating func openSpan(_ stretch: Paragraph.Stretch, style: TextStyle, drop: Double) {
        body += "<tspan"
        if stretch.scale != 1 { body += " font-size=\"\(Self.number(style.size * stretch.scale))\"" }
        if drop != 0 { body += " dy=\"\(Self.number(style.size * drop))\"" }
        addFont(stretch.font, inside: style.font)
    }

    private mutating func addFont(_ font: FontChoice, inside outer: FontChoice) {
        if font.isBold, !outer.isBold { body += " font-weight=\"bold\"" }
        if font.isItalic, !outer.isItalic { body += " font-style=\"italic\"" }
        if font.kind != outer.kind {
            body += " font-family=\"\(font.kind == .sans ? sansFamilies : font.kind.cssFamilies)\""
        }
    }
}
