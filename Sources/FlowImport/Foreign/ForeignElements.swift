import FlowModel

/// A node as another tool saves it, in absolute coordinates.
package struct ForeignNode {
    package var id: String
    /// Where in the source it starts.
    package let offset: Int
    package var parent: String?
    package var type: String = "default"
    /// Nil takes a label from the attributes, or else the id.
    package var label: String?
    /// What is drawn in place of the label.
    package var content: FlowContent?
    package var isLabelOutside: Bool = false
    /// Where the label sits inside, and whether it may run over.
    package var extra: ExtraLook = ExtraLook()
    package var center: XYPosition?
    package var size: FlowSize?
    /// The radius that a network tool gives its dot. It counts only where the file has positions.
    package var radius: Double?
    package var shape: FlowShape?
    /// A colour from which the theme derives fill and border.
    package var tint: FlowColor?
    package var style: NodeStyle = NodeStyle()
    package var href: String?
    package var tooltip: String?
    package var isHidden: Bool = false
    /// The user's own data.
    package var attributes: JSONObject = JSONObject()
    var direction: FlowDirection?
    var handles: [NodeHandle] = []
    /// What an earlier layout of ours left in the file.
    var computed: ComputedValues?

    package init(id: String, at offset: Int) {
        self.id = id
        self.offset = offset
    }

    package var frame: FlowRect? {
        get { center.map { FlowRect(center: $0, size: size ?? .zero) } }
        set { (center, size) = (newValue?.center, newValue?.size) }
    }
}

/// An edge as another tool saves it.
package struct ForeignEdge {
    /// Empty if the file gives none.
    package var id: String = ""
    package var source: String
    package var target: String
    /// Where in the source it starts.
    package let offset: Int
    package var sourceHandle: String?
    package var targetHandle: String?
    /// Nil takes a label from the attributes.
    package var label: String?
    package var startLabel: String?
    package var endLabel: String?
    package var isDirected: Bool = true
    /// The heads, where the file draws its own. They win over ``isDirected``.
    package var heads: (start: EdgeMarker?, end: EdgeMarker?)?
    package var style: EdgeStyle = EdgeStyle()
    /// The saved line, from a point inside the source to one inside the target, or one that our layout left.
    package var route: EdgeRoute?
    package var isHidden: Bool = false
    /// The user's own data.
    package var attributes: JSONObject = JSONObject()
    var type: EdgeType = .default
    var waypoints: [XYPosition] = []

    package init(from source: String, to target: String, at offset: Int) {
        self.source = source
        self.target = target
        self.offset = offset
    }
}

extension EdgeRoute {
    /// Straight lines through some points; nil for fewer than two.
    package init?(through points: [XYPosition], label: XYPosition? = nil) {
        guard points.count >= 2 else { return nil }
        self.init(path: FlowPath(start: points[0], segments: points.dropFirst().map { .line(to: $0) }), label: label)
    }
}

extension JSONObject {
    /// The value of the first of some keys that holds text, in whatever case the key is written.
    func text(forAnyOf keys: [String]) -> String? {
        guard !isEmpty else { return nil }
        return keys.lazy.compactMap { key in last { $0.key.lowercased() == key }?.value.text?.nilIfEmpty }.first
    }

    func number(forAnyOf keys: [String]) -> Double? {
        text(forAnyOf: keys).flatMap { Double($0.trimmed) }.flatMap { Limits.allows($0) ? $0 : nil }
    }
}
