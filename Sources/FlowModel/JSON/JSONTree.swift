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

    /// The error for the first NaN or Infinity, which was read as null.
    package let nonFiniteFault: FlowError?

    /// Parses a text. Comments and trailing commas are accepted.
    package convenience init(parsing source: SourceText) throws {
        try self.init(parsing: source, toleratingNonFinite: false)
    }

    package init(parsing source: SourceText, toleratingNonFinite: Bool) throws {
        self.source = source
        (entries, nonFiniteFault) = try source.bytes.withUnsafeBufferPointer { bytes in
            var parser = JSONParser(bytes: bytes, source: source)
            return (try parser.parse(), parser.nonFiniteFault)
        }
        if !toleratingNonFinite, let nonFiniteFault { throw nonFiniteFault }
    }

    package var root: JSONNode { JSONNode(tree: self, index: 0) }
}
