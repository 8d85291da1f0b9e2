/// Parsed JSON as one flat list of entries that point into the source.
///
/// Nothing is decoded until it is asked for, and every value knows its bytes, which gives messages their line and
/// lets a file be edited in place.
package final class JSONTree: Sendable {
    /// A value, or the key of a member. An object is followed by its keys and values, an array by its elements.
    struct Entry {
        var kind: JSONNode.Kind
        var hasEscapes: Bool = false
        var start: UInt32
        var end: UInt32
        /// The index of the first entry that is not part of this value.
        var next: UInt32
    }

    package let source: SourceText
    let entries: [Entry]

    /// Parses a text. Comments and trailing commas are accepted.
    package init(parsing source: SourceText) throws {
        self.source = source
        entries = try source.bytes.withUnsafeBufferPointer { bytes in
            var parser = JSONParser(bytes: bytes, source: source)
            return try parser.parse()
        }
    }

    package var root: JSONNode { JSONNode(tree: self, index: 0) }
}
