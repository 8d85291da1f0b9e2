import FlowModel

extension LayeredGraph {
    /// The straight runs that edges keep at the two ends of the gap below a row.
    private struct Stubs {
        var upper: Double = 0
        var lower: Double = 0
    }

    /// The route of every edge. Within a row an edge keeps to its own lane, so it cannot pass through a node.
    func routes(order: VertexOrder) -> [EdgeRoute] {
        let stubs = stubs()
        var courses = chains.indices.map { edge -> Course? in
            guard chains[edge].shape == .downward || chains[edge].shape == .upward,
                !problem.edges[edge].style.isOrthogonal
            else { return nil }
            return course(along: chains[edge].segments, stubs: stubs)
        }
        if setting.options.effort != .fast, courses.contains(where: { $0 != nil }), Smoothing.isAffordable(for: self) {
            var smoothing = Smoothing(self, order: order, courses: courses)
            smoothing.run()
            courses = smoothing.courses
        }
        var routes = chains.indices.map { edge in EdgeRoute(path: path(of: edge, course: courses[edge], stubs: stubs)) }
        for vertex in vertices
        where (vertex.kind == .label || vertex.kind == .arch) && problem.edges[vertex.owner].label != nil {
            routes[vertex.owner].label = XYPosition(x: vertex.x, y: rows[vertex.top].y)
        }
        for (node, fan) in loopFans {
            let middle = XYPosition(x: frames[node].point(on: fan.side).x, y: rows[vertices[node].top].y)
            for (edge, route) in fan.routes(at: middle) { routes[edge] = route }
        }
        for loops in portLoops {
            for (edge, route) in loops.routes(round: frames[loops.node].center) { routes[edge] = route }
        }
        return routes
    }

    /// The straight runs at the top and bottom of each gap. All edges of a gap share them, so that their curves are
    /// alike and cross only where their order changes.
    private func stubs() -> [Stubs] {
        var stubs = [Stubs](repeating: Stubs(), count: rows.count)
        for chain in chains {
            guard let first = chain.segments.first, let last = chain.segments.last else { continue }
            if chain.shape == .upward {
                stubs[vertices[segments[first].upper.vertex].bottom].upper = LayeredSetting.stub
            } else {
                stubs[vertices[segments[last].upper.vertex].bottom].lower = LayeredSetting.stub
            }
        }
        return stubs
    }

    private func path(of edge: Int, course smoothed: Course?, stubs: [Stubs]) -> FlowPath {
        let (chain, link) = (chains[edge], problem.edges[edge])
        func descent(_ range: Range<Int>) -> FlowPath {
            let (start, end) = (
                lead(of: segments[range.lowerBound].upper, end: 0),
                lead(of: segments[range.upperBound - 1].lower, end: 1)
            )
            if link.style.isOrthogonal {
                return FlowPath(
                    through: (start + range.flatMap(corners) + end.reversed()).corners,
                    cornerRadius: link.style.cornerRadius)
            }
            let middle = (smoothed ?? course(along: range, stubs: stubs)).path
            guard start.count > 1 || end.count > 1 else { return middle }
            var path = FlowPath(
                through: start.count > 1 ? start + [middle.start] : start, cornerRadius: link.style.cornerRadius)
            path.append(middle)
            path.append(
                FlowPath(
                    through: end.count > 1 ? [middle.end] + end.reversed() : end, cornerRadius: link.style.cornerRadius)
            )
            return path
        }
        switch chain.shape {
        case .downward:
            return descent(chain.segments)
        case .upward:
            return descent(chain.segments).reversed()
        case .loop:
            return FlowPath(start: .zero)
        case .flat:
            let (from, to) = (frames[link.source.node], frames[link.target.node])
            let side: Position = from.x < to.x ? .right : .left
            return FlowPath(through: [from.point(on: side), to.point(on: side.opposite)])
        case .arch:
            let first = chain.segments.lowerBound
            var path = descent(first..<first + 1).reversed()
            let down = descent(first + 1..<first + 2)
            let y = rows[vertices[segments[first].upper.vertex].top].y
            let top = [path.end, XYPosition(x: path.end.x, y: y), XYPosition(x: down.start.x, y: y), down.start]
            path.append(FlowPath(through: top, cornerRadius: link.style.cornerRadius))
            path.append(down)
            return path
        }
    }

    /// The points from where an edge ends to its port, which is the upper (0) or the lower (1) end of a segment.
    private func lead(of port: Port, end: Int) -> [XYPosition] {
        let vertex = vertices[port.vertex]
        let y: Double =
            switch vertex.kind {
            case .node, .outerAnchor: end == 0 ? frames[vertex.owner].maxY : frames[vertex.owner].y
            case .innerAnchor: end == 0 ? frames[vertex.owner].y : frames[vertex.owner].maxY
            default: rows[vertex.top].y + max(vertex.halfHeight, 6)
            }
        return port.lead.isEmpty
            ? [XYPosition(x: x(of: port), y: y)] : port.lead.map { $0 + frames[port.vertex].center }
    }

    /// The corners of an orthogonal segment.
    private func corners(of index: Int) -> [XYPosition] {
        let segment = segments[index]
        let (from, to) = (x(of: segment.upper), x(of: segment.lower))
        guard abs(from - to) > 0.01 else { return [] }
        let row = vertices[segment.upper.vertex].bottom
        func y(_ track: Int) -> Double {
            let middle = (rows[row].bottom + rows[row + 1].top) / 2
            return middle + Self.trackPitch(for: rows[row].tracks) * (Double(track) - Double(rows[row].tracks - 1) / 2)
        }
        let sidestep =
            segment.sidestep == 0
            ? [] : [XYPosition(x: from, y: y(0)), XYPosition(x: from + segment.sidestep, y: y(0))]
        return sidestep + [
            XYPosition(x: from + segment.sidestep, y: y(segment.track)), XYPosition(x: to, y: y(segment.track)),
        ]
    }

    /// Whether a node has no loops or wrapping edges beside it, and no title above it.
    private func hasNothingRound(_ index: Int) -> Bool {
        let vertex = vertices[index]
        return vertex.kind == .node && vertex.left + vertex.right == problem.nodes[index].size.width
            && !problem.nodes[index].isGate
            && vertex.group.map { vertices[$0].top < vertex.top } ?? true
    }

    private func course(along range: Range<Int>, stubs: [Stubs]) -> Course {
        var course = Course(isStraight: problem.edges[segments[range.lowerBound].edge].style == .straight)
        func top(of row: Int) -> Double { rows[row].top - (course.isStraight ? 0 : stubs[row - 1].lower) }
        func bottom(of row: Int) -> Double { rows[row].bottom + (course.isStraight ? 0 : stubs[row].upper) }
        func terminal(_ port: Port, end: Int) -> Course.Run {
            let row = vertices[port.vertex].top
            let limit = end == 0 ? bottom(of: row) : top(of: row)
            let tip = port.lead.isEmpty ? lead(of: port, end: end)[0].y : limit
            let span = end == 0 ? tip...max(tip, limit) : min(tip, limit)...tip
            let mayTilt = course.isStraight && hasNothingRound(port.vertex)
            return Course.Run(
                x: x(of: port), top: span.lowerBound, bottom: span.upperBound, kept: mayTilt ? tip...tip : span)
        }
        course.add(terminal(segments[range.lowerBound].upper, end: 0))
        for index in range.dropLast() {
            let vertex = vertices[segments[index].lower.vertex]
            let span = top(of: vertex.top)...bottom(of: vertex.bottom)
            course.add(
                Course.Run(
                    x: vertex.x, top: span.lowerBound, bottom: span.upperBound, kept: vertex.kind == .label ? span : nil
                ))
        }
        course.add(terminal(segments[range.upperBound - 1].lower, end: 1))
        return course
    }
}
