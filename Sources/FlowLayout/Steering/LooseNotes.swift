import FlowModel

/// The notes that no edge ties to anything. Each stays by the node that it was nearest to.
struct LooseNotes {
    /// Finding the nearest nodes is quadratic, so past this many pairs notes are laid out like other nodes.
    private static let mostPairs: Int = 20_000_000
    /// How far from its place a note looks for one that no line crosses, in tries and in spacings.
    private static let triesOffLines: Int = 400
    private static let reachOffLines: Double = 20

    private let problem: Problem
    private let hosts: [(note: Int, host: Int)]

    var nodes: [Int] { hosts.map(\.note) }
    var isEmpty: Bool { hosts.isEmpty }

    init(_ notes: [Int], in problem: Problem) {
        self.problem = problem
        let isNote = Set(notes)
        let others =
            notes.isEmpty || notes.count * problem.nodes.count > Self.mostPairs
            ? [] : problem.nodes.indices.filter { !isNote.contains($0) && !problem.nodes[$0].isGroup }
        let placed = others.compactMap { node in problem.nodes[node].previous.map { (node: node, frame: $0) } }
        // Where all lie on one spot, none is the nearest.
        let isPicture = placed.count == 1 || placed.contains { $0.frame.origin != placed[0].frame.origin }
        hosts = notes.compactMap { note in
            guard isPicture, let frame = problem.nodes[note].previous else { return nil }
            func distance(_ other: FlowRect) -> (Double, Double) {
                let near = other.nearestPoint(to: frame.center)
                return (frame.nearestPoint(to: near).distance(to: near), frame.center.distance(to: other.center))
            }
            let group = problem.nodes[note].parent
            let inGroup = placed.lazy.filter { other in group.map { problem.isAncestor($0, of: other.node) } ?? true }
            return inGroup.min { distance($0.frame) < distance($1.frame) }.map { (note, $0.node) }
        }
    }

    func place(on board: inout Board, guide: Guide) {
        for (note, host) in hosts {
            guard let before = problem.nodes[note].previous, let hostBefore = problem.nodes[host].previous else {
                continue
            }
            // A note that was far from everything comes as near as the nodes are to each other.
            let near = hostBefore.expanded(by: board.spacing).nearestPoint(to: before.center)
            let drawnIn = before.offset(by: near - before.nearestPoint(to: near))
            let wish = board.snapped(drawnIn.offset(by: board.frames[host].center - hostBefore.center), of: note)
            let group = problem.nodes[note].parent
            let lines = guide.lines(near: wish.expanded(by: Self.reachOffLines * board.spacing), of: problem, on: board)
            let sides = [Position.top, .bottom, .right, .left].map { side in
                let distance = board.spacing + wish.size.reach(along: side.normal)
                let center = board.frames[host].point(on: side) + side.normal * distance
                return board.snapped(FlowRect(center: center, size: wish.size), of: note)
            }
            func isGood(_ box: FlowRect) -> Bool {
                board.hasRoom(for: box, in: group)
                    && !lines.contains { $0.polylineMeets(box.expanded(by: board.leastGap)) }
            }
            let byNearness = sides.sorted { $0.center.distance(to: wish.center) < $1.center.distance(to: wish.center) }
            let place =
                ([wish] + byNearness).first(where: isGood)
                ?? board.nearby(wish, onGridOf: wish, tries: Self.triesOffLines, where: isGood)
                ?? board.place(near: wish, in: group, flow: nil)
            board.apply(board.growth(of: group, holding: place) + [(note, place)])
        }
    }
}
