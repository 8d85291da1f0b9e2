import FlowModel

@testable import FlowLayout

/// The laws that every layout and the router keep.
struct Invariants {
    let graph: LayoutGraph
    let layout: LayoutGraph.Layout
    /// A force layout without routing may run its edges over nodes and labels.
    var allowsEdgesThrough = false
    /// A force layout draws straight lines, whatever the edges' own types.
    var checksTypes = true

    private let lines: [[XYPosition]]
    private let groups: Set<String>

    init(_ graph: LayoutGraph, _ layout: LayoutGraph.Layout) {
        self.graph = graph
        self.layout = layout
        lines = layout.routes.map { $0.path.flattened() }
        groups = Set(graph.nodes.compactMap(\.parentId))
    }

    var faults: [String] { nodeFaults + edgeFaults + labelFaults + trackFaults + layout.warnings.map(\.message) }

    /// The points where two edges cross.
    var crossings: Int {
        let pieces = lines.enumerated().flatMap { edge, line in zip(line, line.dropFirst()).map { (edge, $0, $1) } }
        return pieces.reduce(0) { total, first in
            total
                + pieces.count { second in
                    let (a, b, c, d) = (first.1, first.2, second.1, second.2)
                    return first.0 < second.0 && ((b - a).cross(c - a) > 0) != ((b - a).cross(d - a) > 0)
                        && ((d - c).cross(a - c) > 0) != ((d - c).cross(b - c) > 0)
                }
        }
    }

    private func frame(_ id: String) -> FlowRect { layout.frames[id] ?? .zero }

    private func lineage(_ id: String) -> [String] {
        Array(sequence(first: id) { id in graph.nodes.first { $0.id == id }?.parentId })
    }

    private var titles: [(id: String, box: FlowRect)] {
        graph.nodes.filter { groups.contains($0.id) }.compactMap { node in
            node.metrics.titleSize.map {
                (node.id, FlowRect(origin: frame(node.id).origin + GroupInsets.titleOrigin, size: $0))
            }
        }
    }

    var nodeFaults: [String] {
        var faults: [String] = []
        for node in graph.nodes {
            let inner = frame(node.id).expanded(by: -0.1)
            if !groups.contains(node.id), frame(node.id).size != node.metrics.size {
                faults.append("\(node.id) changed size")
            }
            if let parent = node.parentId, !frame(parent).contains(inner) {
                faults.append("\(node.id) sticks out of \(parent)")
            }
            for other in graph.nodes where other.id < node.id && frame(other.id).intersects(inner) {
                if !lineage(node.id).contains(other.id), !lineage(other.id).contains(node.id) {
                    faults.append("\(node.id) overlaps \(other.id)")
                }
            }
            for title in titles where !lineage(title.id).contains(node.id) && title.box.intersects(inner) {
                faults.append("\(node.id) covers the title of \(title.id)")
            }
        }
        return faults + titles.filter { !frame($0.id).contains($0.box) }.map { "the title of \($0.id) sticks out" }
    }

    private var edgeFaults: [String] {
        var faults: [String] = []
        for (index, link) in graph.links.enumerated() {
            let (ends, line) = (link.connection, lines[index])
            for (id, tip) in [(ends.source, line[0]), (ends.target, line[line.count - 1])] {
                let own = graph.nodes.first { $0.id == id }?.metrics.shape ?? .rounded
                let shapes: [NodeShape] = groups.contains(id) ? [.rectangle, .rounded] : [own]
                if shapes.allSatisfy({ $0.outline(in: frame(id)).flattened().polylineDistance(to: tip) > 1.5 }) {
                    faults.append("edge \(index) ends off the outline of \(id)")
                }
            }
            if checksTypes, link.type == .step,
                zip(line, line.dropFirst()).contains(where: { abs($0.x - $1.x) > 0.02 && abs($0.y - $1.y) > 0.02 })
            {
                faults.append("edge \(index) is not orthogonal")
            }
            guard !allowsEdgesThrough else { continue }
            for node in graph.nodes
            where !groups.contains(node.id) && line.polylineMeets(frame(node.id).expanded(by: -2)) {
                let isEnd = node.id == ends.source || node.id == ends.target
                // A line that ends on a rounded corner is 2.3 pixels inside the frame.
                let passesCorner = node.metrics.shape == .rounded && line.polylineMeets(frame(node.id).expanded(by: -3))
                if !isEnd || node.metrics.shape == .rectangle || passesCorner {
                    faults.append("edge \(index) passes through \(node.id)")
                }
            }
            faults += titles.filter { line.polylineMeets($0.box.expanded(by: -1)) }.map {
                "edge \(index) runs over the title of \($0.id)"
            }
        }
        return faults
    }

    private var labelFaults: [String] {
        var faults: [String] = []
        var placed: [FlowRect] = []
        for (index, link) in graph.links.enumerated() {
            guard let size = link.labelSize else { continue }
            guard let center = layout.routes[index].label else { return ["label \(index) has no place"] }
            let box = FlowRect(center: center, size: size).expanded(by: -0.5)
            faults += graph.nodes.filter { !groups.contains($0.id) && frame($0.id).intersects(box) }.map {
                "label \(index) covers \($0.id)"
            }
            if (placed + titles.map(\.box)).contains(where: box.intersects) {
                faults.append("label \(index) covers other text")
            }
            placed.append(box)
            guard !allowsEdgesThrough else { continue }
            faults += lines.indices.filter { $0 != index && lines[$0].polylineMeets(box) }.map {
                "label \(index) covers edge \($0)"
            }
        }
        return faults
    }

    /// Twins that cannot be told apart, and strangers on one track.
    private var trackFaults: [String] {
        let ends = graph.links.map { Set([$0.connection.source, $0.connection.target]) }
        func runs(_ edge: Int) -> [FlowRect] {
            zip(lines[edge], lines[edge].dropFirst()).map(FlowRect.init(spanning:_:)).filter {
                min($0.width, $0.height) < 0.02
            }
        }
        func follows(_ a: Int, _ b: Int) -> Bool { lines[a].allSatisfy { lines[b].polylineDistance(to: $0) < 2 } }
        return lines.indices.flatMap { a in
            (0..<a).compactMap { b in
                if ends[a] == ends[b], follows(a, b), follows(b, a) { return "edges \(b) and \(a) coincide" }
                guard ends[a].isDisjoint(with: ends[b]) else { return nil }
                let others = runs(b)
                let shares = runs(a).contains { first in
                    others.contains { second in
                        let across = min(first.maxX, second.maxX) - max(first.x, second.x)
                        let down = min(first.maxY, second.maxY) - max(first.y, second.y)
                        return max(across, down) > 8 && min(across, down) > -1
                    }
                }
                return shares ? "edges \(b) and \(a) share a track" : nil
            }
        }
    }
}
