import FlowModel

extension SVGMarkup {
    mutating func paint(_ text: TextMark, dark: TextMark) {
        text.block.forEachLine(in: text.frame) { index, start in
            let line = text.block.lines[index]
            guard !line.scalars.isEmpty else { return }
            openText(line, of: text.block, at: start - origin)
            addFill(text.color, dark: dark.color)
            body += ">"
            if line.paragraph.stretches.isEmpty { addCharacters(line.scalars.indices, of: line) }
            var rise = 0.0
            for (place, stretch) in line.paragraph.stretches.enumerated() {
                openSpan(stretch, style: text.block.style, drop: rise - stretch.rise)
                rise = stretch.rise
                let colors = (light: text.stretchColors[index][place], dark: dark.stretchColors[index][place])
                if colors != (text.color, dark.color) { addFill(colors.light, dark: colors.dark) }
                body += ">"
                addCharacters(stretch.range, of: line)
                body += "</tspan>"
            }
            body += "</text>"
        }
    }

    private mutating func addCharacters(_ range: Range<Int>, of line: ShapedLine) {
        let scalars = line.scalars[range]
        if scalars.contains(where: { $0.isASCII && UInt8($0.value).mayNeedEscape }) {
            body += line.text(in: range).markupEscaped
        } else {
            body.append(scalars)
        }
    }

    private mutating func openText(_ line: ShapedLine, of block: TextBlock, at origin: XYPosition) {
        let style = block.style
        let width = line.width * style.size
        let isStyled = !line.paragraph.stretches.isEmpty
        // Held by its middle, a line stays in its place in either direction of writing.
        let isAnchoredLeft = (block.alignment(of: line) == .left || isStyled) && !line.isRightToLeft
        body += "<text"
        add("x", origin.x + (isAnchoredLeft ? 0 : width / 2))
        add("y", origin.y)
        add("font-size", style.size)
        if !isAnchoredLeft { body += " text-anchor=\"middle\"" }
        addFont(style.font, inside: FontChoice())
        if line.isRightToLeft { body += " direction=\"rtl\"" }
        if isStyled || Self.hasSpacesThatCollapse(line.scalars) { body += " xml:space=\"preserve\"" }
        // The reader may lack any other font, and what stands in for it must not burst the box.
        if !hasCommonWidths {
            add("textLength", width)
            body += " lengthAdjust=\"spacingAndGlyphs\""
        }
    }

    private static func hasSpacesThatCollapse(_ scalars: [Unicode.Scalar]) -> Bool {
        scalars.indices.contains { scalars[$0] == " " && ($0 == 0 || scalars[$0 - 1] == " ") }
    }

    /// - Parameter drop: How far its baseline lies below the one before, in ems.
    private mutating func openSpan(_ stretch: Paragraph.Stretch, style: TextStyle, drop: Double) {
        body += "<tspan"
        if stretch.scale != 1 { add("font-size", style.size * stretch.scale) }
        if drop != 0 { add("dy", style.size * drop) }
        addFont(stretch.font, inside: style.font)
    }

    private mutating func addFont(_ font: FontChoice, inside outer: FontChoice) {
        if font.isBold, !outer.isBold { body += " font-weight=\"bold\"" }
        if font.isItalic, !outer.isItalic { body += " font-style=\"italic\"" }
        guard font.kind != outer.kind else { return }
        let families = font.kind == .sans ? sansFamilies : font.kind.cssFamilies
        add("font-family") { $0 += families }
    }
}
