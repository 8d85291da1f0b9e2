import FlowImport
import FlowModel
import FlowReading

/// How yEd draws a node or an edge.
struct YEdGraphics {
    /// The size of text that yEd's nodes are made for.
    private static let usualFontSize: Double = 12

    private let realizer: MarkupElement
    private let source: SourceText

    /// Nil for an element that yEd did not draw.
    init?(of element: MarkupElement, source: SourceText) {
        let drawn = element.children("data").flatMap(\.children).first {
            $0.name.hasSuffix("Node") || $0.name.hasSuffix("Edge")
        }
        guard let drawn else { return nil }
        // A group has an open and a closed form.
        let forms = drawn.child("Realizers")
        let active = forms?["active"].flatMap { Int($0) } ?? 0
        realizer = forms?.children.dropFirst(max(active, 0)).first ?? drawn
        self.source = source
    }

    var isClosed: Bool { realizer.child("State")?["closed"] == "true" }

    func apply(to node: inout ForeignNode, warnings: inout WarningList) throws {
        let geometry = realizer.child("Geometry")
        if let corner = try source.point(of: geometry), let size = try source.size(of: geometry) {
            node.frame = FlowRect(origin: corner, size: size)
        }
        node.shape = shape(warnings: &warnings)
        if let fill = realizer.child("Fill") {
            let isClear = fill["transparent"] == "true" || fill["hasColor"] == "false"
            node.style.backgroundColor = isClear ? .transparent : fill.color("color")
        }
        if let border = realizer.child("BorderStyle") {
            node.style.borderColor = border.ink("color")
            node.style.borderWidth = border["hasColor"] == "false" ? 0 : try source.number("width", of: border)
            node.style.borderDash = ForeignLook.dash(border["type"])
        }
        let labels = shownLabels("NodeLabel")
        let members = ["AttributeLabel", "MethodLabel"].compactMap { realizer.child("UML")?.child($0) }
        let texts = try (labels + members.filter { !$0.text.trimmed.isEmpty }).map(text(of:))
        node.style.fontSize = Self.usualFontSize
        node.label = texts.first?.plainText ?? ""
        node.isLabelOutside =
            labels.count == 1 && realizer.name != "UMLClassNode"
            && ["sandwich", "sides", "corners", "eight_pos"].contains(labels[0]["modelName"])
            && labels[0]["modelPosition"] != "c"
        if texts.count > 1 {
            node.content = .table(FlowTable(ruling: texts.map { FlowTable.Cell(.text($0)) }))
        } else if var text = texts.first {
            if !node.isLabelOutside { place(&text, of: labels.first, in: &node) }
            if !text.isPlain { node.content = .text(text) }
        }
    }

    /// Inside a node a label's position is `c`, or `t`, `b`, `l` and `r`, alone or as in `tl`.
    private func place(_ text: inout FlowText, of label: MarkupElement?, in node: inout ForeignNode) {
        node.extra.overflows = true
        guard label?["modelName"] == "internal", let position = label?["modelPosition"], realizer.child("State") == nil
        else { return }
        node.extra.verticalAlignment = position.first.flatMap { ["t": .top, "b": .bottom][$0] }
        // A block stands where its lines are aligned, so only a single line can take the position's side.
        if text.lines.count == 1, let side = position.last.flatMap({ ["l": LabelAlignment.left, "r": .right][$0] }) {
            text.lines[0].alignment = side
        }
    }

    func apply(to edge: inout ForeignEdge, frames: [String: FlowRect], warnings: inout WarningList) throws {
        let line = realizer.child("LineStyle")
        let arrows = realizer.child("Arrows")
        let path = realizer.child("Path")
        edge.style.strokeColor = line?.ink("color")
        edge.style.strokeWidth = try source.number("width", of: line)
        edge.style.dash = ForeignLook.dash(line?["type"])
        if let arrows {
            edge.heads = (
                ForeignLook.head(arrows["source"], at: arrows.offset, warnings: &warnings),
                ForeignLook.head(arrows["target"], at: arrows.offset, warnings: &warnings)
            )
        }
        var middle: [String] = []
        for label in shownLabels("EdgeLabel") {
            let text = try text(of: label).plainText
            switch label["modelPosition"] {
            case "shead", "stail", "scentr":
                edge.startLabel = [edge.startLabel, text].compactMap { $0 }.joined(separator: "\n")
            case "thead", "ttail", "tcentr":
                edge.endLabel = [edge.endLabel, text].compactMap { $0 }.joined(separator: "\n")
            default: middle.append(text)
            }
            edge.style.labelColor = edge.style.labelColor ?? label.ink("textColor")
        }
        if !middle.isEmpty { edge.style.labelFontSize = Self.usualFontSize }
        edge.label = middle.joined(separator: "\n").nilIfEmpty
        guard let from = frames[edge.source], let to = frames[edge.target] else { return }
        // The ends are measured from the nodes' middles.
        let start = from.center + (try source.point("sx", "sy", of: path) ?? .zero)
        let end = to.center + (try source.point("tx", "ty", of: path) ?? .zero)
        let points = [start] + (try path?.children("Point").compactMap { try source.point(of: $0) } ?? []) + [end]
        edge.route = EdgeRoute(through: points, label: try labelPoint(along: points, leaving: from))
    }

    /// A label's corner is measured from where the line leaves its source.
    private func labelPoint(along points: [XYPosition], leaving frame: FlowRect) throws -> XYPosition? {
        let label = shownLabels("EdgeLabel").first
        guard shownLabels("EdgeLabel").count == 1, let corner = try source.point(of: label),
            let size = try source.size(of: label)
        else { return nil }
        let exit = points[0].moved(toward: points[1], by: frame.clip(from: points[0], to: points[1])?.upperBound ?? 0)
        return FlowRect(origin: exit + corner, size: size).center
    }

    private func shape(warnings: inout WarningList) -> FlowShape? {
        switch realizer.name {
        case "UMLNoteNode": return .note
        case "UMLClassNode", "TableNode": return .rectangle
        case "ImageNode", "SVGNode":
            warnings.add("a node that is an image in yEd is drawn as a box", at: realizer.offset)
            return nil
        default:
            let name =
                realizer.child("Shape")?["type"]
                ?? realizer["configuration"]?.split(separator: ".").last { $0 != "withShadow" }.map(String.init)
            // The styles of yEd's "Modern Nodes" are all rounded boxes.
            guard let name, !["Bevel", "ShinyPlate"].contains(where: name.hasPrefix) else { return nil }
            return ForeignLook.shape(name, at: realizer.offset, warnings: &warnings)
        }
    }

    private func shownLabels(_ name: String) -> [MarkupElement] {
        realizer.children(name).filter { $0["visible"] != "false" && !$0.text.trimmed.isEmpty }
    }

    private func text(of label: MarkupElement) throws -> FlowText {
        let written = label.text.trimmed
        if written.lowercased().hasPrefix("<html>") { return FlowText(html: written) }
        let size = try source.number("fontSize", of: label)
        let style = FlowText.Style {
            $0.isBold = label["fontStyle"]?.hasPrefix("bold") == true
            $0.isItalic = label["fontStyle"]?.hasSuffix("italic") == true
            $0.color = label.ink("textColor")
            $0.size = size.flatMap { $0 > 0 && $0 != Self.usualFontSize ? $0 : nil }
        }
        let alignment = label["alignment"].flatMap(LabelAlignment.init(rawValue:)) ?? .left
        var text = FlowText(written, style: style)
        for line in text.lines.indices where alignment != .center { text.lines[line].alignment = alignment }
        return text
    }
}
