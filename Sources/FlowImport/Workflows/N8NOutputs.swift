import FlowModel

/// The names that n8n gives the outputs of a node. A file has only their numbers.
enum N8NOutputs {
    /// No node has more ports, and each gets a row.
    static let most: Int = 1000
    private static let usualSwitchCount: Int = 4

    /// Nil for a node with one output, which needs no name.
    ///
    /// - Parameters:
    ///   - node: The node's object.
    ///   - last: The number of the last output that a connection leaves.
    static func names(of node: JSONNode, used last: Int?) -> [String]? {
        let hasError = node["onError"]?.string == "continueErrorOutput"
        var names = Array(stated(by: node).prefix(most))
        // The output for errors always comes last.
        let count = max(names.count, (last ?? 0) + (hasError ? 0 : 1), 1)
        guard !names.isEmpty || count > 1 else { return hasError ? ["Success", "Error"] : nil }
        names += (names.count..<count).map(String.init)
        return (names + (hasError ? ["Error"] : [])).madeDistinct
    }

    private static func stated(by node: JSONNode) -> [String] {
        func setting(_ path: String) -> JSONNode? { node["parameters"]?.descendant(at: path) }
        switch (node["type"]?.text?.split(separator: ".").last, node["typeVersion"]?.text) {
        case ("if", _): return ["true", "false"]
        case ("splitInBatches", "1"): return []
        case ("splitInBatches", "2"): return ["loop", "done"]
        case ("splitInBatches", _): return ["done", "loop"]
        case ("compareDatasets", _): return ["In A only", "Same", "Different", "In B only"]
        case ("switch", "1"): return numbers(usualSwitchCount)
        case ("switch", _) where setting("mode")?.string == "expression":
            return numbers(
                (setting("numberOutputs") ?? setting("outputsAmount"))?.text.flatMap { Int($0) } ?? usualSwitchCount)
        case ("switch", _):
            let rules = (setting("rules.values") ?? setting("rules.rules"))?.elements.enumerated()
            let names = rules?.map { $1["outputKey"]?.text?.nilIfEmpty ?? String($0) } ?? []
            guard setting("options.fallbackOutput")?.string == "extra" else { return names }
            return names + [setting("options.renameFallbackOutput")?.text?.nilIfEmpty ?? "Fallback"]
        case ("textClassifier", _):
            let categories = setting("categories.categories")?.elements.map { $0["category"]?.text ?? "" } ?? []
            return categories + (setting("options.fallback")?.string == "other" ? ["Other"] : [])
        case ("sentimentAnalysis", _):
            return (setting("options.categories")?.text ?? "Positive, Neutral, Negative").split(separator: ",").map(
                \.trimmed)
        case ("webhook", _) where setting("multipleMethods")?.bool == true:
            return setting("httpMethod")?.elements.compactMap(\.text) ?? ["GET", "POST"]
        case ("removeDuplicates", _) where setting("operation")?.string == "removeItemsSeenInPreviousExecutions":
            return ["Kept", "Discarded"]
        default: return []
        }
    }

    private static func numbers(_ count: Int) -> [String] { (0..<count.clamped(0, most)).map(String.init) }
}
