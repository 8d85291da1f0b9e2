import FlowModel

/// What the reader of any format returns.
struct Reading: Sendable {
    var format: InputFormat
    var document: FlowDocument = FlowDocument(nodes: [], edges: [])
    /// Where in the source each node of the document starts.
    var nodeOffsets: [Int] = []
    /// Where in the source each edge of the document starts.
    var edgeOffsets: [Int] = []
    var warnings: WarningList = WarningList()
    /// The graph's place in a JSON file.
    var graph: JSONGraph?
    /// Whether the file says that it is not UTF-8.
    var declaresEncoding: Bool = false
}

/// Warnings, each given once, at the first place that earned it.
struct WarningList: Sendable {
    private var entries: [(message: String, offset: Int)] = []
    private var kinds: Set<String> = []

    /// Adds a warning unless there is one of its kind, which by default is its text.
    mutating func add(_ message: String, at offset: Int, kind: String? = nil) {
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
    func error(_ message: String, at offset: Int) -> FlowError {
        FlowError(.badInput, message, location: location(at: offset))
    }
}
