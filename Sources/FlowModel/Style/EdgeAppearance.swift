/// What an edge shows beside its line.
public struct EdgeAppearance: Hashable, Sendable {
    /// The label in the middle.
    public var label: FlowContent?
    /// The label at the source.
    public var startLabel: FlowContent?
    /// The label at the target.
    public var endLabel: FlowContent?
    /// Takes the place of the edge's own style.
    public var style: EdgeStyle?
    /// Takes the place of the edge's own head at the source.
    public var markerStart: EdgeMarker?
    /// Takes the place of the edge's own head at the target.
    public var markerEnd: EdgeMarker?
    /// Where a click leads, in web SVG and PDF.
    public var href: String?
    /// What hovering shows, in web SVG.
    public var tooltip: String?
    package var extra: Boxed<ExtraLook>?
    /// What the payload says that cannot be drawn.
    package var faults: [String] = []

    /// Whether the edge is a bare line.
    package var isEmpty: Bool {
        label == nil && startLabel == nil && endLabel == nil && style == nil && markerStart == nil && markerEnd == nil
            && href == nil && tooltip == nil && extra == nil && faults.isEmpty
    }

    /// Creates an appearance.
    public init(
        label: FlowContent? = nil, startLabel: FlowContent? = nil, endLabel: FlowContent? = nil,
        style: EdgeStyle? = nil,
        markerStart: EdgeMarker? = nil, markerEnd: EdgeMarker? = nil, href: String? = nil, tooltip: String? = nil
    ) {
        self.label = label
        self.startLabel = startLabel
        self.endLabel = endLabel
        self.style = style
        self.markerStart = markerStart
        self.markerEnd = markerEnd
        self.href = href
        self.tooltip = tooltip
    }

    /// Reads the appearance from an edge's label and payload.
    ///
    /// An object, or any `Encodable` payload, may have the keys `labelContent`, `startLabel`, `endLabel`, `href` and
    /// `tooltip`.
    @_specialize(where EdgeData == JSONValue)
    public init<EdgeData>(of edge: borrowing Edge<EdgeData>) {
        let text = edge.label
        for (key, value) in edge.data.map(JSONValue.init(payload:))?.object ?? JSONObject() {
            switch key {
            case FlowContent.key:
                label = FlowContent(stored: value, key: key, beside: text ?? "", faults: &faults)
            case "startLabel": startLabel = FlowContent(stored: value, key: key, faults: &faults)
            case "endLabel": endLabel = FlowContent(stored: value, key: key, faults: &faults)
            case "href": href = value.string
            case "tooltip": tooltip = value.string
            case ExtraLook.key: extra = ExtraLook.stored(value, faults: &faults)
            default: continue
            }
        }
        if let look = edge.boxedLook { overlay(look.unboxed) }
        label = label ?? text.map { FlowContent($0) }
    }

    private mutating func overlay(_ look: EdgeLook) {
        label = look.content ?? label
        startLabel = look.startLabel ?? startLabel
        endLabel = look.endLabel ?? endLabel
        href = look.href ?? href
        tooltip = look.tooltip ?? tooltip
        extra = look.extra.map(Boxed.init) ?? extra
    }
}
