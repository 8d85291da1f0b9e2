import FlowModel

/// Warnings, each given once, at the first place that earned it.
package struct WarningList: Sendable {
    private var entries: [(message: String, offset: Int)] = []
    private var kinds: Set<String> = []

    package init() {}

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
