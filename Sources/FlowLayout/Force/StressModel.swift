import FlowModel

/// Minimises stress by stochastic gradient descent (Zheng, Pawar and Goodman, 2018).
struct StressModel {
    /// Where a node starts.
    struct Anchor: Sendable {
        var place: XYPosition
        var isFixed: Bool
    }

    private let graph: DistanceGraph
    private let effort: LayoutOptions.Effort
    private let seed: UInt64
    private let terms: any StressTerms

    init(_ graph: DistanceGraph, effort: LayoutOptions.Effort, seed: UInt64) {
        self.graph = graph
        self.effort = effort
        self.seed = seed
        let (exactLimit, pivots) = effort == .fast ? (300, 50) : effort == .normal ? (1200, 160) : (5000, 400)
        terms =
            graph.count <= exactLimit
            ? AllPairs(graph, seed: seed)
            : PivotTerms(graph, pivots: min(pivots, max(20, 20_000_000 / graph.count)), seed: seed)
    }

    /// The nodes' places, in units of the usual edge length.
    func solve(from anchors: [Anchor?]? = nil, progress: Progress) throws -> [XYPosition] {
        // Small graphs have poor local minima, and are cheap to start several times.
        let affordable = (effort == .best ? 2_000_000 : effort == .normal ? 60_000 : 0) / (graph.count * graph.count)
        let starts = graph.count < 5 || anchors != nil ? 1 : affordable.clamped(1, effort == .best ? 32 : 8)
        let results = parallelMap(count: starts) { descend(start: $0, anchors: anchors, progress: progress) }
        try progress.reach(1)
        return results.min { $0.stress < $1.stress }?.places ?? []
    }

    private func descend(start: Int, anchors: [Anchor?]?, progress: Progress) -> (places: [XYPosition], stress: Float) {
        var random = SeededGenerator(seed: seed, stream: start + 1)
        let points = Points(count: graph.count)
        var places = (0..<graph.count).map { _ in XYPosition(x: random.unit(), y: random.unit()) }
        var first = Double(terms.longest * terms.longest)
        if let anchors {
            places = zip(places, startingPlaces(from: anchors)).enumerated().map { anchors[$0]?.place ?? $1.0 + $1.1 }
            // Small steps keep the picture, where most of it is given.
            if anchors.count(where: { $0 == nil }) < anchors.count / 2 { first = min(first, 1) }
        }
        for (node, slot) in terms.slots.enumerated() {
            points.x[slot] = Float(places[node].x)
            points.y[slot] = Float(places[node].y)
            points.mobility[slot] = anchors?[node]?.isFixed == true ? 0 : 1
        }
        // The step shrinks by a constant factor, which is a root of 2ⁿ so that `sqrt` alone gives it.
        let halvings = effort == .fast ? 4 : effort == .normal ? 5 : 6
        let decay = (0..<halvings).reduce(0.02 / first) { value, _ in value.squareRoot() }
        var step = first
        for iteration in 0...(1 << halvings)
        where (try? progress.reach(Double(iteration) / Double(1 << halvings))) != nil {
            terms.relax(points, step: Float(step), random: &random)
            step *= decay
        }
        return (
            terms.slots.map { XYPosition(x: Double(points.x[$0]), y: Double(points.y[$0])) }, terms.stress(of: points)
        )
    }

    /// For each node, the place of the nearest node that has one.
    private func startingPlaces(from anchors: [Anchor?]) -> [XYPosition] {
        var places = anchors.map { $0?.place }
        var queue = places.indices.filter { places[$0] != nil }[...]
        while let node = queue.popFirst() {
            for neighbor in graph.neighbors(of: node) where places[Int(neighbor)] == nil {
                places[Int(neighbor)] = places[node]
                queue.append(Int(neighbor))
            }
        }
        return places.map { $0 ?? .zero }
    }
}

/// The pairs of nodes whose distance is wanted.
protocol StressTerms: Sendable {
    /// Where each node is in ``Points``.
    var slots: [Int] { get }
    var longest: Float { get }

    /// Moves each pair toward its distance once.
    func relax(_ points: Points, step: Float, random: inout SeededGenerator)
    func stress(of points: Points) -> Float
}

/// Coordinates laid out for vector instructions, with padding after the last.
final class Points {
    typealias Lanes = SIMD8<Float>

    let x: UnsafeMutablePointer<Float>
    let y: UnsafeMutablePointer<Float>
    /// 1 for a node that may move, 0 for one that may not.
    let mobility: UnsafeMutablePointer<Float>
    private let arena: Arena = Arena()

    init(count: Int) {
        x = arena.make(count + Lanes.scalarCount, 0)
        y = arena.make(count + Lanes.scalarCount, 0)
        mobility = arena.make(count + Lanes.scalarCount, 0)
    }

    /// Moves two nodes toward a distance. `weight` is that of the pair times the step.
    @inline(__always)
    func relax(_ a: Int, _ b: Int, toward distance: Float, weight: Float) {
        let dx = x[a] - x[b]
        let dy = y[a] - y[b]
        let share = min(weight, 1) * (1 - distance / (dx * dx + dy * dy + 1e-9).squareRoot()) / 2
        x[a] -= share * dx * mobility[a]
        y[a] -= share * dy * mobility[a]
        x[b] += share * dx * mobility[b]
        y[b] += share * dy * mobility[b]
    }
}

extension UnsafeMutablePointer<Float> {
    /// The eight values from an index on.
    subscript(lanes index: Int) -> Points.Lanes {
        @inline(__always) get { UnsafeRawPointer(self + index).loadUnaligned(as: Points.Lanes.self) }
        @inline(__always) nonmutating set {
            UnsafeMutableRawPointer(self + index).storeBytes(of: newValue, as: Points.Lanes.self)
        }
    }
}
