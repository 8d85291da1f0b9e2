import FlowMarks
import FlowModel

extension Geometry {
    /// A shape or a text of a chart.
    package struct Mark: Hashable, Sendable {
        package var identity: MarkIdentity = MarkIdentity()
        package var frame: FlowRect = .zero
        package var path: FlowPath?
        package var fill: FlowColor?
        package var stroke: FlowColor?
        package var strokeWidth: Double?
        package var dash: [Double] = []
        /// Its frame is the mark's.
        package var label: Label?

        package var members: JSONObject { stored.object ?? JSONObject() }
    }
}

extension Geometry.Mark: Record {
    mutating func list(_ keys: inout RecordKeys) throws {
        try keys.required("role", &identity.role)
        try keys.required("id", &identity.id)
        try keys.frame(&frame)
        var text = label?.text
        try keys.optional("text", &text)
        if let text {
            var words = label ?? Geometry.Label(text: text, frame: frame)
            try words.listLooks(&keys)
            label = words
        }
        try keys.optional("name", &identity.name)
        try keys.optional("facts", &identity.facts, unless: [])
        try keys.optional("fill", &fill)
        try keys.optional("stroke", &stroke)
        try keys.optional("strokeWidth", &strokeWidth)
        try keys.optional("dash", &dash, unless: [])
        try keys.optional("href", &identity.href)
        try keys.optional("path", &path)
    }
}

extension MarkIdentity.Fact: Record {
    mutating func list(_ keys: inout RecordKeys) throws {
        try keys.required("verb", &verb)
        try keys.required("value", &value)
    }
}

extension ChartMark {
    /// A recorded mark, to be drawn again in just its colours.
    init(_ mark: Geometry.Mark, measurer: ContentMeasurer) {
        guard let label = mark.label else {
            let line = mark.stroke.map {
                ChartLine(.stated($0), width: mark.strokeWidth?.usableLength ?? 1, dash: mark.dash.usableDash ?? [])
            }
            let path = mark.path ?? FlowPath(start: mark.frame.origin)
            self.init(
                identity: mark.identity, frame: mark.frame,
                body: .shape(path, fill: mark.fill.map(Ink.stated), line: line))
            return
        }
        let content = label.content ?? FlowContent(label.text)
        let style = TextStyle(
            size: TextStyle.usable(size: label.fontSize) ?? Theme.light.fontSize,
            font: FontChoice(isBold: label.isBold),
            alignment: label.alignment)
        let text = ChartText(content: content, box: measurer.box(for: content, style: style, within: mark.frame.width))
        let body = Body.text(
            text, ink: label.color.map(Ink.stated) ?? .text, backdrop: label.backdrop.map(Ink.stated) ?? .page)
        self.init(identity: mark.identity, frame: mark.frame, body: body)
    }
}
