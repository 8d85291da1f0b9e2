import FlowModel

/// Lays out nested groups from the inside out, each level as a flat problem of its own.
///
/// A finished group is one box in the level round it, so no stranger can lie inside it.
struct Levels {
    let problem: Problem

    /// `arrange` gets a level, and the number of edges that leave it. It returns each member's frame and the room that
    /// all of them take. A level's sizes include the room for loops; its edges join the members that hold their ends.
    func frames(
        progress: Progress,
        arrange: (Problem, _ leaving: Int, Progress) throws -> (frames: [FlowRect], bounds: FlowRect)
    ) throws -> [FlowRect] {
        let children = problem.children
        let top = problem.nodes.count
        var boxes = problem.nodes
        let fans = Dictionary(uniqueKeysWithValues: LoopFan.all(in: problem))
        let portLoops = Dictionary(uniqueKeysWithValues: PortLoops.all(in: problem).map { ($0.node, $0.bounds) })
        var leaving = [Int](repeating: 0, count: top + 1)
        let edgesByLevel = Buckets(
            count: top + 1,
            keys: problem.edges.map { edge in
                let level = problem.commonGroup(boxes[edge.source.node].parent, boxes[edge.target.node].parent)
                for end in [edge.source.node, edge.target.node] where boxes[end].parent != level {
                    leaving[boxes[end].parent ?? top] += 1
                }
                return level ?? top
            })
        var frames = boxes.map { FlowRect(origin: .zero, size: $0.size) }
        var done = 0.0
        for group in problem.nodes.indices.reversed().filter({ boxes[$0].isGroup }) as [Int?] + [nil] {
            let members = Array(children[group ?? top])
            var level = Problem(nodes: members.map { boxes[$0] })
            for (place, member) in members.enumerated() {
                level.nodes[place].parent = nil
                level.nodes[place].isGroup = false
                if let bounds = portLoops[member] {
                    level.nodes[place].size = FlowSize(
                        width: 2 * max(-bounds.x, bounds.maxX), height: 2 * max(-bounds.y, bounds.maxY))
                }
                guard let fan = fans[member] else { continue }
                let size = level.nodes[place].size
                level.nodes[place].size = FlowSize(
                    width: size.width + 2 * fan.reach, height: max(size.height, 2 * fan.spread))
            }
            for index in edgesByLevel[group ?? top] {
                var edge = problem.edges[index]
                for end in EdgeEnd.allCases {
                    let member = problem.member(of: group, holding: edge[end].node)
                    edge[end] = Problem.End(node: members.partitionPoint { $0 >= member })
                }
                if !edge.isLoop { level.edges.append(edge) }
            }
            let share = Double(members.count) / Double(max(1, top))
            let placed = try arrange(level, leaving[group ?? top], progress.part(done, done + share))
            done += share
            let frame = group.map { boxes[$0].frame(around: placed.bounds) } ?? .zero
            for (member, cell) in zip(members, placed.frames) {
                frames[member] = FlowRect(center: cell.center - frame.origin, size: boxes[member].size)
            }
            guard let group else { continue }
            boxes[group].size = frame.size
            if level.nodes.contains(where: \.isPinned) {
                boxes[group].previous = frame
                boxes[group].isPinned = true
            } else if boxes[group].isPinned {
                boxes[group].previous = boxes[group].previous.map { FlowRect(origin: $0.origin, size: frame.size) }
            } else if level.nodes.contains(where: { $0.previous != nil }) {
                boxes[group].previous = frame
            }
        }
        for node in frames.indices {
            frames[node] = frames[node].offset(by: boxes[node].parent.map { frames[$0].origin } ?? .zero)
        }
        return frames
    }
}
