private enum EdgeKey: String, CodingKey {
    case id, source, target, sourceHandle, targetHandle, type, selected, hidden, label, animated, markerStart
    case markerEnd, zIndex, reconnectable, deletable, focusable, interactionWidth, data, style, route, layout
    case sourcePoint, targetPoint, pathOptions
}

extension Edge: Decodable where EdgeData: Decodable {
    /// Decodes an edge. Only `id`, `source` and `target` are required.
    public init(from decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: EdgeKey.self)
        self.init(
            id: try fields.decode(String.self, forKey: .id), source: try fields.decode(String.self, forKey: .source),
            target: try fields.decode(String.self, forKey: .target), sourceHandle: try fields.optional(.sourceHandle),
            targetHandle: try fields.optional(.targetHandle), label: try fields.optional(.label),
            markerStart: try fields.optional(.markerStart), markerEnd: try fields.optional(.markerEnd),
            data: try fields.optional(.data), style: try fields.optional(.style))
        try fields.update(&type, .type)
        try fields.update(&selected, .selected)
        try fields.update(&hidden, .hidden)
        try fields.update(&animated, .animated)
        try fields.update(&zIndex, .zIndex)
        try fields.update(&reconnectable, .reconnectable)
        try fields.update(&deletable, .deletable)
        try fields.update(&focusable, .focusable)
        try fields.update(&interactionWidth, .interactionWidth)
        route = fields.addition(.route)
        layout = fields.addition(.layout)
        sourcePoint = fields.addition(.sourcePoint)
        targetPoint = fields.addition(.targetPoint)
        pathOptions = fields.addition(.pathOptions)
    }
}

extension Edge: Encodable where EdgeData: Encodable {
    /// Encodes the keys that SwiftFlow writes, and FlowPress's own where they are set.
    public func encode(to encoder: any Encoder) throws {
        var fields = encoder.container(keyedBy: EdgeKey.self)
        try fields.encode(id, forKey: .id)
        try fields.encode(source, forKey: .source)
        try fields.encode(target, forKey: .target)
        try fields.encodeIfPresent(sourceHandle, forKey: .sourceHandle)
        try fields.encodeIfPresent(targetHandle, forKey: .targetHandle)
        try fields.encode(type, forKey: .type)
        try fields.encode(selected, forKey: .selected)
        try fields.encode(hidden, forKey: .hidden)
        try fields.encodeIfPresent(label, forKey: .label)
        try fields.encode(animated, forKey: .animated)
        try fields.encodeIfPresent(markerStart, forKey: .markerStart)
        try fields.encodeIfPresent(markerEnd, forKey: .markerEnd)
        try fields.encode(zIndex, forKey: .zIndex)
        try fields.encode(reconnectable, forKey: .reconnectable)
        try fields.encode(deletable, forKey: .deletable)
        try fields.encode(focusable, forKey: .focusable)
        try fields.encode(interactionWidth, forKey: .interactionWidth)
        try fields.encodeIfPresent(data, forKey: .data)
        try fields.encodeIfPresent(style, forKey: .style)
        try fields.encodeIfPresent(route, forKey: .route)
        try fields.encodeIfPresent(layout, forKey: .layout)
        try fields.encodeIfPresent(sourcePoint, forKey: .sourcePoint)
        try fields.encodeIfPresent(targetPoint, forKey: .targetPoint)
        try fields.encodeIfPresent(pathOptions, forKey: .pathOptions)
    }
}
