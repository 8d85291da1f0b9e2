extension String {
    /// The candidate that this is most likely a slip for, if any is near enough. Of equals the first wins.
    package func nearest(among candidates: [String]) -> String? {
        guard (2...40).contains(count) else { return nil }
        let distances = candidates.map { editDistance(to: $0) }
        if let best = distances.indices.min(by: { distances[$0] < distances[$1] }), distances[best] <= max(1, count / 3)
        {
            return candidates[best]
        }
        return candidates.first { $0.hasPrefix(self) || $0.hasSuffix(self) }
    }

    /// The fewest insertions, deletions, replacements and swaps of neighbours.
    private func editDistance(to other: String) -> Int {
        let a = Array(self)
        let b = Array(other)
        var table = (0...a.count).map { row in (0...b.count).map { row + $0 } }
        for i in a.indices {
            for j in b.indices {
                var cost = Swift.min(table[i][j + 1] + 1, table[i + 1][j] + 1, table[i][j] + (a[i] == b[j] ? 0 : 1))
                if i > 0, j > 0, a[i] == b[j - 1], a[i - 1] == b[j] { cost = Swift.min(cost, table[i - 1][j - 1] + 1) }
                table[i + 1][j + 1] = cost
            }
        }
        return table[a.count][b.count]
    }
}
