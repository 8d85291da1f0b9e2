import FlowLayout
import FlowModel

/// Styled boxes and lines with their sizes. Once each has its place, they are an arrangement.
struct MeasuredParts {
    private(set) var parts: Parts
    /// By the indices of the boxes and the lines.
    private(set) var metrics: DocumentMetrics = DocumentMetrics(nodes: [], edgeLabels: [])
    private(set) var tables: [Int: PlacedContent] = [:]
    private(set) var lines: [MeasuredEdge] = []
    private(set) var isGroup: [Bool]
    private let labels: LabelSetter

    /// No parts at all.
    init(labels: LabelSetter) {
        parts = Parts()
        isGroup = []
        self.labels = labels
    }

    init(_ parts: Parts, in context: inout ComposingContext) throws {
        self.parts = parts
        labels = context.labels
        isGroup = parts.boxes.map { $0.role.has(.band) }
        for box in parts.boxes { if let parent = box.parent { isGroup[parent] = true } }
        for (index, box) in parts.boxes.enumerated() {
            let look = box.look.completed(isGroup: isGroup[index])
            let measured = try context.measure(
                look, id: box.id, isGroup: isGroup[index], width: box.statedWidth, height: box.statedHeight,
                isSizeStated: box.isSizeStated)
            self.parts.boxes[index].look = look
            metrics.nodes.append(measured.metrics)
            tables[index] = measured.table
        }
        lines = try parts.lines.map { try context.measure($0.look, id: $0.id, style: nil) }
        metrics.edgeLabels = lines.map(\.plateSize)
        try context.finishMeasuring()
    }

    /// The metrics with text wrapped at some ems, where that makes it narrower.
    func metrics(wrappingAt measure: Double, labelWidth: Double) -> DocumentMetrics {
        var narrow = metrics
        for (index, box) in parts.boxes.enumerated() where !isGroup[index] && !box.isSizeStated {
            narrow.narrow(nodeAt: index, to: labels.size(of: box.look, wrappingAt: measure))
        }
        for (index, line) in lines.enumerated() {
            narrow.narrow(edgeLabelAt: index, to: line.wrapped(within: labelWidth, by: labels).plateSize)
        }
        return narrow
    }

    mutating func adopt(_ placement: PartPlacement) {
        for (index, frame) in placement.frames.enumerated() { place(boxAt: index, in: frame) }
        for (index, route) in placement.routes.enumerated() { place(lineAt: index, along: route) }
    }

    mutating func place(boxAt index: Int, in frame: FlowRect) {
        parts.boxes[index].origin = frame.origin
        parts.boxes[index].width = frame.width
        parts.boxes[index].height = frame.height
    }

    mutating func place(lineAt index: Int, along route: EdgeRoute) { parts.lines[index].route = route }

    mutating func wrapLabelsAsRoutesSay() {
        for (index, line) in parts.lines.enumerated() {
            guard let width = line.route?.labelWidth else { continue }
            lines[index] = lines[index].wrapped(within: width.usableLength, by: labels)
        }
    }
}

extension Parts {
    var languageHints: HanLanguage.Hints {
        var hints = HanLanguage.Hints()
        for box in boxes { hints.read(box.look) }
        for line in lines { hints.read(line.look) }
        return hints
    }
}

extension Parts.Box {
    var isSizeStated: Bool { statedWidth != nil || statedHeight != nil }
}

extension DocumentMetrics {
    mutating func narrow(nodeAt index: Int, to size: FlowSize?) {
        if let size, size.width < nodes[index].size.width { nodes[index].size = size }
    }

    mutating func narrow(edgeLabelAt index: Int, to size: FlowSize?) {
        if let size, size.width < edgeLabels[index]?.width ?? 0 { edgeLabels[index] = size }
    }
}
