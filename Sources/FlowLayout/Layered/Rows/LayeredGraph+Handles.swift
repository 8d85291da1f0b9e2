import FlowModel

extension LayeredGraph {
    /// One end of an edge at a node.
    struct Attachment {
        var segment: Int
        var end: SegmentEnd
        var stated: Problem.End

        var exit: Position { end.side }
        var side: Position { stated.side ?? exit }
    }

    /// The room between a node and the first lane that wraps round it, and between such lanes.
    private static let wrapClearance: Double = 14
    private static let wrapPitch: Double = 8

    func attachments(at node: Int) -> [Attachment] {
        SegmentEnd.allCases.flatMap { end in
            segments(withEnd: end, at: node).map { segment in
                let edge = problem.edges[segments[segment].edge]
                return Attachment(
                    segment: segment, end: end, stated: edge.source.node == node ? edge.source : edge.target)
            }
        }
    }

    /// Fixes the order of handles, and makes room beside each node for its loops and for edges that use another side
    /// than the one that they leave by. Afterwards every port is on the top or the bottom of its vertex.
    mutating func attachEnds() {
        var hasStatedEnds = problem.nodes.map { _ in false }
        for edge in problem.edges where !edge.isLoop {
            for end in [edge.source, edge.target] where end.side != nil || end.handle != nil {
                hasStatedEnds[end.node] = true
            }
        }
        for segment in segments.indices {
            for end in SegmentEnd.allCases {
                segments[segment][end].isFree = [.node, .arch].contains(vertices[segments[segment][end].vertex].kind)
            }
        }
        for node in problem.nodes.indices where hasStatedEnds[node] && !problem.nodes[node].isGroup {
            attachStatedEnds(at: node)
        }

        keepWrittenOrders(exceptAt: hasStatedEnds)

        portLoops = PortLoops.all(in: problem)
        for loops in portLoops {
            let node = loops.node
            let bounds = loops.bounds
            vertices[node].left = max(vertices[node].left, (-bounds.x).rounded(.up))
            vertices[node].right = max(vertices[node].right, bounds.maxX.rounded(.up))
            vertices[node].halfHeight = max(vertices[node].halfHeight, -bounds.y, bounds.maxY)
        }
        for (node, edges) in problem.loopsByNode(where: { !$0.hasStatedPoint }) { addLoops(edges, at: node) }
    }

    /// Gives keys to the ends that must keep the order in which their edges were written.
    private mutating func keepWrittenOrders(exceptAt hasStatedEnds: [Bool]) {
        guard
            problem.edges.contains(where: {
                $0.constraint.leavesInOrder == true || $0.constraint.arrivesInOrder == true
            })
        else { return }
        for node in problem.nodes.indices where !hasStatedEnds[node] {
            for end in SegmentEnd.allCases {
                let ordered = segments(withEnd: end, at: node).filter { segment in
                    let edge = problem.edges[segments[segment].edge]
                    return (edge.source.node == node ? edge.constraint.leavesInOrder : edge.constraint.arrivesInOrder)
                        == true
                }
                for (place, segment) in ordered.enumerated() { segments[segment][end].key = place }
            }
        }
    }

    /// Loops take the sides that no edge wraps round, and both in turn if both are free.
    private mutating func addLoops(_ edges: [Int], at node: Int) {
        let isGroup = problem.nodes[node].isGroup
        let half = isGroup ? 0 : problem.nodes[node].size.width / 2
        let left = vertices[node].left - half
        let right = vertices[node].right - half
        let sides: [Position] = isGroup || left > 0 ? [.right] : right > 0 ? [.left] : [.right, .left]
        for (turn, side) in sides.enumerated() where turn < edges.count {
            let own = stride(from: turn, to: edges.count, by: sides.count).map { edges[$0] }
            var fan = LoopFan(own, of: problem, side: side, clearance: side == .left ? left : right)
            let leads = attachments(at: node).filter { $0.side == side }.map { segments[$0.segment][$0.end].lead }
            fan.avoid(leads.compactMap(\.first?.y))
            loopFans.append((node, fan))
            if side == .left {
                vertices[node].left = half + fan.reach
            } else {
                vertices[rightBorders[node]].right = half + fan.reach
            }
            vertices[node].halfHeight = max(vertices[node].halfHeight, fan.spread)
        }
    }

    private mutating func attachStatedEnds(at node: Int) {
        let all = attachments(at: node)
        let frame = FlowRect(center: .zero, size: problem.nodes[node].size)
        var wraps: [(attachment: Attachment, point: XYPosition)] = []
        for side in Position.allCases {
            // Ends without a handle come after those with one; on a lateral side, those that go up come first.
            let ends = all.filter { $0.side == side }.sorted {
                ($0.stated.handle ?? .max, $0.end == .lower ? 0 : 1) < (
                    $1.stated.handle ?? .max, $1.end == .lower ? 0 : 1
                )
            }
            guard ends.contains(where: { $0.stated.handle != nil || $0.exit != side }) else { continue }
            for (attachment, offset) in zip(ends, offsets(for: ends.map(\.stated), on: side, of: node)) {
                segments[attachment.segment][attachment.end].isFree = false
                if attachment.exit == side {
                    segments[attachment.segment][attachment.end].statedOffset = offset
                } else {
                    wraps.append((attachment, frame.point(on: side, offset: offset)))
                }
            }
        }
        wrap(wraps, round: node)
        for end in SegmentEnd.allCases {
            let offsets = Set(segments(withEnd: end, at: node).map { segments[$0][end].statedOffset }).sorted()
            for segment in segments(withEnd: end, at: node) {
                segments[segment][end].key = offsets.partitionPoint { $0 >= segments[segment][end].statedOffset }
            }
        }
    }

    /// Evenly spaced points in order, one for each handle and each end without one. Stated points are kept.
    private func offsets(for ends: [Problem.End], on side: Position, of node: Int) -> [Double] {
        let size = problem.nodes[node].size
        let length = side.isLateral ? size.height : size.width
        var slots: [Int] = []
        for index in ends.indices {
            let isShared = index > 0 && ends[index].handle != nil && ends[index].handle == ends[index - 1].handle
            slots.append((slots.last ?? 0) + (isShared ? 0 : 1))
        }
        let lastStated = ends.lastIndex { $0.offset != nil }
        let start = lastStated.flatMap { ends[$0].offset } ?? -length / 2
        let taken = lastStated.map { slots[$0] } ?? 0
        return zip(ends, slots).map { end, slot in
            end.offset?.roundedToHalves
                ?? (start + (length / 2 - start) * Double(slot - taken) / Double((slots.last ?? 0) - taken + 1))
                .roundedToHalves
        }
    }

    /// Gives each end a lane beside the node. The end nearest its exit gets the innermost, so that leads do not cross.
    private mutating func wrap(_ wraps: [(attachment: Attachment, point: XYPosition)], round node: Int) {
        let size = problem.nodes[node].size
        func distance(_ wrap: (attachment: Attachment, point: XYPosition)) -> Double {
            size.height - wrap.point.dot(wrap.attachment.exit.normal)
                + (wrap.attachment.side.isLateral ? 0 : size.width - wrap.point.x)
        }
        var lanes = [0.0, 0.0]
        var levels = BothEnds(upper: 0.0, lower: 0.0)
        for (attachment, point) in wraps.sorted(by: { distance($0) < distance($1) }) {
            let hand = attachment.side == .left ? 0 : 1
            let reach = (size.width / 2 + Self.wrapClearance + Self.wrapPitch * lanes[hand]).roundedToHalves
            let x = hand == 0 ? -reach : reach
            lanes[hand] += 1
            if hand == 0 { vertices[node].left = reach } else { vertices[node].right = reach }
            var lead = [point, XYPosition(x: x, y: point.y)]
            if !attachment.side.isLateral {
                let height = size.height / 2 + Self.wrapClearance + Self.wrapPitch * levels[attachment.end]
                levels[attachment.end] += 1
                vertices[node].halfHeight = max(vertices[node].halfHeight, height)
                let y = height * attachment.side.normal.y
                lead = [point, XYPosition(x: point.x, y: y), XYPosition(x: x, y: y)]
            }
            segments[attachment.segment][attachment.end].statedOffset = x
            segments[attachment.segment][attachment.end].lead = lead
        }
    }
}

extension Double {
    /// Coordinates are solved in half pixels, so that nodes of odd width keep exact spacing.
    var roundedToHalves: Double { (self * 2).rounded() / 2 }
}
