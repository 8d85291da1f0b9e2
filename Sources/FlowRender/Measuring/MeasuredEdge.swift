import FlowModel

/// An edge that shows more than a line, with its labels measured.
final class MeasuredEdge {
    let look: EdgeAppearance
    let label: ContentBox?
    let startLabel: ContentBox?
    let endLabel: ContentBox?

    init(_ look: EdgeAppearance, style: EdgeStyle?, setter: LabelSetter, labelWidth: Double? = nil) {
        self.look = look
        func measure(_ content: FlowContent?, within width: Double? = nil) -> ContentBox? {
            content.flatMap { setter.edgeLabel($0, style: look.style ?? style, within: width) }
        }
        (label, startLabel, endLabel) = (
            measure(look.label, within: labelWidth), measure(look.startLabel), measure(look.endLabel)
        )
    }
}
