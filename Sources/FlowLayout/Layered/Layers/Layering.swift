import FlowModel

/// Works out ``Layers`` with network simplex (Gansner and others, 1993).
struct Layering {
    /// What each wish costs for each layer by which it is missed.
    private enum Weight {
        static let edge: Int = 16
        static let groupHeight: Int = 20
        /// Enough to outweigh a bundle of loose edges.
        static let heightOfGroupAbreast: Int = 200
        static let stacking: Int = 200
        static let previousLayer: Int = 4000
    }

    private var tops: [Int] = []
    private var bottoms: [Int] = []

    let problem: Problem
    let setting: LayeredSetting
    let variation: Layers.Variation
    /// The solver's variables for each node's first and last layer. Nodes that must share a layer share one.
    private var topVariables: [Int]
    private var bottomVariables: [Int]
    /// For each node, the nearest group round it that an edge ends on. Cycles are broken within each such scope.
    private var scopes: [Int?] = []
    private var isEdgeEnd: [Bool]
    private var solver: NetworkSimplex

    init(_ problem: Problem, setting: LayeredSetting, variation: Layers.Variation) {
        self.problem = problem
        self.setting = setting
        self.variation = variation
        topVariables = Array(problem.nodes.indices)
        bottomVariables = topVariables
        isEdgeEnd = Array(repeating: false, count: problem.nodes.count)
        var count = problem.nodes.count
        for node in problem.nodes.indices where problem.nodes[node].isGroup {
            bottomVariables[node] = count
            count += 1
        }
        solver = NetworkSimplex(count: count + 1)
    }

    /// The `turned` edges point back, and the `loose` ones whichever way suits the rest.
    consuming func layers(turning turned: Set<Int> = [], loosening loose: Set<Int> = []) -> Layers {
        var random = SeededGenerator(seed: setting.options.seed, stream: -variation.shuffle)
        findScopes()
        shareLayers()
        nestGroups(weight: loose.isEmpty ? Weight.groupHeight : Weight.heightOfGroupAbreast)
        constrainEdges(turning: turned, loosening: loose) { [variation] in
            variation.wish(for: $0, usualWeight: Weight.edge, using: &random)
        }
        placeUnconstrainedNodes()
        if variation.grouping == .stacked, problem.hasGroups { stackGroups() }
        constrainExtremes()
        if setting.options.isStable { holdPreviousLayers(origin: solver.values.count - 1) }
        solver.start(centered: false)
        solver.relax(sweeps: 2) { $1.lowerBound }
        if !solver.minimize(
            budget: setting.solverBudget(for: problem.nodes.count + problem.edges.count), monitor: setting.monitor)
        {
            solver.relax(sweeps: 30)
        }
        if !setting.options.isStable { centerWaypoints() }
        readLayers()
        spreadLoneMembers()
        return Layers(tops: tops, bottoms: bottoms)
    }

    private mutating func findScopes() {
        for edge in problem.edges where !edge.isLoop {
            isEdgeEnd[edge.source.node] = true
            isEdgeEnd[edge.target.node] = true
        }
        for node in problem.nodes { scopes.append(node.parent.flatMap { isEdgeEnd[$0] ? $0 : scopes[$0] }) }
    }

    private mutating func shareLayers() {
        struct Key: Hashable {
            var layer: LayerConstraint
            var scope: Int?
            var isGate: Bool
        }
        var leaders: [Key: Int] = [:]
        for (index, node) in problem.nodes.enumerated() where !node.isGroup {
            guard let layer = node.layer else { continue }
            let key = Key(layer: layer, scope: scopes[index], isGate: node.isGate)
            let leader = leaders[key] ?? index
            leaders[key] = leader
            topVariables[index] = leader
            bottomVariables[index] = leader
        }
    }

    private mutating func nestGroups(weight: Int) {
        for (index, node) in problem.nodes.enumerated() {
            if node.isGroup {
                solver.limit(bottomVariables[index], above: topVariables[index], to: 0, weight: weight)
            }
            guard let parent = node.parent else { continue }
            solver.require(topVariables[index], above: topVariables[parent], by: 0)
            solver.require(bottomVariables[parent], above: bottomVariables[index], by: 0)
        }
    }

    /// Below 0 for a node that must come first, above 0 for one that must come last. Gates outrank the rest.
    private func extremity(of index: Int) -> Int {
        let node = problem.nodes[index]
        guard !node.isGroup else { return 0 }
        return (node.layer == .first ? -1 : node.layer == .last ? 1 : 0) * (node.isGate ? 2 : 1)
    }

    private mutating func constrainEdges(
        turning turned: Set<Int>, loosening loose: Set<Int>, wish: (Problem.Connector) -> Layers.EdgeWish
    ) {
        var undecided = [(edge: Problem.Connector, wish: Layers.EdgeWish)]()
        var arcs: [CycleBreaking.Arc] = []
        for (index, edge) in problem.edges.enumerated() where !edge.isLoop {
            let source = edge.source.node
            let target = edge.target.node
            let wish = wish(edge)
            if problem.isAncestor(source, of: target) {
                advance(topVariables[target], from: topVariables[source], by: 1, weight: wish.weight)
            } else if problem.isAncestor(target, of: source) {
                advance(bottomVariables[target], from: bottomVariables[source], by: 1, weight: wish.weight)
            } else if edge.constraint.constrains || problem.nodes[source].isGroup || problem.nodes[target].isGroup {
                let (tail, head) = unitsInCommonScope(source, target)
                guard topVariables[tail] != topVariables[head] else { continue }
                if extremity(of: tail) != extremity(of: head) {
                    constrain(edge, as: wish, reversed: extremity(of: tail) > extremity(of: head))
                } else if loose.contains(index) {
                    solver.limit(topVariables[target], above: topVariables[source], to: 1, weight: wish.weight)
                    solver.limit(topVariables[source], above: topVariables[target], to: -1, weight: wish.weight)
                } else {
                    undecided.append((edge, wish))
                    arcs.append(turned.contains(index) ? arc(from: head, to: tail) : arc(from: tail, to: head))
                }
            }
        }
        let reversals = CycleBreaking.reversals(count: problem.nodes.count, arcs: arcs)
        for (index, (edge, wish)) in undecided.enumerated() {
            let wasTurned = arcs[index].tail != topVariables[unitsInCommonScope(edge.source.node, edge.target.node).0]
            constrain(edge, as: wish, reversed: reversals[index] != wasTurned)
        }
    }

    /// A node whose edges have no say in the layers stands beside its neighbours, and not in the first layer.
    private mutating func placeUnconstrainedNodes() {
        let loose = problem.edges.filter { !$0.constraint.constrains && !$0.isLoop }
        guard !loose.isEmpty else { return }
        var isHeld = problem.nodes.map { $0.layer != nil || $0.isGroup }
        for edge in problem.edges where edge.constraint.constrains && !edge.isLoop {
            isHeld[edge.source.node] = true
            isHeld[edge.target.node] = true
        }
        for edge in loose where !isHeld[edge.source.node] || !isHeld[edge.target.node] {
            solver.pull(topVariables[edge.source.node], toward: topVariables[edge.target.node], plus: 0, weight: 1)
        }
    }

    /// In a stable layout, an edge that ran backwards goes on doing so.
    private func arc(from tail: Int, to head: Int) -> CycleBreaking.Arc {
        let common = problem.commonGroup(problem.nodes[tail].parent, problem.nodes[head].parent)
        let depth = common.map { sequence(first: $0) { problem.nodes[$0].parent }.count { _ in true } } ?? 0
        var arc = CycleBreaking.Arc(tail: topVariables[tail], head: topVariables[head], depth: depth)
        if setting.options.isStable, let from = previousDepth(of: tail), let to = previousDepth(of: head) {
            if from > to + 1 { swap(&arc.tail, &arc.head) }
            arc.isFirm = abs(from - to) > 1
        }
        return arc
    }

    private func previousDepth(of node: Int) -> Double? {
        problem.nodes[node].previous.map { setting.isFlipped ? -$0.center.y : $0.center.y }
    }

    private func unitsInCommonScope(_ a: Int, _ b: Int) -> (Int, Int) {
        var a = a
        var b = b
        while scopes[a] != scopes[b] {
            if scopes[a] ?? -1 > scopes[b] ?? -1 { a = scopes[a] ?? a } else { b = scopes[b] ?? b }
        }
        return (a, b)
    }

    private mutating func constrain(_ edge: Problem.Connector, as wish: Layers.EdgeWish, reversed: Bool) {
        let (from, to) = reversed ? (edge.target.node, edge.source.node) : (edge.source.node, edge.target.node)
        let least = problem.nodes[from].isGroup || problem.nodes[to].isGroup ? 1 : 0
        advance(
            topVariables[to], from: bottomVariables[from],
            by: edge.constraint.minLength.clamped(least, 100) + wish.extraLayers,
            weight: wish.weight)
    }

    private mutating func advance(_ later: Int, from earlier: Int, by length: Int, weight: Int) {
        solver.require(later, above: earlier, by: length)
        solver.limit(later, above: earlier, to: length, weight: max(weight, 1))
    }

    /// Charges for each layer by which two siblings overlap, if an edge leads from inside one to inside the other.
    private mutating func stackGroups() {
        let arcs = problem.arcsBetweenSiblings.map(\.arc)
        for (arc, isTurned) in zip(arcs, CycleBreaking.reversals(count: problem.nodes.count, arcs: arcs))
        where !isTurned {
            solver.limit(bottomVariables[arc.tail], above: topVariables[arc.head], to: -1, weight: Weight.stacking)
        }
    }

    private mutating func constrainExtremes() {
        let leaders = problem.nodes.indices.filter { topVariables[$0] == $0 }
        let extremes = Dictionary(grouping: leaders.filter { extremity(of: $0) != 0 }) { scopes[$0] }
        guard !extremes.isEmpty else { return }
        for node in leaders where !problem.nodes[node].isGroup || isEdgeEnd[node] {
            for extreme in extremes[scopes[node]] ?? [] {
                let distance = problem.nodes[extreme].isGate ? 1 : 0
                if extremity(of: extreme) < min(0, extremity(of: node)) {
                    solver.require(topVariables[node], above: extreme, by: distance)
                } else if extremity(of: extreme) > max(0, extremity(of: node)) {
                    solver.require(extreme, above: bottomVariables[node], by: distance)
                }
            }
        }
    }

    /// Ties nodes that shared a layer firmly to each other, and each such layer to the one before it.
    private mutating func holdPreviousLayers(origin: Int) {
        let known = problem.nodes.indices.compactMap { node in
            problem.nodes[node].isGroup ? nil : previousDepth(of: node).map { (node: node, depth: $0) }
        }
        var leader = (variable: origin, depth: -Double.infinity)
        for (node, depth) in known.sorted(by: { $0.depth < $1.depth }) {
            if depth - leader.depth <= max(1, (problem.nodes[node].previous?.height ?? 0) / 2) {
                if topVariables[node] != leader.variable {
                    solver.pull(topVariables[node], toward: leader.variable, plus: 0, weight: Weight.previousLayer)
                }
            } else if topVariables[node] != leader.variable {
                solver.pull(topVariables[node], toward: leader.variable, plus: 1, weight: Weight.previousLayer / 4)
                leader = (topVariables[node], depth)
            }
        }
    }

    /// Moves each node that one plain edge enters and one leaves to halfway between its neighbours, so that neither
    /// edge has to lie flat. That changes neither the edges' total length nor their crossings.
    private mutating func centerWaypoints() {
        let ends = Buckets(
            count: problem.nodes.count, keys: problem.edges.flatMap { [$0.source.node, $0.target.node] })
        for (index, node) in problem.nodes.enumerated()
        where ends.size(of: index) == 2 && !node.isGroup && node.layer == nil {
            let neighbors = ends[index].compactMap { end -> Int? in
                let other = problem.node(opposite: end)
                let isPlain = problem.edges[end / 2].constraint.isOrdinary && !problem.nodes[other].isGroup
                return isPlain && problem.nodes[other].parent == node.parent ? solver.values[topVariables[other]] : nil
            }
            let layer = solver.values[index]
            guard let upper = neighbors.min(), let lower = neighbors.max(), upper < layer, layer < lower else {
                continue
            }
            solver.values[index] = upper + (lower - upper) / 2
        }
    }

    /// Reads the leaves' layers, and closes each group tightly round its members.
    private mutating func readLayers() {
        tops = problem.nodes.indices.map { problem.nodes[$0].isGroup ? .max : solver.values[topVariables[$0]] }
        bottoms = problem.nodes.indices.map { problem.nodes[$0].isGroup ? .min : tops[$0] }
        var entering = [Int: [Int]]()
        var leaving = [Int: [Int]]()
        for edge in problem.edges {
            if problem.isAncestor(edge.source.node, of: edge.target.node) {
                entering[edge.source.node, default: []].append(edge.target.node)
            }
            if problem.isAncestor(edge.target.node, of: edge.source.node) {
                leaving[edge.target.node, default: []].append(edge.source.node)
            }
        }
        let isLone = problem.nodes.indices.map(isLoneMember)
        // Lone members follow the others, unless a group has no others.
        for node in problem.nodes.indices.reversed() {
            if tops[node] == .max {
                tops[node] = solver.values[topVariables[node]]
                bottoms[node] = solver.values[topVariables[node]]
            }
            for member in entering[node] ?? [] { tops[node] = min(tops[node], tops[member] - 1) }
            for member in leaving[node] ?? [] { bottoms[node] = max(bottoms[node], bottoms[member] + 1) }
            guard let parent = problem.nodes[node].parent, !isLone[node] else { continue }
            tops[parent] = min(tops[parent], tops[node])
            bottoms[parent] = max(bottoms[parent], bottoms[node])
        }
        let first = tops.indices.filter { !isLone[$0] }.map { tops[$0] }.min() ?? 0
        let last = bottoms.indices.filter { !isLone[$0] }.map { bottoms[$0] }.max() ?? 0
        (tops, bottoms) =
            setting.isFlipped
            ? (bottoms.map { last - $0 }, tops.map { last - $0 })
            : (tops.map { $0 - first }, bottoms.map { $0 - first })
    }

    private func isLoneMember(_ index: Int) -> Bool {
        let node = problem.nodes[index]
        return node.parent != nil && !node.isGroup && !isEdgeEnd[index] && node.layer == nil
            && !(setting.options.isStable && node.previous != nil)
    }

    /// Puts each member without edges into the narrowest layer of its group.
    private mutating func spreadLoneMembers() {
        guard problem.nodes.indices.contains(where: isLoneMember) else { return }
        let children = problem.children
        for group in problem.nodes.indices where children[group].contains(where: isLoneMember) {
            var widths = [Double](repeating: 0, count: min(64, bottoms[group] - tops[group] + 1))
            for child in children[group] where !isLoneMember(child) {
                let width = problem.nodes[child].size.width * Double(1 + children.size(of: child))
                for layer in widths.indices where (tops[child]...bottoms[child]).contains(tops[group] + layer) {
                    widths[layer] += width
                }
            }
            for child in children[group] where isLoneMember(child) {
                let layer = widths.indices.min { widths[$0] < widths[$1] } ?? 0
                widths[layer] += problem.nodes[child].size.width
                (tops[child], bottoms[child]) = (tops[group] + layer, tops[group] + layer)
            }
        }
    }
}

extension EdgeConstraint {
    /// Whether it asks for nothing about the edge's layers.
    var isOrdinary: Bool { minLength == 1 && weight == 1 && constrains }
}

extension Problem.Connector {
    /// The weight, within what the solver's whole numbers can hold.
    var layoutWeight: Double { constraint.weight.isNaN ? 1 : constraint.weight.clamped(0, 1000) }
}
