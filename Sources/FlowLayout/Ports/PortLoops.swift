import FlowModel

/// The loops of one node that start or end at a stated point. Each takes the short way round the node.
struct PortLoops: Sendable {
    /// How far the innermost loop keeps from the node, and each further one from the one inside it.
    private static let clearance: Double = 20
    private static let pitch: Double = 8
    /// Half the distance between the two ends of a loop that names one point for both.
    private static let mouth: Double = 8

    let node: Int
    /// From the node's middle.
    private var loops: [(edge: Int, route: EdgeRoute)] = []
    /// What the node, its loops and their labels take, from the node's middle.
    private(set) var bounds: FlowRect

    static func all(in problem: Problem) -> [PortLoops] {
        problem.loopsByNode(where: \.hasStatedPoint).map { PortLoops($0.edges, at: $0.node, of: problem) }
    }

    private init(_ edges: [Int], at node: Int, of problem: Problem) {
        let frame = FlowRect(center: .zero, size: problem.nodes[node].size)
        self.node = node
        bounds = frame
        // Only the sides on which a loop lies grow for the next one.
        for index in edges {
            let edge = problem.edges[index]
            let ring = bounds.expanded(by: Self.pitch).union(frame.expanded(by: Self.clearance))
            let corners = Self.way(of: edge, round: frame, along: ring)
            var route = EdgeRoute(path: FlowPath(through: corners, cornerRadius: edge.style.cornerRadius))
            bounds = bounds.union(route.path.bounds)
            if let size = edge.label {
                let middle = corners.station(at: corners.polylineLength / 2).point
                let side = Self.side(of: ring, nearest: middle)
                let center = middle + side.normal * (3 + (side.isLateral ? size.width : size.height) / 2)
                route.label = center
                bounds = bounds.union(FlowRect(center: center, size: size))
            }
            loops.append((index, route))
        }
    }

    func routes(round center: XYPosition) -> [(edge: Int, route: EdgeRoute)] {
        loops.map { ($0.edge, $0.route.mapPoints { $0 + center }) }
    }

    private static func way(of edge: Problem.Connector, round frame: FlowRect, along ring: FlowRect) -> [XYPosition] {
        let stated = edge.source.offset == nil ? edge.target : edge.source
        let sides = [edge.source, edge.target].map { $0.side ?? stated.side ?? .right }
        var offsets = zip([edge.source, edge.target], sides).map {
            $0.offset ?? ($1 == stated.side ? stated.offset : 0) ?? 0
        }
        if sides[0] == sides[1], offsets[0] == offsets[1] {
            let half = (sides[0].isLateral ? frame.height : frame.width) / 2
            let mouth = min(mouth, half / 2)
            let middle = offsets[0].clamped(mouth - half, half - mouth)
            offsets = [middle - mouth, middle + mouth]
        }
        let tips = zip(sides, offsets).map { frame.point(on: $0, offset: $1) }
        let onRing = zip(tips, sides).map { $0 + $1.normal * (ring.point(on: $1) - $0).dot($1.normal) }
        func corner(_ a: Position, _ b: Position) -> XYPosition {
            XYPosition(x: ring.point(on: a.isLateral ? a : b).x, y: ring.point(on: a.isLateral ? b : a).y)
        }
        let ways: [[XYPosition]] =
            if sides[0] == sides[1] {
                [[]]
            } else if sides[0] != sides[1].opposite {
                [[corner(sides[0], sides[1])]]
            } else {
                (sides[0].isLateral ? [Position.bottom, .top] : [.right, .left]).map { via in
                    sides.map { corner($0, via) }
                }
            }
        let whole = ways.map { [tips[0], onRing[0]] + $0 + [onRing[1], tips[1]] }
        return (whole.min { $0.polylineLength < $1.polylineLength - 0.01 } ?? tips).corners
    }

    private static func side(of ring: FlowRect, nearest point: XYPosition) -> Position {
        func gap(_ side: Position) -> Double { abs((ring.point(on: side) - point).dot(side.normal)) }
        return Position.allCases.min { gap($0) < gap($1) } ?? .right
    }
}
