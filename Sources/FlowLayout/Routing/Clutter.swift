import FlowModel

/// What is drawn so far, so that new lines and labels can keep off it.
struct Clutter {
    /// Nodes, titles and labels. `node` is set for a node's own frame.
    private(set) var boxes: [(frame: FlowRect, node: Int?)] = []
    private var boxIndex: SpatialIndex
    private var lines: [(from: XYPosition, to: XYPosition, edge: Int)] = []
    private var lineIndex: SpatialIndex
    /// How much more line is kept. Lines matter only to labels, and thousands of nested loops are too long to index.
    private var lineAllowance: Double

    /// For each cell whose labels have had to go far, how far the last one went. The next need not search so near again.
    private var crowds: [XYPosition: Double] = [:]

    private static let leastCrowdRadius: Double = 250
    /// The share of that radius from which the next label looks, so that gaps behind the last still fill.
    private static let crowdRetreat: Double = 0.7
    private static let lineCell: Double = 64
    private static let lineCellsForAll: Int = 200_000
    private static let lineCellsForEachEdge: Int = 100
    /// A place with more pieces of line near it than this is too crowded for a label, whatever they cover.
    private static let mostLinesNearLabel: Int = 400

    init(_ problem: Problem, frames: [FlowRect], keepsLines: Bool = false) {
        let labels = problem.edges.count { $0.label != nil }
        let keepsLines = keepsLines || labels > 0
        lineAllowance =
            keepsLines
            ? Self.lineCell * Double(Self.lineCellsForAll + Self.lineCellsForEachEdge * problem.edges.count) : 0
        boxIndex = SpatialIndex(fitting: frames, others: 4 * labels)
        lineIndex = SpatialIndex(cellSize: Self.lineCell, capacity: keepsLines ? 8 * problem.edges.count : 0)
        for (index, node) in problem.nodes.enumerated() {
            if !node.isGroup { add(frames[index], node: index) }
            if let title = node.titleBox(in: frames[index]) { add(title) }
        }
    }

    mutating func add(_ box: FlowRect, node: Int? = nil) {
        boxIndex.insert(boxes.count, in: box.expanded(by: 16))
        boxes.append((box, node))
    }

    mutating func add(_ path: FlowPath, edge: Int) {
        guard lineAllowance > 0 else { return }
        let points = path.flattened()
        lineAllowance -= points.polylineLength
        for (from, to) in zip(points, points.dropFirst()) {
            lineIndex.insert(lines.count, from: from, to: to)
            lines.append((from, to, edge))
        }
    }

    /// Whether a polyline keeps `margin` (at most 16) from every box. It may touch the nodes `ends`, but not enter them.
    func isClear(_ points: [XYPosition], margin: Double, ends: (Int, Int), mayEnterEnds: Bool = false) -> Bool {
        !zip(points, points.dropFirst()).contains { from, to in
            boxIndex.contains(along: from, to) { index in
                let isEnd = boxes[index].node == ends.0 || boxes[index].node == ends.1
                return !(isEnd && mayEnterEnds)
                    && boxes[index].frame.expanded(by: isEnd ? -0.5 : margin).clip(from: from, to: to) != nil
            }
        }
    }

    /// Whether a label of an edge would keep `margin` from every node, and cover no other label or line.
    func isFree(_ box: FlowRect, for edge: Int, margin: Double, avoidsLines: Bool = true) -> Bool {
        let padded = box.expanded(by: 2)
        if boxIndex.contains(
            near: box, where: { boxes[$0].frame.expanded(by: boxes[$0].node == nil ? 2 : margin).intersects(box) })
        {
            return false
        }
        guard avoidsLines else { return true }
        var seen = 0
        return !lineIndex.contains(near: padded) {
            seen += 1
            return seen > Self.mostLinesNearLabel
                || (lines[$0].edge != edge && padded.clip(from: lines[$0].from, to: lines[$0].to) != nil)
        }
    }

    /// The middle of a place for an edge's label: on the line near its middle, else beside it, else close by.
    mutating func place(label size: FlowSize, on path: FlowPath, edge: Int) -> XYPosition {
        let points = path.flattened()
        let length = points.polylineLength
        let steps = Int((length / 16).clamped(2, 24))
        // From the middle outwards, to either side in turn.
        let shifts: [Int] = [0] + (1..<steps).flatMap { [-$0, $0] }
        let stations = shifts.map { points.station(at: length * Double(steps + $0) / Double(2 * steps)) }
        let onLine = stations.map { FlowRect(center: $0.point, size: size) }
        let beside = stations.flatMap { point, direction -> [FlowRect] in
            let normal = direction.perpendicular
            let reach = abs(normal.x) * size.width / 2 + abs(normal.y) * size.height / 2 + 2
            return [1.0, -1].map { FlowRect(center: point + normal * (reach * $0), size: size) }
        }
        // The wider margin leaves room for arrowheads, and for edges that are yet to leave a node.
        let near =
            (onLine + beside).first { isFree($0, for: edge, margin: 14) }
            ?? (onLine + beside).first {
                isFree($0, for: edge, margin: 2)
            }
        return (near ?? freePlace(round: onLine[0], for: edge)).center
    }

    private mutating func freePlace(round box: FlowRect, for edge: Int) -> FlowRect {
        let cell = XYPosition(x: (box.center.x / Self.lineCell).rounded(), y: (box.center.y / Self.lineCell).rounded())
        if crowds[cell] == nil,
            let place = FreeSpace.search(from: box, step: 4, tries: 400, where: { isFree($0, for: edge, margin: 2) })
        {
            return place
        }
        let place =
            FreeSpace.search(from: box, step: 4, nearest: Self.crowdRetreat * crowds[cell, default: 0]) {
                isFree($0, for: edge, margin: 2, avoidsLines: false)
            } ?? box
        let radius = place.center.distance(to: box.center)
        if radius > Self.leastCrowdRadius { crowds[cell] = radius }
        return place
    }
}

extension Drawing {
    /// Moves the label of every edge but a loop to a free place near its line.
    mutating func placeLabels(of problem: Problem) {
        let labelled = problem.edges.indices.filter { problem.edges[$0].label != nil }
        guard !labelled.isEmpty else { return }
        var clutter = Clutter(problem, frames: frames)
        for edge in routes.indices { clutter.add(routes[edge].path, edge: edge) }
        for edge in labelled.sorted(by: { problem.edges[$0].isLoop && !problem.edges[$1].isLoop }) {
            guard let size = problem.edges[edge].label else { continue }
            let center =
                (problem.edges[edge].isLoop ? routes[edge].label : nil)
                ?? clutter.place(label: size, on: routes[edge].path, edge: edge)
            routes[edge].label = center
            clutter.add(FlowRect(center: center, size: size))
        }
    }
}
