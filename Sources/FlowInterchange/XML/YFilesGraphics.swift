import FlowImport
import FlowModel
import FlowReading

/// How yEd Live, and other programs that are built on yFiles, draw nodes and edges.
struct YFilesGraphics {
    private static let referenceOpening: String = "{y:GraphMLReference "
    /// The size of text that their nodes are made for.
    private static let usualFontSize: Double = 12
    /// A stroke may name a fill that names a colour. Any longer chain leads in a circle.
    private static let deepestReference: Int = 8

    private let source: SourceText
    /// The styles that several elements use, by their keys.
    private let shared: [String: MarkupElement]

    /// Nil for a file of another program.
    init?(of root: MarkupElement, source: SourceText) {
        guard root.children("key").contains(where: { $0["attr.name"] == "NodeGeometry" }) else { return nil }
        self.source = source
        let resources = root.children("data").flatMap(\.children).filter { $0.name == "SharedData" }.flatMap(\.children)
        shared = Dictionary(resources.compactMap { resource in resource["x:Key"].map { ($0, resource) } }) { $1 }
    }

    func apply(_ element: MarkupElement, to node: inout ForeignNode, warnings: inout WarningList) throws {
        let values = values(of: element)
        guard let box = values.first(where: { $0.name == "RectD" }) else { return }
        if let corner = try source.point("X", "Y", of: box), let size = try source.size("Width", "Height", of: box) {
            node.frame = FlowRect(origin: corner, size: size)
        }
        let labels = listed("Label", in: values)
        node.label = text(of: labels)
        node.style.fontSize = Self.usualFontSize
        node.isLabelOutside = labels.count == 1 && labels[0]["LayoutParameter"]?.contains("Exterior") == true
        guard let style = values.first(where: { $0.name.contains("NodeStyle") }) else { return }
        node.style.backgroundColor = color("fill", of: style)
        node.style.borderColor = color("stroke", of: style).flatMap { $0 == .black ? nil : $0 }
        let shape = style["shape"] ?? style["type"] ?? (style.name == "ShapeNodeStyle" ? "rectangle" : nil)
        node.shape = shape.flatMap { ForeignLook.shape($0, at: style.offset, warnings: &warnings) }
    }

    func apply(
        _ element: MarkupElement, to edge: inout ForeignEdge, frames: [String: FlowRect], warnings: inout WarningList
    ) {
        let values = values(of: element)
        // Every end has a port, which is in the middle of its node unless the user has moved it.
        edge.sourceHandle = nil
        edge.targetHandle = nil
        edge.label = text(of: listed("Label", in: values)).nilIfEmpty ?? edge.label
        if let style = values.first(where: { $0.name.contains("EdgeStyle") }) {
            func head(_ name: String) -> EdgeMarker? {
                let type = property(name, of: style).map { $0["type"] ?? "standard" }
                return ForeignLook.head(type, at: style.offset, warnings: &warnings)
            }
            edge.heads = (head("sourceArrow"), head("targetArrow"))
            edge.style.strokeColor = color("stroke", of: style).flatMap { $0 == .black ? nil : $0 }
        }
        let bends = listed("Bend", in: values).compactMap { bend -> XYPosition? in
            let numbers = bend["Location"]?.split(separator: ",").compactMap { Double($0.trimmed) } ?? []
            return numbers.count == 2 && numbers.allSatisfy(Limits.allows)
                ? XYPosition(x: numbers[0], y: numbers[1]) : nil
        }
        guard !bends.isEmpty, let from = frames[edge.source], let to = frames[edge.target] else { return }
        edge.route = EdgeRoute(through: [from.center] + bends + [to.center])
    }

    private func values(of element: MarkupElement) -> [MarkupElement] {
        element.children("data").flatMap(\.children).map(resolved)
    }

    private func listed(_ name: String, in values: [MarkupElement]) -> [MarkupElement] {
        values.filter { $0.name == "List" }.flatMap { $0.children(name) }
    }

    private func text(of labels: [MarkupElement]) -> String {
        labels.compactMap { ($0["Text"] ?? $0.child("Label.Text")?.text)?.trimmed.nilIfEmpty }.joined(separator: "\n")
    }

    private func resolved(_ element: MarkupElement) -> MarkupElement {
        element["ResourceKey"].flatMap { shared[$0] } ?? element
    }

    /// A property is an attribute, a reference in one, or a child. A plain attribute comes back as an element's text.
    private func property(_ name: String, of element: MarkupElement) -> MarkupElement? {
        guard let value = element[name] else {
            return element.child("\(element.name).\(name)")?.children.first.map(resolved)
        }
        if value.hasPrefix(Self.referenceOpening) {
            return shared[value.dropFirst(Self.referenceOpening.count).dropLast().trimmed]
        }
        var plain = MarkupElement(name: name, at: element.offset)
        plain.text = value
        return value == "{x:Null}" ? nil : plain
    }

    private func color(_ name: String, of style: MarkupElement) -> FlowColor? {
        guard let first = property(name, of: style) else { return nil }
        let chain = sequence(first: first) { holder in
            ["fill", "color", "value"].lazy.compactMap { property($0, of: holder) }.first
        }
        guard let text = Array(chain.prefix(Self.deepestReference)).last?.text.trimmed else { return nil }
        // The opacity comes first, and names are written as DARK_ORANGE.
        let isARGB = text.hasPrefix("#") && text.count == 9
        return FlowColor(css: isARGB ? "#" + text.dropFirst(3) + text.dropFirst().prefix(2) : text.filter { $0 != "_" })
    }
}
