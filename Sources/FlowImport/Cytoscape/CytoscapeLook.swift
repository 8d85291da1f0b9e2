import FlowModel
import FlowReading

/// The style properties of one element of Cytoscape.js, with `data()` and `mapData()` worked out.
struct CytoscapeLook {
    private static let dotSize: Double = 30
    /// What says something that we do not draw.
    private static let undrawn: [String] = [
        "background-image", "background-fill", "line-fill", "pie-1-background-size",
    ]

    private var values: [String: String] = [:]
    private let offset: Int

    init(of json: JSONNode, as element: CytoscapeSheet.Element, sheet: CytoscapeSheet?) {
        offset = json.range.lowerBound
        let own = (json["style"] ?? json["css"]).map { [$0] } ?? []
        for (key, value) in ((sheet?.styles(of: json, as: element) ?? []) + own).flatMap(\.members) {
            guard let name = key.string, let text = value.text.flatMap({ Self.resolved($0, data: json["data"]) }) else {
                continue
            }
            values[name == "content" ? "label" : Self.hyphenated(name)] = text
        }
    }

    /// Cytoscape takes `lineColor` for `line-color`.
    private static func hyphenated(_ name: String) -> String {
        name.contains(where: \.isUppercase)
            ? name.map { $0.isUppercase ? "-" + $0.lowercased() : String($0) }.joined() : name
    }

    /// `isDot` gives the node Cytoscape's size and shape, which its saved position was made for.
    func apply(to node: inout ForeignNode, isDot: Bool, warnings: inout WarningList) {
        node.label = values["label"]
        node.isHidden = isHidden
        node.shape = values["shape"].flatMap { ForeignLook.shape($0, at: offset, warnings: &warnings) }
        node.style.backgroundColor = color("background-color", opacity: "background-opacity")
        node.style.borderColor = color("border-color", opacity: "border-opacity")
        node.style.borderWidth = length("border-width")
        node.style.borderDash = ForeignLook.dash(values["border-style"])
        node.style.opacity = length("opacity")
        node.style.textColor = textColor
        node.style.bold = values["font-weight"] == "bold" ? true : nil
        warnOfUndrawn(&warnings)
        guard isDot, values["width"] != "label" else { return }
        node.size = FlowSize(width: length("width") ?? Self.dotSize, height: length("height") ?? Self.dotSize)
        node.shape = values["shape"] == nil ? .ellipse : node.shape
        node.isLabelOutside = values["text-valign"] != "center"
    }

    func apply(to edge: inout ForeignEdge, warnings: inout WarningList) {
        edge.label = values["label"]
        edge.startLabel = values["source-label"]
        edge.endLabel = values["target-label"]
        edge.isHidden = isHidden
        edge.style.strokeColor = color("line-color", opacity: "line-opacity")
        edge.style.strokeWidth = length("width")
        edge.style.dash = ForeignLook.dash(values["line-style"])
        edge.style.opacity = length("opacity")
        edge.style.labelColor = textColor
        edge.style.labelBold = values["font-weight"] == "bold" ? true : nil
        warnOfUndrawn(&warnings)
        guard values["source-arrow-shape"] != nil || values["target-arrow-shape"] != nil else { return }
        edge.heads = (head(at: "source", warnings: &warnings), head(at: "target", warnings: &warnings))
    }

    /// Text that has an outline is meant to be read against that, and ours has none.
    private var textColor: FlowColor? {
        length("text-outline-width") ?? 0 > 0 ? nil : color("color", opacity: "text-opacity")
    }

    private var isHidden: Bool { values["display"] == "none" || values["visibility"] == "hidden" }

    private func head(at end: String, warnings: inout WarningList) -> EdgeMarker? {
        var marker = ForeignLook.head(values[end + "-arrow-shape"], at: offset, warnings: &warnings)
        marker?.color = color(end + "-arrow-color", opacity: "line-opacity")
        return marker
    }

    private func length(_ name: String) -> Double? {
        values[name].flatMap { CSSDeclaration(name: name, value: $0).length }
    }

    private func color(_ name: String, opacity: String) -> FlowColor? {
        guard var color = values[name].flatMap(FlowColor.init(css:)) else { return nil }
        color.opacity *= min(length(opacity) ?? 1, 1)
        return color
    }

    private func warnOfUndrawn(_ warnings: inout WarningList) {
        for name in Self.undrawn where !["solid", "none", nil].contains(values[name]) {
            warnings.add("the style \(name.quoted) is not drawn", at: offset)
        }
    }

    /// Nil where the element lacks the field that a mapper names.
    private static func resolved(_ text: String, data: JSONNode?) -> String? {
        if text.hasPrefix("data("), text.hasSuffix(")") {
            return data?.descendant(at: text.dropFirst(5).dropLast().trimmed)?.text
        }
        guard text.hasPrefix("mapData("), text.hasSuffix(")") else { return text }
        let parts = text.dropFirst(8).dropLast().splitOutsideBrackets { $0 == "," }.map(\.trimmed)
        guard parts.count == 5, let value = data?.descendant(at: parts[0])?.text.flatMap(Double.init), value.isFinite,
            let low = Double(parts[1]), let high = Double(parts[2]), high > low
        else { return nil }
        let share = ((value - low) / (high - low)).clamped(0, 1)
        if let from = cssLength(parts[3]), let to = cssLength(parts[4]) { return String(from + (to - from) * share) }
        guard let from = FlowColor(css: parts[3]), let to = FlowColor(css: parts[4]) else { return nil }
        return from.blended(with: to, share: share).hexText
    }
}
