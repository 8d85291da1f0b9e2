import FlowModel

/// The room that a group keeps round its children.
package enum GroupInsets {
    /// The title's top left corner, from the group's.
    package static let titleOrigin: XYPosition = XYPosition(x: 12, y: 8)
    package static let padding: Double = 16

    package static func header(for title: FlowSize) -> Double {
        title.width > 0 ? (titleOrigin.y + title.height + 10).rounded(.up) : padding
    }
}

/// How a group differs from the usual one, whose title stands at its top left.
package struct GroupTrim: Hashable, Sendable {
    package var padding: Double
    package var titleAlignment: LabelAlignment
    package var isTitleBelow: Bool

    package init(_ look: ExtraLook) {
        // Edges pass between a group's border and its members, so there is never less room than usual.
        padding = max(GroupInsets.padding, look.margin?.width ?? 0)
        titleAlignment = look.titleAlignment ?? .left
        isTitleBelow = look.verticalAlignment == .bottom
    }
}

extension Problem.Box {
    /// Takes a group's title and the room round its members.
    mutating func trim(as metrics: NodeMetrics) {
        let size = metrics.titleSize ?? .zero
        if metrics.trim?.isTitleBelow == true { caption = size } else { title = size }
        padding = metrics.trim?.padding ?? GroupInsets.padding
    }

    /// The room between a group's top and its children.
    var headerHeight: Double { GroupInsets.header(for: title) + padding - GroupInsets.padding }
    /// The same at its bottom.
    var footerHeight: Double { GroupInsets.header(for: caption) + padding - GroupInsets.padding }
    /// The narrowest that a group can be with its title inside.
    var titleWidth: Double { max(title.width, caption.width) + 2 * GroupInsets.titleOrigin.x }

    /// The frame of a group whose children take up `content`.
    func frame(around content: FlowRect) -> FlowRect {
        let width = max(content.width + 2 * padding, titleWidth)
        return FlowRect(
            x: content.center.x - width / 2, y: content.y - headerHeight, width: width,
            height: content.height + headerHeight + footerHeight)
    }

    /// Where the title lies in a group with this frame, if it has one at its top.
    func titleBox(in frame: FlowRect) -> FlowRect? {
        isGroup && title.width > 0 ? FlowRect(origin: frame.origin + GroupInsets.titleOrigin, size: title) : nil
    }
}
