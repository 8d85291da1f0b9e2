import FlowModel

extension SequenceProblem {
    private typealias Measures = SequenceMeasures

    /// The x of each lifeline, as close together as heads, labels and notes allow.
    func lifelinePositions() -> [Double] {
        var gaps = zip(columns, columns.dropFirst()).map { left, right in
            let borders = left.box == right.box ? 0 : [left.box, right.box].count { $0 != nil }
            return (sizes[left.head].width + sizes[right.head].width) / 2 + Measures.headGap + Double(borders)
                * Measures.frameInset / 2
        }
        // A short span first, since the room that it gets also serves the longer ones round it.
        for (span, width) in widthsNeeded().sorted(by: {
            ($0.key.count, $0.key.lowerBound) < ($1.key.count, $1.key.lowerBound)
        }) {
            let lack = width - gaps[span].reduce(0, +)
            for gap in span where lack > 0 { gaps[gap] += lack / Double(span.count) }
        }
        return gaps.reduce(into: columns.isEmpty ? [] : [0]) { $0.append($0[$0.count - 1] + $1.rounded(.up)) }
    }

    /// The width that each run of gaps must have. Gap `n` is to the right of column `n`.
    private func widthsNeeded() -> [Range<Int>: Double] {
        var needs: [Range<Int>: Double] = [:]
        func need(_ width: Double, from left: Int, to right: Int) {
            if left >= 0, left < right, right < columns.count {
                needs[left..<right] = max(needs[left..<right] ?? 0, width)
            }
        }
        var bars = columns.map { _ in 0 }
        /// The open frames, each with its widest title and the columns that take part so far.
        var frames: [(title: Double, columns: ClosedRange<Int>?)] = []
        func include(_ first: Int, _ last: Int) {
            guard let known = frames.last.map({ $0.columns ?? first...last }) else { return }
            frames[frames.count - 1].columns = min(known.lowerBound, first)...max(known.upperBound, last)
        }
        /// The room that the bars take between two lifelines, with one for a bar that is about to start.
        func barRoom(after column: Int) -> Double { Measures.barWidth / 2 * Double(max(bars[column], 1) + 1) }
        for step in steps {
            // What is beside a lifeline must keep its frames clear of the next one too.
            let clearance = Measures.margin + Measures.frameInset * Double(frames.count)
            if case .message(_, let from, let to, _, _) = step { include(min(from, to), max(from, to)) }
            if case .note(_, _, let span) = step { include(span.lowerBound, span.upperBound) }
            switch step {
            case .message(let edge, let from, let to, _, _) where from == to:
                need(
                    max(labels[edge]?.width ?? 0, Measures.selfLoop.width) + barRoom(after: from) + Measures.labelLift
                        + clearance, from: from, to: from + 1)
            case .message(let edge, let from, let to, let creates, _):
                let line = max((labels[edge]?.width ?? 0) + Measures.margin, Measures.shortestMessage)
                need(
                    line + barRoom(after: min(from, to)) + (creates ? sizes[columns[to].head].width / 2 : 0),
                    from: min(from, to), to: max(from, to))
            case .note(let node, let place, let span):
                let width = sizes[node].width
                let first = span.lowerBound
                let last = span.upperBound
                let outside =
                    place != .over ? width + Measures.margin : first == last ? width / 2 : Measures.noteOverhang
                if place != .right, first > 0 {
                    need(outside + clearance + barRoom(after: first - 1), from: first - 1, to: first)
                }
                if place != .left { need(outside + clearance + barRoom(after: last), from: last, to: last + 1) }
                need(width - 2 * Measures.noteOverhang, from: first, to: last)
            case .activate(let column, _): bars[column] += 1
            case .deactivate(let column): bars[column] = max(bars[column] - 1, 0)
            case .open(_, let tag): frames.append((tag.map { sizes[$0].width } ?? 0, nil))
            case .divide(_, let tag):
                frames[frames.count - 1].title = max(frames[frames.count - 1].title, tag.map { sizes[$0].width } ?? 0)
            case .close:
                // A title must not stretch its frame over the next lifeline, which takes no part.
                guard let frame = frames.popLast(), let span = frame.columns else { break }
                need(frame.title - Measures.frameReach + clearance, from: span.lowerBound, to: span.upperBound + 1)
                include(span.lowerBound, span.upperBound)
            }
        }
        for (box, members) in boxes {
            let outer =
                (sizes[columns[members.lowerBound].head].width + sizes[columns[members.upperBound].head].width) / 2
            let lack = sizes[box].width + 2 * GroupInsets.titleOrigin.x - 2 * Measures.frameInset - outer
            need(lack, from: members.lowerBound, to: members.upperBound)
            // A box of one column grows to the right to hold its title.
            if members.count == 1, members.upperBound + 1 < columns.count {
                let next = sizes[columns[members.upperBound + 1].head].width
                need(
                    (outer + next) / 2 + lack + Measures.headGap + Measures.frameInset, from: members.upperBound,
                    to: members.upperBound + 1)
            }
        }
        return needs
    }

    /// Each box, and the columns from its first to its last.
    var boxes: [(node: Int, columns: ClosedRange<Int>)] {
        var spans: [Int: ClosedRange<Int>] = [:]
        for (index, column) in columns.enumerated() {
            if let box = column.box { spans[box] = (spans[box]?.lowerBound ?? index)...index }
        }
        return spans.sorted { $0.key < $1.key }.map { ($0.key, $0.value) }
    }
}
