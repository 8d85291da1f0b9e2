extension FlowText.Line {
    /// A list of spans, or an object with the list and an alignment.
    var json: JSONValue {
        let list = JSONValue.array(spans.map(\.json))
        return alignment.map { ["spans": list, "align": .string($0.rawValue)] } ?? list
    }

    init(json: JSONValue) throws(ValueFault) {
        if let text = json.text {
            self.init(spans: [FlowText.Span(text)])
        } else if json.object != nil {
            let reader = ValueReader(json)
            guard let spans = try reader.list("spans", FlowText.Span.init(json:)) else {
                throw ValueFault("a line needs the key \"spans\"")
            }
            self.init(spans: spans, alignment: try reader.word("align"))
        } else {
            self.init(spans: try ValueReader.elements(of: json, FlowText.Span.init(json:)))
        }
    }
}

extension FlowText.Span {
    fileprivate var json: JSONValue {
        var fields = Fields()
        fields.add("text", text)
        fields.add("bold", style.isBold, unless: false)
        fields.add("italic", style.isItalic, unless: false)
        fields.add("underline", style.isUnderlined, unless: false)
        fields.add("overline", style.isOverlined, unless: false)
        fields.add("strike", style.isStruck, unless: false)
        fields.add("muted", style.isMuted, unless: false)
        fields.add("family", style.family?.rawValue)
        fields.add("size", style.size)
        fields.add("scale", style.scale, unless: 1)
        fields.add("script", style.script?.rawValue)
        fields.add("color", style.color?.hexText)
        fields.add("highlight", style.highlight?.hexText)
        fields.add("href", style.href)
        fields.add("icon", style.icon)
        return fields.members.count == 1 ? .string(text) : fields.value
    }

    fileprivate init(json: JSONValue) throws(ValueFault) {
        guard let text = json.text ?? json["text"]?.text else {
            throw ValueFault("expected text, or an object with the key \"text\"")
        }
        self.init(text)
        let reader = ValueReader(json)
        style.isBold = try reader.flag("bold")
        style.isItalic = try reader.flag("italic")
        style.isUnderlined = try reader.flag("underline")
        style.isOverlined = try reader.flag("overline")
        style.isStruck = try reader.flag("strike")
        style.isMuted = try reader.flag("muted")
        style.family = try reader.word("family")
        style.size = try reader.length("size")
        style.scale = try reader.length("scale") ?? 1
        style.script = try reader.word("script")
        style.color = try reader.color("color")
        style.highlight = try reader.color("highlight")
        style.href = try reader.string("href")
        style.icon = try reader.string("icon")
    }
}
