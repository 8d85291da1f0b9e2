/// Boxes and lines that are styled, for a diagram that is no graph or a picture that is drawn again.
package struct Parts: Sendable {
    package struct Box: Sendable {
        package let id: String
        package var role: PartRole
        package var look: NodeAppearance
        package var zIndex: Int
        /// Nil until it is placed.
        package var origin: XYPosition?
        /// The size that it was drawn with. Nil fits its content.
        package var width: Double?
        package var height: Double?
        /// The size that its author gave it, which a layout keeps.
        package var statedWidth: Double?
        package var statedHeight: Double?
        /// The index of the group round it.
        package var parent: Int?
        /// The middle of the label beside it.
        package var outsideLabel: XYPosition?
        package var isSelected: Bool = false
        package var isHidden: Bool = false

        package init(id: String, role: PartRole, look: NodeAppearance, zIndex: Int = 0) {
            self.id = id
            self.role = role
            self.look = look
            self.zIndex = zIndex
        }
    }

    package struct Line: Sendable {
        package let id: String
        package var role: PartRole
        /// The ids of the boxes that it joins.
        package let source: String
        package let target: String
        package var sourceHandle: String?
        package var targetHandle: String?
        package var look: EdgeAppearance
        package var zIndex: Int
        /// Nil until it is placed.
        package var route: EdgeRoute?
        /// The middles of the labels at its ends.
        package var startLabel: XYPosition?
        package var endLabel: XYPosition?
        package var isAnimated: Bool = false
        package var isSelected: Bool = false
        package var isHidden: Bool = false

        package init(id: String, role: PartRole, source: String, target: String, look: EdgeAppearance, zIndex: Int = 0)
        {
            self.id = id
            self.role = role
            self.source = source
            self.target = target
            self.look = look
            self.zIndex = zIndex
        }
    }

    package var boxes: [Box] = []
    package var lines: [Line] = []

    package init() {}
}
