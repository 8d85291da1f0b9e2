import FlowModel

/// Chooses the rows in which edges' labels stand.
extension LayeredGraph {
    /// The thin rows that labels need, where each layer has three slots: for arches, for nodes and for labels.
    ///
    /// Labels that are much wider together than the layers beside them also get the next layer's first slot, and stagger.
    func slots(for labels: [FlowSize?], tops: [Int], bottoms: [Int]) -> [Int] {
        var slots: [Int] = []
        var crowds: [Int: (count: Int, width: Double)] = [:]
        for case (let edge, let label?) in zip(problem.edges, labels) where !edge.isLoop && !isFlat(edge, tops: tops) {
            let span = span(of: edge) { (tops[$0], bottoms[$0]) }
            let below = span.first / 3 * 3 + 2
            let isShort = span.last - span.first <= 4
            if let end = decisionEnd(of: edge, upper: span.upper) {
                slots.append(end == .upper ? below : span.last / 3 * 3 - 1)
            } else if isShort {
                slots.append(below)
            }
            guard isShort, span.last > below + 1 else { continue }
            let crowd = crowds[below] ?? (0, 0)
            crowds[below] = (crowd.count + 1, crowd.width + label.width + setting.laneSpacing)
        }
        crowds = crowds.filter { $1.count > 2 && $1.width > LayeredMeasures.leastStaggeredWidth }
        guard !setting.isTransposed, !crowds.isEmpty else { return slots }
        var widths: [Int: Double] = [:]
        for (node, top) in zip(problem.nodes, tops) where !node.isGroup {
            widths[top, default: 0] += node.size.width + setting.options.nodeSpacing
        }
        let staggered = crowds.filter { slot, crowd in
            crowd.width > LayeredMeasures.staggeredShare * max(widths[slot - 1] ?? 0, widths[slot + 2] ?? 0)
        }
        return slots + staggered.keys.map { $0 + 1 }
    }

    /// The row of each edge's label, once the nodes have their vertices.
    ///
    /// Short edges take their gap's rows in turn. A long one then takes a row near its middle that is not wide already.
    func rows(of labels: [FlowSize?]) -> [Int?] {
        var chosen = [Int?](repeating: nil, count: labels.count)
        guard labels.contains(where: { $0 != nil }) else { return chosen }
        var widths = rows.map { _ in 0.0 }
        for vertex in vertices where vertex.kind == .node {
            widths[vertex.top] += vertex.left + vertex.right + setting.options.nodeSpacing
        }
        var turns = rows.map { _ in 0 }
        var long: [(edge: Int, width: Double, between: Range<Int>)] = []
        let tops = vertices.map(\.top)
        for case (let index, let label?) in labels.enumerated() {
            let edge = problem.edges[index]
            guard !edge.isLoop, !isFlat(edge, tops: tops) else { continue }
            let span = span(of: edge) { (vertices[$0].top, vertices[$0].bottom) }
            guard span.first + 1 < span.last else { continue }
            let between = span.first + 1..<span.last
            let isShort = between.allSatisfy { rows[$0].isThin }
            if isShort {
                chosen[index] = between.lowerBound + turns[span.first] % between.count
                turns[span.first] += 1
            } else if let end = decisionEnd(of: edge, upper: span.upper) {
                chosen[index] = end == .upper ? between.first : between.last
            } else {
                long.append((index, label.width, between))
            }
            if let row = chosen[index] { widths[row] += label.width + setting.laneSpacing }
        }
        for (edge, width, between) in long {
            let row = quietestRow(in: between, widths: widths)
            chosen[edge] = row
            widths[row] += width + setting.laneSpacing
        }
        return chosen
    }

    private func quietestRow(in between: Range<Int>, widths: [Double]) -> Int {
        let middle = Double(between.lowerBound + between.upperBound - 1) / 2
        let reach = min(between.count / 4 + 1, LayeredMeasures.farthestLabelRow)
        func cost(_ row: Int) -> Double {
            // Sideways, a label among nodes would make their row as long as its text.
            let crowding = setting.isTransposed && !rows[row].isThin ? LayeredMeasures.costOfLabelRow * 2 : 0
            return (setting.isTransposed ? crowding : widths[row]) + LayeredMeasures.costOfLabelRow
                * abs(Double(row) - middle)
        }
        return (Int(middle) - reach..<Int(middle) + reach + 1).clamped(to: between).min { cost($0) < cost($1) }
            ?? Int(middle)
    }

    /// The end at which a branch leaves a decision, where its label belongs.
    private func decisionEnd(of edge: Problem.Connector, upper: EdgeEnd) -> SegmentEnd? {
        guard edge.label != nil, problem.nodes[edge.source.node].shape.kind == .diamond,
            !problem.nodes[edge.target.node].isGroup
        else { return nil }
        return upper == .source ? .upper : .lower
    }
}
