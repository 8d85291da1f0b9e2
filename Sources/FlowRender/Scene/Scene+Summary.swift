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

    private func summaryOfChart(mentioning limit: Int) -> String {
        let noun = kind.principalBox.noun
        let parts = marks.compactMap { $0.identity.name != nil && $0.identity.role == noun ? $0.identity : nil }
        let items = parts.prefix(limit).map { part in
            let facts = part.facts.map { "\($0.verb) \($0.value)" }.joined(separator: ", ")
            return (part.name ?? "") + (facts.isEmpty ? "" : " " + facts)
        }
        return sentence(counts: counted(parts.count, noun), items: Array(items), rest: parts.count - items.count)
    }

    private func sentence(counts: String, items: [String], rest: Int) -> String {
        "\(kind.title) of \(counts)" + (items.isEmpty ? "" : ": " + items.joined(separator: "; "))
            + (rest > 0 ? "; and \(rest) more." : ".")
    }

    private func summary(mentioning limit: Int) -> String {
        guard !kind.isChart else { return summaryOfChart(mentioning: limit) }
        let edges = edges.indices.filter { self.edges[$0].role.has(.principal) }
        let nodes = nodes.indices.filter { self.nodes[$0].role.has(.principal) }
        var places = [String: Int](minimumCapacity: nodes.count)
        for place in nodes.reversed() { places[self.nodes[place].id] = place }
        func name(ofNodeAt place: Int) -> String {
            Self.brief(self.nodes[place].name.nilIfEmpty ?? self.nodes[place].id)
        }

        var isJoined = [Bool](repeating: false, count: self.nodes.count)
        var items: [String] = []
        for place in edges {
            let edge = self.edges[place]
            let source = places[edge.source]
            let target = places[edge.target]
            if let source { isJoined[source] = true }
            if let target { isJoined[target] = true }
            guard items.count < limit else { continue }
            var item = source.map(name(ofNodeAt:)) ?? edge.source
            item += " to "
            item += target.map(name(ofNodeAt:)) ?? edge.target
            if let label = edge.label { item += " (\(Self.brief(label.text)))" }
            items.append(item)
        }
        let leaves = nodes.filter { !self.nodes[$0].isGroup }
        let loners = leaves.filter { !isJoined[$0] }
        items += loners.prefix(limit - items.count).map(name(ofNodeAt:))
        let rest = edges.count + loners.count - items.count
        let counts =
            "\(counted(leaves.count, kind.principalBox.noun)) and \(counted(edges.count, kind.principalLine.noun))"
        return sentence(counts: counts, items: items, rest: rest)
    }

    private static func brief(_ text: String) -> String {
        let longest = 60
        let line = text.onOneLine
        return line.utf8.count > longest && line.count > longest ? line.prefix(longest - 1) + "…" : line
    }
}
