import FlowModel

/// Folds a drawing that runs to the right into lines, as text is wrapped (after Rüegg and von Hanxleden, 2018).
///
/// It is cut between nodes where few edges pass. Each of those leaves its line at the right, runs back through the gutter
/// below, and enters the next line at the left.
struct Folding {
    /// A part of the drawing between two cuts, and how far it has moved.
    private struct Line {
        var shift: XYPosition = .zero
        var bounds: FlowRect = .zero
    }

    /// Finding cuts is quadratic, and a larger graph is no picture for a page.
    private static let mostElements: Int = 4000
    /// What a cut edge costs beside lines of uneven length, where an empty line costs 1.
    private static let costOfEdge: Double = 0.3
    /// What a line that is too long costs at once, and how fast that grows.
    private static let costOfOverflow: Double = 10
    private static let costOfExcess: Double = 100

    private let problem: Problem
    private let drawing: Drawing

    /// The drawing in lines that are no wider than `width`, or as near to that as its cuts allow.
    static func fold(_ drawing: Drawing, of problem: Problem, within width: Double) -> Drawing {
        guard problem.nodes.count + problem.edges.count <= mostElements else { return drawing }
        let cuts = chosen(from: Cuts(problem: problem, drawing: drawing).all(), within: width)
        return cuts.count > 2 ? Folding(problem: problem, drawing: drawing).folded(at: cuts) : drawing
    }

    private static func room(for cut: Cut) -> Double {
        cut.passages.isEmpty ? 0 : Cuts.margin + Cuts.pitch * Double(cut.passages.count - 1)
    }

    /// A line costs 1, and the square of the share that it leaves empty. One that overflows is the last resort.
    private static func cost(ofLineFilling share: Double) -> Double {
        let spare = 1 - share
        guard spare < 0 else { return 1 + spare * spare }
        return costOfOverflow + costOfExcess * share * (share - 1)
    }

    /// The cuts that give even lines and pass few edges. No edge passes two.
    private static func chosen(from cuts: [Cut], within width: Double) -> [Cut] {
        let edges = cuts.map { Set($0.edges) }
        var best: [(cost: Double, previous: Int)] = [(0, 0)]
        for last in cuts.indices.dropFirst() {
            let choices = (0..<last).filter { edges[$0].isDisjoint(with: edges[last]) }.map { first in
                let line = cuts[last].before - cuts[first].after + room(for: cuts[first]) + room(for: cuts[last])
                let cost = cost(ofLineFilling: line / width)
                return (cost: best[first].cost + cost + costOfEdge * Double(edges[last].count), previous: first)
            }
            best.append(choices.min { $0.cost < $1.cost } ?? (.infinity, 0))
        }
        return sequence(first: cuts.count - 1) { $0 > 0 ? best[$0].previous : nil }.map { cuts[$0] }.reversed()
    }

    private func folded(at cuts: [Cut]) -> Drawing {
        var result = drawing
        let passing = Set(cuts.flatMap(\.edges))
        let lines = drawing.frames.map { frame in max(0, cuts.dropLast().partitionPoint { $0.x > frame.x } - 1) }
        var previous = Line()
        for (index, (cut, next)) in zip(cuts, cuts.dropFirst()).enumerated() {
            let nodes = problem.nodes.indices.filter { lines[$0] == index }
            let edges = problem.edges.indices.filter {
                !passing.contains($0) && lines[problem.edges[$0].source.node] == index
            }
            let stumps = cut.passages.map(\.right.bounds) + next.passages.map(\.left.bounds)
            let parts = nodes.map { drawing.frames[$0] } + edges.map { drawing.bounds(ofEdge: $0, in: problem) }
            let whole = FlowRect(enclosing: parts + stumps) ?? .zero

            let gutter = gutterTracks(of: cut, from: previous.bounds.maxY + Cuts.margin)
            let shift = XYPosition(x: 0, y: index == 0 ? 0 : (gutter.end + Cuts.margin).rounded()) - whole.origin
            let line = Line(shift: shift, bounds: whole.offset(by: shift))
            for node in nodes { result.frames[node] = drawing.frames[node].offset(by: shift) }
            for edge in edges { result.routes[edge] = drawing.routes[edge].mapPoints { $0 + shift } }
            for (place, y) in gutter.tracks.enumerated() {
                result.routes[cut.passages[place].edge] = route(place, of: cut, from: previous, along: y, to: line)
            }
            previous = line
        }
        return result
    }

    /// The y at which each cut edge runs back. The first is the outermost at the right, and so the lowest.
    private func gutterTracks(of cut: Cut, from top: Double) -> (tracks: [Double], end: Double) {
        var tracks: [Double] = []
        var end = top
        for passage in cut.passages.reversed() {
            let holdsLabel = passage.left.label == nil && passage.right.label == nil
            let height = max(Cuts.pitch, holdsLabel ? problem.edges[passage.edge].label?.height ?? 0 : 0)
            tracks.insert((end + height / 2).rounded(), at: 0)
            end += height
        }
        return (tracks, end)
    }

    private func route(_ place: Int, of cut: Cut, from upper: Line, along y: Double, to lower: Line) -> EdgeRoute {
        let passage = cut.passages[place]
        let inset = Cuts.pitch * Double(place)
        let right = upper.bounds.maxX + Self.room(for: cut) - inset
        let left = -Cuts.margin - inset
        var path = passage.left.path.mapPoints { $0 + upper.shift }
        let rest = passage.right.path.reversed().mapPoints { $0 + lower.shift }
        let corners = [(right, path.end.y), (right, y), (left, y), (left, rest.start.y)].map(XYPosition.init(x:y:))
        let edge = problem.edges[passage.edge]
        path.append(FlowPath(through: [path.end] + corners + [rest.start], cornerRadius: edge.style.cornerRadius))
        path.append(rest)
        let kept =
            passage.left.label.map { $0.center + upper.shift } ?? passage.right.label.map { $0.center + lower.shift }
        return EdgeRoute(
            path: passage.isBackward ? path.reversed() : path,
            label: edge.label.map { _ in kept ?? XYPosition(x: (left + right) / 2, y: y) })
    }
}
