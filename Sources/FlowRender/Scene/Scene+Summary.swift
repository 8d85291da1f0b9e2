import FlowModel

extension Scene {
    /// What the picture shows, in a few sentences: the alternative text for a reader who cannot see it.
    public var summary: String { summary(mentioning: 40) }

    /// A line for the `alt` of a page's image: what the document says of its picture, and else a short summary.
    package var alternativeText: String {
        let stated = [title, statedDescription].compactMap { $0?.onOneLine.nilIfEmpty }
        guard stated.isEmpty || (statedDescription == nil && title == heading?.text.onOneLine) else {
            return stated.joined(separator: ": ")
        }
        return (stated + [summary(mentioning: 6)]).joined(separator: ". ")
    }

    private func summary(mentioning limit: Int) -> String {
        func plain(_ text: String) -> String {
            let line = text.onOneLine
            return line.count > 60 ? line.prefix(59) + "…" : line
        }
        let edges = isSequence ? edges.filter { SequencePart(id: $0.id) == .message } : edges
        let nodes = isSequence ? nodes.filter { SequencePart(id: $0.id) == .participant } : nodes
        let ends = Set(edges.flatMap { [$0.source, $0.target] })
        let shown = Set(edges.prefix(limit).flatMap { [$0.source, $0.target] })
        let names = Dictionary(
            nodes.lazy.filter { shown.contains($0.id) }.map { ($0.id, plain($0.name.nilIfEmpty ?? $0.id)) }
        ) { first, _ in first }
        let links = edges.prefix(limit).map { edge in
            "\(names[edge.source] ?? edge.source) to \(names[edge.target] ?? edge.target)"
                + (edge.label.map { " (\(plain($0.text)))" } ?? "")
        }
        let loners = nodes.filter { !$0.isGroup && !ends.contains($0.id) }
        let items = (links + loners.prefix(limit).map { plain($0.name.nilIfEmpty ?? $0.id) }).prefix(limit)
        let rest = edges.count + loners.count - items.count
        let (kind, node, edge) = isSequence ? ("Sequence", "participant", "message") : ("Diagram", "node", "edge")
        return "\(kind) of \(counted(nodes.count { !$0.isGroup }, node)) and \(counted(edges.count, edge))"
            + (items.isEmpty ? "" : ": " + items.joined(separator: "; ")) + (rest > 0 ? "; and \(rest) more." : ".")
    }
}
