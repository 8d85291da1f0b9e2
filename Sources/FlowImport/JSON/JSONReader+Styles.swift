import FlowModel
import FlowReading

/// SwiftFlow's styles have nearly the names of CSS, so both are read as declarations, and then the rest.
extension JSONReader {
    func readStyle(_ json: JSONNode, into node: inout Node<JSONValue>) throws {
        var style = NodeStyle()
        for css in declarations(json) where !style.apply(css) {
            if css.hidesElement { node.hidden = true }
            guard css.name == "width" || css.name == "height", let length = cssLength(css.value) else { continue }
            guard Limits.allows(length) else { throw json.error(Limits.coordinateMessage) }
            guard length > 0 else { continue }
            if css.name == "width" { node.width = node.width ?? length } else { node.height = node.height ?? length }
        }
        style.backgroundColor = json["backgroundColor"].flatMap(color) ?? style.backgroundColor
        style.borderColor = json["borderColor"].flatMap(color) ?? style.borderColor
        style.textColor = json["textColor"].flatMap(color) ?? style.textColor
        style.bold = json["bold"]?.bool ?? style.bold
        style.italic = json["italic"]?.bool ?? style.italic
        style.borderDash = json["borderDash"].flatMap(dashes) ?? style.borderDash
        node.style = style.nilIfEmpty
    }

    func readStyle(_ json: JSONNode, key: String, into edge: inout Edge<JSONValue>) {
        var style = edge.style ?? EdgeStyle()
        for css in declarations(json) {
            switch key {
            case "labelStyle": style.applyToLabel(css)
            case "labelBgStyle": if css.name == "fill" { style.labelBackgroundColor = css.color }
            default: if !style.apply(css), css.hidesElement { edge.hidden = true }
            }
        }
        if key == "labelBgStyle", let opacity = declarations(json).last(where: { $0.name == "fillopacity" })?.length {
            style.labelBackgroundColor?.opacity *= min(opacity, 1)
        }
        style.strokeColor = json["strokeColor"].flatMap(color) ?? style.strokeColor
        style.labelColor = json["labelColor"].flatMap(color) ?? style.labelColor
        style.labelBackgroundColor = json["labelBackgroundColor"].flatMap(color) ?? style.labelBackgroundColor
        style.strands = json["strands"]?.elements.compactMap(color) ?? style.strands
        style.labelBold = json["labelBold"]?.bool ?? style.labelBold
        style.dash = json["dash"].flatMap(dashes) ?? style.dash
        edge.style = style.nilIfEmpty
    }

    func warnOfGradients(in graph: JSONGraph, warnings: inout WarningList) {
        let style = graph.nodes.elements.lazy.compactMap { $0["style"] }.first {
            declarations($0).contains(where: \.isGradient)
        }
        if let style { warnings.add("a gradient is drawn as the mean of its colours", at: style.range.lowerBound) }
    }

    func color(_ json: JSONNode) -> FlowColor? {
        if let text = json.string {
            guard hasAlphaFirst, text.hasPrefix("#"), text.count == 9 else { return FlowColor(css: text) }
            return FlowColor(css: "#" + text.dropFirst(3) + text.dropFirst().prefix(2))
        }
        func part(_ key: String) -> Double? { try? json[key]?.coordinate() }
        guard let red = part("red"), let green = part("green"), let blue = part("blue") else { return nil }
        return FlowColor(red: red, green: green, blue: blue, opacity: part("opacity") ?? part("alpha") ?? 1).clamped
    }

    /// A colour, or on a canvas one of the six that are known by number.
    func tint(_ json: JSONNode) -> FlowColor? {
        (format == .canvas ? json.text.flatMap(canvasPreset) : nil) ?? color(json)
    }

    /// Svelte Flow saves one string; the others an object.
    private func declarations(_ json: JSONNode) -> [CSSDeclaration] {
        json.string.map { CSSDeclaration.list($0) }
            ?? json.members.compactMap { key, value in
                value.text.map { CSSDeclaration(name: key.string ?? "", value: $0) }
            }
    }

    private func dashes(_ json: JSONNode) -> [Double]? {
        let lengths = json.elements.compactMap { try? $0.coordinate() }
        return json.kind == .array && lengths.allSatisfy { $0 >= 0 } ? lengths : nil
    }
}
