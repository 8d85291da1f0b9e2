/// What a reader has worked out that an edge shows, as a ``NodeLook`` is for a node.
package struct EdgeLook: Hashable, Sendable {
    /// Nil if the edge's plain label says it all.
    package fileprivate(set) var content: FlowContent?
    package fileprivate(set) var startLabel: FlowContent?
    package fileprivate(set) var endLabel: FlowContent?
    package var href: String?
    package var tooltip: String?
    package var extra: ExtraLook? { didSet { extra = extra?.asStored } }

    package init() {}
}

extension Edge {
    /// It is empty in any document that a user of the libraries gets.
    package var look: EdgeLook {
        get { boxedLook?.unboxed ?? EdgeLook() }
        set { boxedLook = newValue == EdgeLook() ? nil : Boxed(newValue) }
    }

    /// Whether it shows any text, or has a link or another rare look.
    package var showsMoreThanALine: Bool { label != nil || boxedLook != nil }
}

extension Edge<JSONValue> {
    /// Sets those of the labels that show something.
    package mutating func show(_ content: FlowContent?, start: FlowContent? = nil, end: FlowContent? = nil) {
        if let content, !content.isBlank {
            label = content.plainText.nilIfEmpty
            if !content.isPlain { look.content = content.asStored }
        }
        if let start, !start.isBlank { look.startLabel = start.asStored }
        if let end, !end.isBlank { look.endLabel = end.asStored }
    }

    /// Moves the look into the payload, from which ``EdgeAppearance/init(of:)`` reads the same again.
    mutating func storeLook() {
        guard let look = boxedLook?.unboxed else { return }
        var members = data?.object ?? JSONObject()
        func set(_ key: String, _ value: JSONValue?) { if let value { members[key] = value } }
        set(FlowContent.key, look.content?.stored(beside: label ?? ""))
        set("startLabel", look.startLabel?.json)
        set("endLabel", look.endLabel?.json)
        set("href", look.href.map(JSONValue.string))
        set("tooltip", look.tooltip.map(JSONValue.string))
        set(ExtraLook.key, look.extra?.json)
        data = .object(members)
        boxedLook = nil
    }
}
