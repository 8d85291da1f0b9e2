import FlowModel

/// The edges that join each new node, or what it holds, to the rest.
struct Ties {
    struct Tie {
        let edge: Int
        let other: Int
        let isFromSource: Bool
        /// The side of the other node that the edge states, and how far from its middle the new node is in line.
        let statedSide: Position?
        let offset: Double

        /// The side of the other node that the new one belongs on.
        func side(in flow: FlowDirection) -> Position {
            statedSide ?? (isFromSource ? flow.sourceSide : flow.targetSide)
        }
    }

    private let problem: Problem
    private let ends: Buckets
    private let unitOfNode: [Int]

    init(_ problem: Problem, units: [Int], on board: Board) {
        self.problem = problem
        var unitOfNode = Array(problem.nodes.indices)
        for unit in units {
            for member in board.subtree(of: unit) { unitOfNode[member] = unit }
        }
        self.unitOfNode = unitOfNode
        ends = Buckets(
            count: unitOfNode.count, keys: (0..<2 * problem.edges.count).map { unitOfNode[problem[entry: $0].node] })
    }

    func all(of unit: Int) -> [Tie] {
        ends[unit].compactMap { entry in
            let own = problem[entry: entry]
            let far = problem.edges[entry / 2][EdgeEnd(ofEntry: entry).opposite]
            guard unitOfNode[far.node] != unit, !problem.isAncestor(far.node, of: unit) else { return nil }
            return Tie(
                edge: entry / 2, other: far.node, isFromSource: EdgeEnd(ofEntry: entry) == .target,
                statedSide: far.side,
                offset: (far.offset ?? 0) - (own.offset ?? 0))
        }
    }

    func targets(of node: Int) -> [Int] { all(of: node).filter { !$0.isFromSource }.map(\.other) }

    /// The new nodes in an order in which each has a neighbour to go by, if any does.
    ///
    /// First come those that follow from the old picture, each after its sources as far as loops allow.
    func order(of units: [Int]) -> [Int] {
        let isNew = Set(units)
        func neighbors(of unit: Int, where isWanted: (Tie) -> Bool = { _ in true }) -> [Int] {
            all(of: unit).filter(isWanted).map { unitOfNode[$0.other] }
        }
        var seen = Set<Int>()
        /// The nodes that can be reached along edges, each before those that it leads to.
        func downstream(of starts: [Int]) -> [Int] {
            var finished: [Int] = []
            var path = starts.map { (unit: $0, isDone: false) }
            while let (unit, isDone) = path.popLast() {
                if isDone { finished.append(unit) }
                guard !isDone, isNew.contains(unit), seen.insert(unit).inserted else { continue }
                path += [(unit, true)] + neighbors(of: unit) { !$0.isFromSource }.map { ($0, false) }
            }
            return finished.reversed()
        }
        var order = downstream(of: units.filter { !isNew.isSuperset(of: neighbors(of: $0, where: \.isFromSource)) })
        var next = 0
        for start in units.filter({ !isNew.isSuperset(of: neighbors(of: $0)) }) + units {
            if seen.insert(start).inserted { order.append(start) }
            while next < order.count {
                order += neighbors(of: order[next]).filter { isNew.contains($0) && seen.insert($0).inserted }
                next += 1
            }
        }
        return order
    }
}
