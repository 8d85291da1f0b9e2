private enum NodeKey: String, CodingKey {
    case id, position, data, type, parentId, selected, hidden, width, height, draggable, selectable, connectable
    case deletable, expandable, expanded, expandParent, focusable, zIndex, origin, sourcePosition, targetPosition
    case extent, style, pinned, handles, layer, computed
}

extension Node: Decodable where NodeData: Decodable {
    /// Decodes a node. Only `id` and `data` are required; without `position` the node is not ``isPlaced``.
    public init(from decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: NodeKey.self)
        let position: XYPosition? = try fields.optional(.position)
        self.init(
            id: try fields.decode(String.self, forKey: .id), position: position ?? .zero,
            data: try fields.decode(NodeData.self, forKey: .data))
        isPlaced = position != nil
        try fields.update(&type, .type)
        try fields.update(&selected, .selected)
        try fields.update(&hidden, .hidden)
        try fields.update(&draggable, .draggable)
        try fields.update(&selectable, .selectable)
        try fields.update(&connectable, .connectable)
        try fields.update(&deletable, .deletable)
        try fields.update(&expandable, .expandable)
        try fields.update(&expanded, .expanded)
        try fields.update(&expandParent, .expandParent)
        try fields.update(&focusable, .focusable)
        try fields.update(&zIndex, .zIndex)
        try fields.update(&origin, .origin)
        parentId = try fields.optional(.parentId)
        width = try fields.optional(.width)
        height = try fields.optional(.height)
        sourcePosition = try fields.optional(.sourcePosition)
        targetPosition = try fields.optional(.targetPosition)
        extent = try fields.optional(.extent)
        style = try fields.optional(.style)
        pinned = fields.addition(.pinned) ?? false
        handles = fields.addition(.handles) ?? []
        layer = fields.addition(.layer)
        computed = fields.addition(.computed)
    }
}

extension Node: Encodable where NodeData: Encodable {
    /// Encodes the keys that SwiftFlow writes, and FlowPress's own where they are set.
    public func encode(to encoder: any Encoder) throws {
        var fields = encoder.container(keyedBy: NodeKey.self)
        try fields.encode(id, forKey: .id)
        try fields.encode(position, forKey: .position)
        try fields.encode(data, forKey: .data)
        try fields.encode(type, forKey: .type)
        try fields.encodeIfPresent(parentId, forKey: .parentId)
        try fields.encode(selected, forKey: .selected)
        try fields.encode(hidden, forKey: .hidden)
        try fields.encodeIfPresent(width, forKey: .width)
        try fields.encodeIfPresent(height, forKey: .height)
        try fields.encode(draggable, forKey: .draggable)
        try fields.encode(selectable, forKey: .selectable)
        try fields.encode(connectable, forKey: .connectable)
        try fields.encode(deletable, forKey: .deletable)
        try fields.encode(expandable, forKey: .expandable)
        try fields.encode(expanded, forKey: .expanded)
        try fields.encode(expandParent, forKey: .expandParent)
        try fields.encode(focusable, forKey: .focusable)
        try fields.encode(zIndex, forKey: .zIndex)
        try fields.encode(origin, forKey: .origin)
        try fields.encodeIfPresent(sourcePosition, forKey: .sourcePosition)
        try fields.encodeIfPresent(targetPosition, forKey: .targetPosition)
        try fields.encodeIfPresent(extent, forKey: .extent)
        try fields.encodeIfPresent(style, forKey: .style)
        try fields.encodeIfPresent(pinned ? true : nil, forKey: .pinned)
        try fields.encodeIfPresent(handles.isEmpty ? nil : handles, forKey: .handles)
        try fields.encodeIfPresent(layer, forKey: .layer)
        try fields.encodeIfPresent(computed, forKey: .computed)
    }
}
