/// What a reader has worked out that a node shows. It lies over whatever the node's payload says.
///
/// It keeps colours as a flow document would, so that a diagram is drawn alike before and after it is written as one.
package struct NodeLook: Hashable, Sendable {
    /// The plain text, which is all that an editor shows.
    package private(set) var label: String?
    /// Nil if the label says it all.
    package private(set) var content: FlowContent?
    package var outsideLabel: FlowContent? { didSet { outsideLabel = outsideLabel?.asStored } }
    package var shape: FlowShape?
    package var color: FlowColor? { didSet { color = color?.asStored } }
    package var direction: FlowDirection?
    package var href: String?
    package var tooltip: String?
    package var extra: ExtraLook? { didSet { extra = extra?.asStored } }

    package init() {}

    package init(_ content: FlowContent, label: String? = nil) { show(content, label: label) }

    /// Sets the label, and the content if that says more.
    package mutating func show(_ content: FlowContent, label: String? = nil) {
        let label = label ?? content.plainText
        self.label = label
        self.content = content.saysMore(than: label) ? content.asStored : nil
    }
}

extension Node {
    /// Nil in any document that a user of the libraries gets.
    package var look: NodeLook? {
        get { boxedLook?.unboxed }
        set { boxedLook = newValue.map(Boxed.init) }
    }
}

extension Node<JSONValue> {
    /// Moves the look into the payload, from which ``NodeAppearance/init(of:)`` reads the same again.
    mutating func storeLook() {
        guard let look else { return }
        var members = data.object ?? JSONObject()
        func set(_ key: String, _ value: JSONValue?) { if let value { members[key] = value } }
        set("label", look.label.map(JSONValue.string))
        set(FlowContent.key, look.content?.stored(beside: look.label ?? ""))
        set("outsideLabel", look.outsideLabel?.json)
        if let shape = look.shape, shape != .rounded {
            set("shape", .string(shape.name))
            for (key, value) in shape.details { set(key, value) }
        }
        set("color", look.color.map { .string($0.hexText) })
        set("direction", look.direction.map { .string($0.rawValue) })
        set("href", look.href.map(JSONValue.string))
        set("tooltip", look.tooltip.map(JSONValue.string))
        set(ExtraLook.key, look.extra?.json)
        data = .object(members)
        self.look = nil
    }
}
