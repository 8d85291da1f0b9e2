#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Encodes a flow as compact JSON that SwiftFlow opens. Equal input gives equal bytes.
///
/// - Throws: `EncodingError` for a number that is not finite, or whatever a payload's own encoding throws.
public func toJSON<NodeData: Encodable, EdgeData: Encodable>(
    nodes: [Node<NodeData>], edges: [Edge<EdgeData>], viewport: Viewport? = nil
) throws -> Data {
    try toJSON(SwiftFlowDocument(nodes: nodes, edges: edges, viewport: viewport))
}

/// Encodes a whole document as compact JSON, with its direction, and with its viewport only if it has one.
///
/// - Throws: `EncodingError` for a number that is not finite, or whatever a payload's own encoding throws.
public func toJSON<NodeData: Encodable, EdgeData: Encodable>(
    _ document: SwiftFlowDocument<NodeData, EdgeData>
) throws -> Data {
    Data(try JSONValue(encoding: document).serialized().utf8)
}

/// Encodes a flow as indented JSON that SwiftFlow opens. Equal input gives equal text.
///
/// - Throws: `EncodingError` for a number that is not finite, or whatever a payload's own encoding throws.
public func toJSONString<NodeData: Encodable, EdgeData: Encodable>(
    nodes: [Node<NodeData>], edges: [Edge<EdgeData>], viewport: Viewport? = nil
) throws -> String {
    try toJSONString(SwiftFlowDocument(nodes: nodes, edges: edges, viewport: viewport))
}

/// Encodes a whole document as indented JSON, with its direction, and with its viewport only if it has one.
///
/// - Throws: `EncodingError` for a number that is not finite, or whatever a payload's own encoding throws.
public func toJSONString<NodeData: Encodable, EdgeData: Encodable>(
    _ document: SwiftFlowDocument<NodeData, EdgeData>
) throws -> String {
    try JSONValue(encoding: document).serialized(indent: "  ")
}

/// Decodes a flow that SwiftFlow saved. `FlowImport` reads the other dialects.
///
///     let document = try fromJSON(data) as SwiftFlowDocument<MyNodeData, EmptyEdgeData>
///
/// - Throws: ``FlowError`` with the line, column and key path of the fault.
public func fromJSON<NodeData: Decodable, EdgeData: Decodable>(
    _ data: Data
) throws -> SwiftFlowDocument<NodeData, EdgeData> {
    try JSONTree(parsing: SourceText(decoding: Array(data))).root.decode(SwiftFlowDocument<NodeData, EdgeData>.self)
}

/// Decodes a flow from JSON text.
///
/// - Throws: ``FlowError`` with the line, column and key path of the fault.
public func fromJSONString<NodeData: Decodable, EdgeData: Decodable>(
    _ text: String
) throws -> SwiftFlowDocument<NodeData, EdgeData> {
    try fromJSON(Data(text.utf8))
}
