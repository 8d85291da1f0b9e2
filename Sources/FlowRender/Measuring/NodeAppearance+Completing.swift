import FlowModel

extension NodeAppearance {
    /// The appearance with all that it shows in its content: its rows, or for a symbol its label beside it.
    func completed(isGroup: Bool) -> NodeAppearance {
        var look = self
        // A title in the corner and rules between rows need a box.
        if isGroup || (content == nil && !rows.isEmpty), exactShape != .rectangle { look.exactShape = .rounded }
        guard !isGroup else { return look }
        look.content = look.richContent
        if exactShape.isSymbol {
            look.outsideLabel = outsideLabel ?? look.content ?? FlowContent(label)
            look.content = ""
        }
        return look
    }

    /// The same, with a node's own style merged in and its handles turned into a card.
    func completed(for node: Node<JSONValue>, isGroup: Bool, drawsCards: Bool) -> NodeAppearance {
        var look = completed(isGroup: isGroup)
        if let own = node.style { look.style = style.map(own.overridden) ?? own }
        // Points that an editor measured hold, and rows would not line up with them.
        if drawsCards, !isGroup, !node.handles.isEmpty, look.content == nil, look.exactShape.isBox,
            node.statedHeight == nil || node.handles.allSatisfy({ $0.x == nil && $0.y == nil })
        {
            look.content = FlowCard(title: label, handles: node.handles)?.content
        }
        return look
    }

    var hasTitleBar: Bool { content?.table?.rows.joined().contains(where: \.isHeader) == true }

    var hasTableOrImage: Bool {
        switch content {
        case .table, .image: true
        case .text, nil: false
        }
    }
}
