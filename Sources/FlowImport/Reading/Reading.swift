import FlowModel

/// What the reader of any format returns.
package struct Reading: Sendable {
    /// Where in a JSON file a layout is written.
    enum Storage: Sendable {
        case flow(JSONGraph)
        case foreign(ForeignStorage)
    }

    package var format: GraphFormat
    var document: FlowDocument = FlowDocument(nodes: [], edges: [])
    /// Where in the source each node of the document starts.
    var nodeOffsets: [Int] = []
    /// Where in the source each edge of the document starts.
    var edgeOffsets: [Int] = []
    var warnings: WarningList = WarningList()
    var storage: Storage?
    /// The text that the offsets count in, if that is not the file's own.
    var translation: SourceText?
    /// Whether the file says that it is not UTF-8.
    package var declaresEncoding: Bool = false
}

/// Warnings, each given once, at the first place that earned it.
package struct WarningList: Sendable {
    private var entries: [(message: String, offset: Int)] = []
    private var kinds: Set<String> = []

    /// Adds a warning unless there is one of its kind, which by default is its text.
    package mutating func add(_ message: String, at offset: Int, kind: String? = nil) {
        if kinds.insert(kind ?? message).inserted { entries.append((message, offset)) }
    }

    func diagnostics(in source: SourceText) -> [Diagnostic] {
        let sorted = entries.sorted { $0.offset < $1.offset }
        return zip(sorted, source.locations(at: sorted.map(\.offset))).map {
            Diagnostic(.warning, $0.message, location: $1)
        }
    }
}

extension SourceText {
    package func error(_ message: String, at offset: Int) -> FlowError {
        FlowError(.badInput, message, location: location(at: offset))
    }
}
