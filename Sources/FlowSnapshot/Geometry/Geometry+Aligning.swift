import FlowLayout
import FlowModel
import FlowRender

extension Geometry {
    /// This drawing with all that it shares with a later one where that has it, and the rest fitted in between.
    func aligned(with later: Geometry) -> Geometry {
        let places = Dictionary(later.nodes.map { ($0.id, $0.frame) }) { first, _ in first }
        let lines = Matching(edgesOf: self, later).pairs.filter { $0.old.wiring == $0.new.wiring }
        let laterLines = Dictionary(lines.map { ($0.old.id, $0.new) }) { first, _ in first }
        let gone = edges.filter { laterLines[$0.id] == nil }
        guard let layout = layout(of: gone, among: later, places: places) else { return self }

        var aligned = self
        let groups = Set(nodes.compactMap(\.parentId))
        var contents: [String: FlowRect] = [:]
        for (index, box) in nodes.enumerated().reversed() {
            var frame = FlowRect(
                center: (places[box.id] ?? layout.frames[box.id] ?? box.frame).center, size: box.frame.size)
            if groups.contains(box.id) {
                frame = places[box.id] ?? contents[box.id]?.expanded(by: GroupInsets.padding) ?? frame
            }
            aligned.nodes[index].move(to: frame)
            if let parent = box.parentId { contents[parent] = contents[parent]?.union(frame) ?? frame }
        }
        let routes = Dictionary(zip(gone.map(\.id), layout.routes)) { first, _ in first }
        for (index, line) in edges.enumerated() {
            if let twin = laterLines[line.id] {
                aligned.edges[index].follow(twin)
            } else if let route = routes[line.id] {
                aligned.edges[index].follow(route)
            }
        }
        return aligned
    }

    /// Places for the nodes that a later drawing lacks, and routes for some edges. Nil if the drawings are no graphs.
    private func layout(of lines: [Line], among later: Geometry, places: [String: FlowRect]) -> LayoutGraph.Layout? {
        let groups = Set((nodes + later.nodes).compactMap(\.parentId))
        // A group would be in the way of its own members, so it counts as a point.
        func node(_ box: Box) -> LayoutGraph.Node {
            let size = groups.contains(box.id) ? .zero : box.frame.size
            let position = places[box.id]?.origin
            return LayoutGraph.Node(
                id: box.id, size: size, shape: box.shape, position: position, pinned: position != nil)
        }
        let removed = nodes.filter { places[$0.id] == nil }
        let links = (lines + later.edges).map {
            LayoutGraph.Link(source: $0.source, target: $0.target, labelSize: $0.label?.frame.size)
        }
        var options = LayoutOptions(effort: .fast)
        options.newNodes = removed.map(\.id)
        return try? LayoutGraph(nodes: (later.nodes + removed).map(node), links: links).laidOut(options)
    }
}

extension Geometry.Box {
    fileprivate mutating func move(to place: FlowRect) {
        let shift = place.origin - frame.origin
        frame = place
        common.label?.move(by: shift)
        outsideLabel?.move(by: shift)
        for index in ports.indices { ports[index].point = ports[index].point + shift }
    }
}

extension Geometry.Line {
    fileprivate mutating func follow(_ twin: Geometry.Line) {
        follow(EdgeRoute(path: twin.path, label: twin.label?.frame.center))
        startLabel?.center(on: twin.startLabel?.frame.center)
        endLabel?.center(on: twin.endLabel?.frame.center)
    }

    fileprivate mutating func follow(_ route: EdgeRoute) {
        let line = route.path.flattened()
        startLabel?.move(by: route.path.start - path.start)
        endLabel?.move(by: route.path.end - path.end)
        common.label?.center(on: route.label ?? line.station(at: line.polylineLength / 2).point)
        path = route.path
    }
}

extension Geometry.Label {
    fileprivate mutating func move(by shift: XYPosition) { frame = frame.offset(by: shift) }

    fileprivate mutating func center(on point: XYPosition?) { move(by: (point ?? frame.center) - frame.center) }
}
