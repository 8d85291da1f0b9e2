import FlowModel

extension Scene {
    /// What the picture shows, in a few sentences: the alternative text for a reader who cannot see it.
    public var summary: String { summary(mentioning: 40) }

    package func summary(mentioning limit: Int) -> String {
        func plain(_ text: String) -> String {
            let line = text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
            return line.count > 60 ? line.prefix(59) + "…" : line
        }
        let ends = Set(edges.flatMap { [$0.source, $0.target] })
        let shown = Set(edges.prefix(limit).flatMap { [$0.source, $0.target] })
        let names = Dictionary(
            nodes.lazy.filter { shown.contains($0.id) }.map { ($0.id, plain($0.label?.text ?? $0.id)) }
        ) { first, _ in first }
        let links = edges.prefix(limit).map { edge in
            "\(names[edge.source] ?? edge.source) to \(names[edge.target] ?? edge.target)"
                + (edge.label.map { " (\(plain($0.text)))" } ?? "")
        }
        let loners = nodes.filter { !$0.isGroup && !ends.contains($0.id) }
        let items = (links + loners.prefix(limit).map { plain($0.label?.text ?? $0.id) }).prefix(limit)
        let rest = edges.count + loners.count - items.count
        return "Diagram of \(counted(nodes.count { !$0.isGroup }, "node")) and \(counted(edges.count, "edge"))"
            + (items.isEmpty ? "" : ": " + items.joined(separator: "; ")) + (rest > 0 ? "; and \(rest) more." : ".")
    }
}
