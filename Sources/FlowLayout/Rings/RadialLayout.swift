import FlowModel

/// Puts each depth on a ring about a root, and gives each subtree a wedge (Eades, 1992).
struct RadialLayout: RingLayout {
    let options: LayoutOptions

    /// The factor by which a ring grows until its nodes fit.
    private static let growth: Double = 1.04
    /// How often each node is drawn toward its neighbours, from each start.
    private static let rounds: Int = 4
    /// Counting crossings is quadratic, so a graph with more edges is judged by their length.
    private static let mostCountedEdges: Int = 400

    func centers(of part: Problem, progress: Progress) throws -> [XYPosition] {
        let graph = SimpleGraph(part)
        let widths = part.nodes.map { max($0.size.width, $0.size.height) + gap }
        let written = WedgeTree(graph, root: part.nodes.firstIndex(where: \.isRoot) ?? graph.center, widths: widths)
        // A tree has no crossings in any order.
        guard graph.edges.count >= graph.count else { return place(written, of: part) }

        let trees = try trees(from: written, of: graph, in: part, progress: progress)
        guard graph.edges.count <= Self.mostCountedEdges else {
            let lengths = trees.map { totalLength(of: graph, in: $0) }
            return place(trees[lengths.indices.min { lengths[$0] < lengths[$1] } ?? 0], of: part)
        }
        let drawings = trees.map { place($0, of: part) }
        return drawings.map { ($0, crossings(of: graph, at: $0)) }.min { $0.1 < $1.1 }?.0 ?? []
    }

    /// The written tree, and others that keep neighbours together: from it, and from a force layout.
    private func trees(from written: WedgeTree, of graph: SimpleGraph, in part: Problem, progress: Progress) throws
        -> [WedgeTree]
    {
        let dots = Problem(
            nodes: part.nodes.map { _ in Problem.Box(size: .zero) },
            edges: graph.edges.map { .init(source: .init(node: $0), target: .init(node: $1)) })
        let places = try StressModel(DistanceGraph(dots, edgeLength: 1, spacing: 0), effort: .fast, seed: options.seed)
            .solve(progress: progress)
        let byForce = written.following(places.map { ($0 - places[written.root]).unit }, in: graph)
        return [written, byForce].flatMap { start in
            sequence(first: start) { tree in
                let headings = tree.angles.map { XYPosition(turns: $0) }
                let wanted = headings.indices.map { node in
                    graph.neighbors[node].reduce(headings[node] * 0.1) { $1 == tree.root ? $0 : $0 + headings[$1] }.unit
                }
                return tree.following(wanted, in: graph)
            }.prefix(Self.rounds)
        }
    }

    private func place(_ tree: WedgeTree, of part: Problem) -> [XYPosition] {
        var rings = Rings(tree, sizes: part.nodes.map(\.size), gap: gap)
        let edgesByDepth = Buckets(
            count: tree.rings.count,
            keys: part.edges.map { max(tree.depths[$0.source.node], tree.depths[$0.target.node]) })
        for depth in 1..<tree.rings.count {
            func showsEdges() -> Bool {
                edgesByDepth[depth].allSatisfy { index in
                    let edge = part.edges[index]
                    let way = rings.centers[edge.target.node] - rings.centers[edge.source.node]
                    return way.length >= length(of: edge, in: part, along: way.unit)
                }
            }
            var step = rings.leastStep(to: depth, spacing: max(1, options.layerSpacing))
            rings.set(depth, step: step)
            while step < Limits.coordinate, !showsEdges() || !rings.fits(depth) {
                step *= Self.growth
                rings.set(depth, step: step)
            }
            rings.keep(depth)
        }
        return rings.centers
    }

    private func totalLength(of graph: SimpleGraph, in tree: WedgeTree) -> Double {
        let angles = tree.angles
        return graph.edges.reduce(0) { total, edge in
            let depth = min(tree.depths[edge.source], tree.depths[edge.target])
            return total + Double(depth) * abs((angles[edge.source] - angles[edge.target]).withinHalfTurn)
        }
    }

    private func crossings(of graph: SimpleGraph, at centers: [XYPosition]) -> Int {
        let lines = graph.edges.map { (from: centers[$0.source], to: centers[$0.target]) }
        func parts(_ line: Int, _ other: Int) -> Bool {
            let way = lines[line].to - lines[line].from
            return way.cross(lines[other].from - lines[line].from) * way.cross(lines[other].to - lines[line].from) < 0
        }
        return lines.indices.reduce(0) { total, line in total + (0..<line).count { parts(line, $0) && parts($0, line) }
        }
    }
}

/// The rings of a tree, as they are set from the inside out.
private struct Rings {
    private(set) var centers: [XYPosition]
    private let tree: WedgeTree
    private let sizes: [FlowSize]
    private let gap: Double
    private var angles: [Double]
    /// The wedge that each node's subtree has.
    private var spans: [Double]
    private var taken: FreeSpace
    private var innerRadius: Double = 0
    private var radius: Double = 0

    init(_ tree: WedgeTree, sizes: [FlowSize], gap: Double) {
        self.tree = tree
        self.sizes = sizes
        self.gap = gap
        centers = sizes.map { _ in .zero }
        angles = sizes.map { _ in 0 }
        spans = sizes.map { _ in 1 }
        // The first branch points up. Two lie level, since pages are wide.
        let branches = tree.children[tree.root]
        let first = tree.weights[branches.first ?? tree.root] / tree.weights[tree.root]
        angles[tree.root] = (branches.count == 1 ? 0 : branches.count == 2 ? -0.5 : -0.25) + (1 - first) / 2
        taken = FreeSpace(fitting: sizes.map { FlowRect(origin: .zero, size: $0) }, spacing: gap)
        taken.occupy(frame(of: tree.root))
    }

    /// The distance from the ring before at which a ring's nodes first have room side by side.
    func leastStep(to depth: Int, spacing: Double) -> Double {
        let thickness = tree.rings[depth].map { min(sizes[$0].width, sizes[$0].height) }
        let girth = thickness.reduce(0) { $0 + $1 + gap }
        return max(spacing + (thickness.max() ?? 0) / 2, girth / (2 * .pi) - innerRadius)
    }

    /// Tries a ring at a distance from the one before.
    mutating func set(_ depth: Int, step: Double) {
        radius = innerRadius + step
        // An edge to a child beyond the tangent at its parent would cut back into the inner ring.
        let widest =
            depth == 1 ? 1 : 2 * XYPosition(x: innerRadius, y: (step * (radius + innerRadius)).squareRoot()).turns
        for parent in tree.rings[depth - 1] {
            let children = tree.children[parent]
            let span = children.count == 1 ? spans[parent] : min(spans[parent], widest)
            let total = children.reduce(0) { $0 + tree.weights[$1] }
            var start = angles[parent] - span / 2
            for child in children {
                spans[child] = span * tree.weights[child] / total
                angles[child] = start + spans[child] / 2
                centers[child] = XYPosition(turns: angles[child]) * radius
                start += spans[child]
            }
        }
    }

    func fits(_ depth: Int) -> Bool {
        let frames = tree.rings[depth].map(frame)
        return !frames.areCrowded(gap: gap) && frames.allSatisfy(taken.isFree)
    }

    mutating func keep(_ depth: Int) {
        for node in tree.rings[depth] { taken.occupy(frame(of: node)) }
        innerRadius = radius
    }

    private func frame(of node: Int) -> FlowRect { FlowRect(center: centers[node], size: sizes[node]) }
}
