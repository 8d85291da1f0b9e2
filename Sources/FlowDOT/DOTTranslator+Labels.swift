import FlowModel
import FlowReading

extension DOTTranslator {
    /// The content of a label, or nil if the attribute is not set.
    mutating func label(_ name: DOTAttributes.Name, in attributes: DOTAttributes, names: DOTNames) throws
        -> FlowContent?
    {
        try attributes[name].flatMap { $0.text.isEmpty ? nil : try label($0, names: names) }
    }

    mutating func label(_ value: DOTAttributes.Value, names: DOTNames, isRecord: Bool = false) throws -> FlowContent {
        // A default's label serves many elements, and is the same for all unless it names them.
        let key = value.text.utf8.count > 64 && value.offset > 0 ? 2 * value.offset + (isRecord ? 1 : 0) : nil
        if let shared = key.flatMap({ sharedLabels[$0] }) { return shared }
        let content = isRecord ? try record(value, names: names) : try field(value.text, of: value, names: names)
        if let excess = content.excess { throw source.error(excess, at: value.offset) }
        if let key, !DOTNames.areUsed(in: value.text) { sharedLabels[key] = content }
        return content
    }

    /// The kind, weight and slant of a font. Any sans-serif is much like ours, so only an unknown one earns a warning.
    mutating func font(_ name: DOTAttributes.Name, in attributes: DOTAttributes) -> FontName? {
        guard let text = attributes.text(name) else { return nil }
        let font = knownFonts[text] ?? FontName(text)
        knownFonts[text] = font
        if font.kind == nil { noteIgnored(name, in: attributes, "is drawn in the usual font; use --font") }
        return font
    }

    /// Content in a font, size and colour, wherever it states none of its own.
    func styled(_ content: FlowContent, font: FontName?, size: Double? = nil, color: FlowColor? = nil) -> FlowContent {
        content.restyled { style in
            let family = style.family
            if let font { style.apply(font) }
            style.family = family ?? (style.family == .sans ? nil : style.family)
            style.size = style.size ?? size
            style.color = style.color ?? color
        }
    }

    private mutating func field(_ text: String, of value: DOTAttributes.Value, names: DOTNames) throws -> FlowContent {
        // A name is expanded twice in Graphviz, so that the line ends in a node's name count.
        guard value.isHTML else { return .text(names.text(text == "\\N" ? names.node : text)) }
        var reader = HTMLReader(.graphviz)
        guard let content = reader.read(names.expandingNames(in: text, isHTML: true)) else {
            throw source.error(Limits.tableNestingMessage, at: value.offset)
        }
        for warning in reader.warnings where settings.tellsOfIgnored { warnings.add(warning, at: value.offset) }
        return content
    }

    private mutating func record(_ value: DOTAttributes.Value, names: DOTNames) throws -> FlowContent {
        let isAcross = diagram.document.direction != .right && diagram.document.direction != .left
        var size = 0
        do {
            return try DOTRecord.content(of: value, isAcross: isAcross) { text in
                let content = try field(text, of: value, names: names)
                size += content.plainText.utf8.count + 1
                guard size <= 2 * Limits.labelSize else {
                    throw source.error(Limits.labelSizeMessage, at: value.offset)
                }
                return content
            }
        } catch DOTRecord.Fault.tooDeep {
            throw source.error(Limits.tableNestingMessage, at: value.offset)
        } catch DOTRecord.Fault.unbalanced {
            warnings.add(
                "the braces of this record do not match, so it is drawn as plain text", at: value.offset)
            return try field(value.text, of: value, names: names)
        }
    }
}
