private enum DocumentKey: String, CodingKey {
    case nodes, edges, viewport, direction, directed, picture
}

extension SwiftFlowDocument: Decodable where NodeData: Decodable, EdgeData: Decodable {
    /// Decodes a document. `nodes` and `edges` are required.
    public init(from decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: DocumentKey.self)
        self.init(
            nodes: try fields.decode([Node<NodeData>].self, forKey: .nodes),
            edges: try fields.decode([Edge<EdgeData>].self, forKey: .edges), viewport: try fields.optional(.viewport))
        // An app may use these keys for something else, and SwiftFlow would ignore them.
        direction = (try? fields.decode(String.self, forKey: .direction)).flatMap(FlowDirection.init(name:))
        isDirected = (try? fields.decode(Bool.self, forKey: .directed)) ?? true
        picture = (try? PictureInfo(json: fields.decode(JSONValue.self, forKey: .picture))) ?? PictureInfo()
    }
}

extension SwiftFlowDocument: Encodable where NodeData: Encodable, EdgeData: Encodable {
    /// Encodes a document, without the viewport if none was given.
    public func encode(to encoder: any Encoder) throws {
        var fields = encoder.container(keyedBy: DocumentKey.self)
        try fields.encode(nodes, forKey: .nodes)
        try fields.encode(edges, forKey: .edges)
        try fields.encodeIfPresent(savedViewport, forKey: .viewport)
        try fields.encodeIfPresent(direction, forKey: .direction)
        try fields.encodeIfPresent(isDirected ? nil : false, forKey: .directed)
        try fields.encodeIfPresent(picture.json, forKey: .picture)
    }
}
