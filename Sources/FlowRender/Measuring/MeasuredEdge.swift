import FlowModel

/// An edge that shows more than a line, with its labels measured.
final class MeasuredEdge {
    let look: EdgeAppearance
    let label: ContentBox?
    let startLabel: ContentBox?
    let endLabel: ContentBox?
    private let style: EdgeStyle?

    /// - Parameter style: The edge's own, which its look's takes the place of.
    init(_ look: EdgeAppearance, style: EdgeStyle?, setter: LabelSetter, labelWidth: Double? = nil) {
        let style = look.style ?? style
        self.look = look
        self.style = style
        label = look.label.flatMap { setter.edgeLabel($0, style: style, within: labelWidth) }
        startLabel = look.startLabel.flatMap { setter.edgeLabel($0, style: style) }
        endLabel = look.endLabel.flatMap { setter.edgeLabel($0, style: style) }
    }

    /// The size of the plate behind its label.
    var plateSize: FlowSize? { label.map(LabelSetter.plateSize) }

    func wrapped(within width: Double, by setter: LabelSetter) -> MeasuredEdge {
        MeasuredEdge(look, style: style, setter: setter, labelWidth: width)
    }
}
