import FlowModel

/// Folds a drawing that runs to the right into lines, as text is wrapped (after Rüegg and von Hanxleden, 2018).
///
/// It is cut between nodes where few edges pass. Each of those leaves its line at the right, runs back through the gutter
/// below, and enters the next line at the left.
struct Folding {
    /// A place at which the drawing can be cut.
    private struct Cut {
        /// Where what lies before it ends, and what lies after it starts.
        let before: Double
        let after: Double
        /// The edges that pass it, from the top.
        var edges: [Int] = []
    }

    private static let mostEdgesPerCut: Int = 4
    /// Finding cuts is quadratic, and a larger graph is no picture for a page.
    private static let mostElements: Int = 4000
    /// The room between the turns of two edges, and between the first and its line.
    private static let pitch: Double = 12
    private static let margin: Double = 20
    /// What a cut edge costs beside lines of uneven length, where an empty line costs 1.
    private static let costOfEdge: Double = 0.3

    private let problem: Problem
    private let drawing: Drawing

    /// The drawing in lines that are no wider than `width`, or as near to that as its cuts allow.
    static func fold(_ drawing: Drawing, of problem: Problem, within width: Double) -> Drawing {
        guard problem.nodes.count + problem.edges.count <= mostElements else { return drawing }
        let folding = Folding(problem: problem, drawing: drawing)
        let cuts = folding.chosen(from: folding.possibleCuts(), within: width)
        return cuts.count > 2 ? folding.folded(at: cuts) : drawing
    }

    /// An edge's left and right end.
    private func ends(of edge: Int) -> (left: Problem.End, right: Problem.End) {
        let link = problem.edges[edge]
        return isBackward(edge) ? (link.target, link.source) : (link.source, link.target)
    }

    private func isBackward(_ edge: Int) -> Bool {
        drawing.frames[problem.edges[edge].source.node].x > drawing.frames[problem.edges[edge].target.node].x
    }

    /// With one at each end of the drawing.
    private func possibleCuts() -> [Cut] {
        let bounds = drawing.bounds(of: problem)
        let frames = problem.nodes.indices.filter { problem.nodes[$0].parent == nil }.map { drawing.frames[$0] }
        var (cuts, reach) = ([Cut(before: bounds.x, after: bounds.x)], Double?.none)
        for frame in frames.sorted(by: { $0.x < $1.x }) {
            if let reach, frame.x > reach, let cut = cut(between: reach, and: frame.x) { cuts.append(cut) }
            reach = max(reach ?? frame.maxX, frame.maxX)
        }
        return cuts + [Cut(before: bounds.maxX, after: bounds.maxX)]
    }

    private func cut(between left: Double, and right: Double) -> Cut? {
        var (before, after, passing) = (left, right, [Int]())
        var obstacles = problem.nodes.indices.compactMap { node in
            problem.nodes[node].isGroup ? problem.nodes[node].titleBox(in: drawing.frames[node]) : drawing.frames[node]
        }
        for edge in problem.edges.indices {
            let (first, last) = ends(of: edge)
            if drawing.frames[first.node].x < right, drawing.frames[last.node].x >= right {
                passing.append(edge)
                continue
            }
            let bounds = drawing.bounds(ofEdge: edge, in: problem)
            if drawing.frames[first.node].x < right {
                before = max(before, bounds.maxX)
            } else {
                after = min(after, bounds.x)
            }
            obstacles += [drawing.labelBox(ofEdge: edge, in: problem)].compactMap { $0 }
        }
        func isClear(from end: Problem.End, on side: Position, to x: Double) -> Bool {
            let frame = drawing.frames[end.node]
            let start = frame.point(on: side, offset: end.offset ?? 0) + side.normal * (Self.pitch + 1)
            let way = FlowRect(spanning: start, XYPosition(x: x + side.normal.x * Self.margin, y: start.y))
            let isInTheWay = obstacles.contains {
                ($0.x < right) == (side == .right) && $0.intersects(way.expanded(by: Self.pitch))
            }
            return end.side ?? side == side && !isInTheWay
        }
        guard passing.count <= Self.mostEdgesPerCut,
            passing.map(ends).allSatisfy({
                isClear(from: $0.left, on: .right, to: before) && isClear(from: $0.right, on: .left, to: after)
            })
        else { return nil }
        func heights(_ edge: Int) -> (Double, Double) {
            let (left, right) = ends(of: edge)
            return (
                drawing.frames[left.node].center.y + (left.offset ?? 0),
                drawing.frames[right.node].center.y + (right.offset ?? 0)
            )
        }
        return Cut(before: before, after: after, edges: passing.sorted { heights($0) < heights($1) })
    }

    private static func room(for cut: Cut) -> Double {
        cut.edges.isEmpty ? 0 : margin + pitch * Double(cut.edges.count - 1)
    }

    /// The cuts that give even lines and pass few edges. No edge passes two.
    private func chosen(from cuts: [Cut], within width: Double) -> [Cut] {
        var best: [(cost: Double, previous: Int)] = [(0, 0)]
        for last in cuts.indices.dropFirst() {
            let choices = (0..<last).filter { Set(cuts[$0].edges).isDisjoint(with: cuts[last].edges) }.map { first in
                let line =
                    cuts[last].before - cuts[first].after + Self.room(for: cuts[first]) + Self.room(for: cuts[last])
                let spare = 1 - line / width
                let cost = spare < 0 ? 100 * (1 - spare) * -spare + 10 : 1 + spare * spare
                return (
                    cost: best[first].cost + cost + Self.costOfEdge * Double(cuts[last].edges.count), previous: first
                )
            }
            best.append(choices.min { $0.cost < $1.cost } ?? (.infinity, 0))
        }
        return sequence(first: cuts.count - 1) { $0 > 0 ? best[$0].previous : nil }.map { cuts[$0] }.reversed()
    }

    private func folded(at cuts: [Cut]) -> Drawing {
        var result = drawing
        let passing = Set(cuts.flatMap(\.edges))
        func line(of node: Int) -> Int {
            max(0, cuts.dropLast().partitionPoint { $0.after > drawing.frames[node].x } - 1)
        }
        var (previous, gutter) = (FlowRect?.none, [Double]())
        for (index, cut) in cuts.dropLast().enumerated() {
            let nodes = problem.nodes.indices.filter { line(of: $0) == index }
            let edges = problem.edges.indices.filter {
                !passing.contains($0) && line(of: problem.edges[$0].source.node) == index
            }
            let bounds =
                FlowRect(
                    enclosing: nodes.map { drawing.frames[$0] } + edges.map { drawing.bounds(ofEdge: $0, in: problem) })
                ?? .zero
            // The first edge is the outermost at the right, and so the lowest in the gutter.
            var top = previous.map { $0.maxY + Self.margin } ?? 0
            gutter = cut.edges.reversed().map { edge in
                let height = max(Self.pitch, problem.edges[edge].label?.height ?? 0)
                top += height
                return (top - height / 2).rounded()
            }.reversed()
            let corner = XYPosition(x: 0, y: previous == nil ? 0 : (top + Self.margin).rounded())
            let shift = corner - bounds.origin
            for node in nodes { result.frames[node] = drawing.frames[node].offset(by: shift) }
            for edge in edges { result.routes[edge] = drawing.routes[edge].mapPoints { $0 + shift } }
            for (place, edge) in cut.edges.enumerated() {
                let right = (previous?.maxX ?? 0) + Self.room(for: cut) - Self.pitch * Double(place)
                result.routes[edge] = route(
                    of: edge, at: cut, in: result,
                    turns: (right, gutter[place], -Self.margin - Self.pitch * Double(place)))
            }
            previous = bounds.offset(by: shift)
        }
        return result
    }

    private func route(of edge: Int, at cut: Cut, in result: Drawing, turns: (right: Double, y: Double, left: Double))
        -> EdgeRoute
    {
        func point(_ end: (Int) -> Problem.End, on side: Position) -> XYPosition {
            let (node, sharing) = (end(edge).node, cut.edges.filter { end($0).node == end(edge).node })
            let pitch = min(Self.pitch, 2 * problem.nodes[node].portReach(on: side) / Double(sharing.count))
            let spread = pitch * (Double(sharing.firstIndex(of: edge) ?? 0) - Double(sharing.count - 1) / 2)
            return result.frames[node].point(on: side, offset: end(edge).offset ?? spread)
        }
        let (start, end) = (point({ ends(of: $0).left }, on: .right), point({ ends(of: $0).right }, on: .left))
        let corners = [(turns.right, start.y), (turns.right, turns.y), (turns.left, turns.y), (turns.left, end.y)]
        let path = FlowPath(
            through: [start] + corners.map { XYPosition(x: $0, y: $1) } + [end],
            cornerRadius: problem.edges[edge].style.cornerRadius)
        return EdgeRoute(
            path: isBackward(edge) ? path.reversed() : path,
            label: problem.edges[edge].label.map { _ in XYPosition(x: (turns.left + turns.right) / 2, y: turns.y) })
    }
}
