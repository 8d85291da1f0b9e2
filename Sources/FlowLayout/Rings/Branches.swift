import FlowModel

/// Sets the circles of a tree of blocks from the leaves in, each fan of them in the half plane outside its node.
///
/// Each node has axes of its own, with the origin at its middle and x pointing away from the circle that it is on.
struct Branches {
    /// A circle as its first node sees it, with the circle's middle ahead.
    private struct Circle {
        var nodes: [Int]
        var radius: Double
        /// How far the circle's first place is ahead of the node that should have it.
        var standoff: Double = 0
        var heading: XYPosition = XYPosition(x: 1, y: 0)
        /// The number of nodes on it and beyond it.
        var weight: Int = 0

        /// The direction of a place from the circle's middle.
        func outward(_ place: Int) -> XYPosition { XYPosition(turns: 0.5 + Double(place) / Double(nodes.count)) }

        func center(of place: Int) -> XYPosition { XYPosition(x: standoff + radius, y: 0) + outward(place) * radius }
    }

    /// The factor by which circles grow, and edges lengthen, until their branches fit.
    private static let growth: Double = 1.12
    /// A circle that would have to grow more than this moves away from its first node instead.
    private static let mostSwelling: Double = 2.5
    /// The angle that a branch would like for itself, if there is room.
    private static let easyAngle: Double = 0.14

    private let radii: [Double]
    /// The room that the lines and labels at each node need.
    private let lines: [Double]
    private var circles: [Circle]
    private let hanging: Buckets
    /// Each node with all that hangs from it.
    private var hulls: [Hull]
    private var weights: [Int]

    /// Each of `blocks` lists its nodes clockwise from the one that it hangs from, and follows those that hang from it.
    init(_ blocks: [[Int]], radii: [Double], lines: [Double]) {
        self.radii = radii
        self.lines = lines
        circles = blocks.map { Circle(nodes: $0, radius: 0) }
        hanging = Buckets(count: radii.count, keys: blocks.map { $0[0] })
        hulls = radii.map { Hull(radius: $0) }
        weights = radii.map { _ in 1 }
        for (index, nodes) in blocks.enumerated() {
            for node in nodes.dropFirst() { spreadFan(of: node, over: 0.5) }
            circles[index].radius = radius(of: nodes, from: 1)
            circles[index].weight = nodes.dropFirst().reduce(0) { $0 + weights[$1] }
            if nodes.count > 2 { turnForward(index) }
        }
    }

    /// Every node's middle, with some nodes on a circle round the origin that starts at the top.
    consuming func centers(round central: [Int]) -> [XYPosition] {
        for node in central { spreadFan(of: node, over: central.count == 1 ? 1 : 0.5) }
        let radius = central.count == 1 ? 0 : radius(of: central)
        var centers = radii.map { _ in XYPosition.zero }
        var headings = centers
        // Two branches lie level, since pages are wide.
        let start = central.count == 1 && hanging.size(of: central[0]) <= 2 ? -0.5 : -0.25
        for (place, node) in central.enumerated() {
            headings[node] = XYPosition(turns: start + Double(place) / Double(central.count))
            centers[node] = headings[node] * radius
        }
        for circle in circles.reversed() {
            let heading = circle.heading.turned(by: headings[circle.nodes[0]])
            for (place, node) in circle.nodes.enumerated().dropFirst() {
                centers[node] = centers[circle.nodes[0]] + circle.center(of: place).turned(by: heading)
                headings[node] = circle.outward(place).turned(by: heading)
            }
        }
        return centers
    }

    /// The least radius at which nodes have room round a circle, and the fans of those from a place on keep apart.
    func radius(of nodes: [Int], from first: Int = 0) -> Double {
        let line = nodes.count == 2 ? lines[nodes[1]] : nodes.lazy.map { lines[$0] }.max() ?? 0
        let discs = nodes.count == 2 ? radii[nodes[0]] + radii[nodes[1]] : 2 * (nodes.lazy.map { radii[$0] }.max() ?? 0)
        var radius = (discs + line) / (2 * XYPosition(turns: 0.5 / Double(nodes.count)).y)
        let fans = nodes.indices.dropFirst(first).filter { hanging.size(of: nodes[$0]) > 0 }
        func keepApart() -> Bool {
            let views = fans.map { hulls[nodes[$0]].corners.lazy.map { $0 + XYPosition(x: radius, y: 0) }.view }
            return fans.indices.allSatisfy { fan in
                let next = (fan + 1) % fans.count
                let places = (fans[next] - fans[fan] + nodes.count) % nodes.count
                return views[fan].upperBound - views[next].lowerBound <= Double(places) / Double(nodes.count)
            }
        }
        while fans.count > 1, radius < Limits.coordinate, !keepApart() { radius *= Self.growth }
        return radius
    }

    /// The corners of all that is on a circle and beyond it, but for its first node.
    private func corners(of circle: Circle) -> [XYPosition] {
        circle.nodes.indices.dropFirst().flatMap { place in
            let center = circle.center(of: place)
            let outward = circle.outward(place)
            return hulls[circle.nodes[place]].corners.map { center + $0.turned(by: outward) }
        }
    }

    /// Runs a circle the other way round if its branches would else curl back.
    private mutating func turnForward(_ index: Int) {
        func curl(_ circle: Circle) -> Double {
            let view = corners(of: circle).view
            return max(-view.lowerBound, view.upperBound)
        }
        var mirrored = circles[index]
        mirrored.nodes[1...].reverse()
        let clockwise = curl(circles[index])
        if clockwise > 0.2, curl(mirrored) < clockwise - 0.02 { circles[index] = mirrored }
    }

    /// Gives the circles that hang from a node their directions within an angle, and the distances at which they fit.
    private mutating func spreadFan(of node: Int, over angle: Double) {
        var fan = Array(hanging[node])
        guard !fan.isEmpty else { return }
        weights[node] += fan.reduce(0) { $0 + circles[$1].weight }
        // A trunk goes straight on, or a long one would wind itself up.
        var trunk = angle < 1 ? fan.firstIndex { 3 * circles[$0].weight > 2 * weights[node] } : nil
        if let place = trunk {
            let block = fan.remove(at: place)
            trunk = (fan.count + weights[node] % 2) / 2
            fan.insert(block, at: trunk ?? 0)
        }
        let radii = fan.map { circles[$0].radius }
        var stretch = 1.0
        var outlines = fan.map { corners(of: circles[$0]) }
        var turns = Self.directions(for: outlines.map(\.view), within: angle, trunk: trunk)
        while turns == nil, stretch < Limits.coordinate {
            stretch *= Self.growth
            for (block, radius) in zip(fan, radii) {
                circles[block].radius = radius * min(stretch, Self.mostSwelling)
                circles[block].standoff = 2 * (radius * stretch - circles[block].radius)
            }
            outlines = fan.map { corners(of: circles[$0]) }
            turns = Self.directions(for: outlines.map(\.view), within: angle, trunk: trunk)
        }
        var all = hulls[node].corners
        for (place, turn) in (turns ?? []).enumerated() {
            let heading = XYPosition(turns: turn)
            circles[fan[place]].heading = heading
            all += outlines[place].map { $0.turned(by: heading) }
        }
        hulls[node] = Hull(of: all)
    }

    /// The directions at which branches that are seen under some angles stand side by side; nil if they do not fit.
    private static func directions(for views: [ClosedRange<Double>], within angle: Double, trunk: Int?) -> [Double]? {
        let needed = views.reduce(0) { $0 + $1.width }
        guard needed <= angle, views.allSatisfy({ $0.width <= 0.5 }) else { return nil }
        func spread(spacing: Double) -> [Double] {
            var turns = [0.0]
            for (view, next) in zip(views, views.dropFirst()) {
                turns.append(turns[turns.count - 1] + view.upperBound + spacing - next.lowerBound)
            }
            return turns
        }
        let count = Double(views.count)
        let spare = (angle - needed) / count
        guard angle < 1 else { return spread(spacing: spare) }
        for spacing in [(easyAngle - needed / count).clamped(0, spare), 0] {
            let turns = spread(spacing: spacing)
            let low = views[0].lowerBound
            let high = turns[turns.count - 1] + views[views.count - 1].upperBound
            let middle =
                trunk.map { turns[$0] } ?? (turns[turns.count - 1] / 2).clamped(high - angle / 2, low + angle / 2)
            if high - middle <= angle / 2 + 1e-9, middle - low <= angle / 2 + 1e-9 { return turns.map { $0 - middle } }
        }
        return nil
    }
}
