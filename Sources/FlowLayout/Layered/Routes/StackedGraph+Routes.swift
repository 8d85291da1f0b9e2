import FlowModel

extension StackedGraph {
    /// The straight runs that edges keep at the two ends of the gap below a row.
    private typealias Stubs = BothEnds<Double>

    /// The route of every edge, from frame or outline to frame or outline. None passes through a node or a label.
    func routes() -> [EdgeRoute] {
        let stubs = stubs()
        let isFree = FreeRoutes.freeEdges(of: graph)
        var courses = chains.indices.map { edge -> Course? in
            guard chains[edge].isVertical, !isFree[edge], !problem.edges[edge].style.isOrthogonal else { return nil }
            return course(along: chains[edge].segments, stubs: stubs)
        }
        if setting.options.effort != .fast, courses.contains(where: { $0 != nil }), Smoothing.isAffordable(for: graph) {
            var smoothing = Smoothing(self, courses: courses)
            smoothing.run()
            courses = smoothing.courses
        }
        let free =
            isFree.contains(true)
            ? FreeRoutes(self, isFree: isFree, courses: courses).routes() : isFree.map { _ in nil }
        var routes = chains.indices.map { free[$0] ?? EdgeRoute(path: path(of: $0, course: courses[$0], stubs: stubs)) }
        for (vertex, x) in zip(vertices, xs) where vertex.kind == .label || vertex.kind == .arch {
            guard problem.edges[vertex.owner].label != nil, !isFree[vertex.owner] else { continue }
            let path = routes[vertex.owner].path
            routes[vertex.owner].label =
                chains[vertex.owner].isFlat
                ? path.start.moved(toward: path.end, by: 0.5) : XYPosition(x: x, y: bands[vertex.top].y)
        }
        for (node, fan) in graph.loopFans {
            var middle = frames[node].point(on: fan.side)
            if problem.nodes[node].isGroup { middle.y = bands[vertices[node].top].y }
            for (edge, route) in fan.routes(at: middle) { routes[edge] = route }
        }
        for loops in graph.portLoops {
            for (edge, route) in loops.routes(round: frames[loops.node].center) { routes[edge] = route }
        }
        return routes
    }

    /// The straight runs at the top and bottom of each gap. All edges of a gap share them, so that their curves are
    /// alike and cross only where their order changes.
    private func stubs() -> [Stubs] {
        var stubs = [Stubs](repeating: Stubs(upper: 0, lower: 0), count: bands.count)
        for (edge, chain) in zip(problem.edges, chains) {
            guard let first = chain.segments.first, let last = chain.segments.last else { continue }
            let needsBoth = chain.isVertical && edge.signLength > 0
            if chain.shape == .upward || needsBoth {
                stubs[vertices[segments[first].upper.vertex].bottom].upper = LayeredMeasures.stub
            }
            if chain.shape != .upward || needsBoth {
                stubs[vertices[segments[last].upper.vertex].bottom].lower = LayeredMeasures.stub
            }
        }
        return stubs
    }

    private func path(of edge: Int, course smoothed: Course?, stubs: [Stubs]) -> FlowPath {
        let chain = chains[edge]
        let link = problem.edges[edge]
        func descent(_ range: Range<Int>) -> FlowPath {
            let start = lead(of: range.lowerBound, .upper)
            let end = lead(of: range.upperBound - 1, .lower)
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
        case .arch where chain.isFlat:
            let from = frames[link.source.node]
            let to = frames[link.target.node]
            let side: Position = from.x < to.x ? .right : .left
            let offset = chain.flatOffset ?? 0
            return FlowPath(through: [
                from.point(on: side, offset: offset), to.point(on: side.opposite, offset: offset),
            ])
        case .arch where link.isFree && chain.segments.allSatisfy { segments[$0].lower.lead.isEmpty }:
            return arch(of: edge)
        case .arch:
            let first = chain.segments.lowerBound
            var path = descent(first..<first + 1).reversed()
            let down = descent(first + 1..<first + 2)
            let y = bands[vertices[segments[first].upper.vertex].top].y
            let top = [path.end, XYPosition(x: path.end.x, y: y), XYPosition(x: down.start.x, y: y), down.start]
            path.append(FlowPath(through: top, cornerRadius: link.style.cornerRadius))
            path.append(down)
            return path
        }
    }

    /// A free edge's arch as one low curve, which rises from each node and passes through its label.
    private func arch(of edge: Int) -> FlowPath {
        let chain = chains[edge]
        let hasLabel = problem.edges[edge].label != nil
        let arch = graph.vertex(at: .upper, of: edge)
        let band = bands[vertices[arch].top]
        let rowTop = bands[vertices[arch].top + 1].top
        // It keeps below the labels of its row, and the arches that pass over it.
        let lowered = band.bottom + LayeredMeasures.archPitch * Double(tracked.archDepths[edge])
        let top = XYPosition(x: xs[arch], y: hasLabel ? band.y : lowered)
        let legs = chain.segments.map { segment in
            let foot = lead(of: segment, .lower)[0]
            let rise = LayeredMeasures.archRise
            // Beside a higher node it must first get out of the row.
            let ankle = foot.y > rowTop + 1 ? [XYPosition(x: foot.x, y: rowTop)] : []
            let besideLabel = placed.x(of: segment, .upper).clamped(min(foot.x, top.x), max(foot.x, top.x))
            let shoulder = XYPosition(x: hasLabel ? besideLabel : top.x, y: band.bottom)
            let knee = XYPosition(x: foot.x + ((shoulder.x - foot.x) / 3).clamped(-rise, rise), y: rowTop - rise)
            return [foot] + ankle + [knee] + (hasLabel ? [shoulder] : [])
        }
        return FlowPath(
            sweepingThrough: legs[0] + [top] + legs[1].reversed(),
            leeway: LayeredMeasures.bendLeeway * setting.clearance)
    }

    /// The points from where an edge ends to its port at one end of a segment.
    func lead(of segment: Int, _ end: SegmentEnd) -> [XYPosition] {
        let port = segments[segment][end]
        if let flank = placed.flanks[segment], flank.end == end {
            let start = frames[port.vertex].point(on: flank.side, offset: flank.level)
            return [start, XYPosition(x: placed.x(of: segment, end), y: start.y)]
        }
        let vertex = vertices[port.vertex]
        let y: Double =
            switch vertex.kind {
            case .node, .outerAnchor: end == .upper ? frames[vertex.owner].maxY : frames[vertex.owner].y
            case .innerAnchor: end == .upper ? frames[vertex.owner].y : frames[vertex.owner].maxY
            default: bands[vertex.top].y + max(vertex.halfHeight, 6)
            }
        return port.lead.isEmpty
            ? [XYPosition(x: placed.x(of: segment, end), y: y)] : port.lead.map { $0 + frames[port.vertex].center }
    }

    /// The corners of an orthogonal segment.
    private func corners(of index: Int) -> [XYPosition] {
        let from = placed.x(of: index, .upper)
        let to = placed.x(of: index, .lower)
        guard abs(from - to) > 0.01 else { return [] }
        let row = vertices[segments[index].upper.vertex].bottom
        let count = tracked.trackCounts[row]
        let track = tracked.tracks[index]
        let step = tracked.sidesteps[index]
        func y(_ track: Int) -> Double {
            let top = bands[row].bottom + tracked.margin(beside: row)
            let middle = (top + bands[row + 1].top - tracked.margin(beside: row + 1)) / 2
            return middle + TrackedGraph.pitch(for: count) * (Double(track) - Double(count - 1) / 2)
        }
        let sidestep =
            step == 0
            ? [] : [XYPosition(x: from, y: y(0)), XYPosition(x: from + step, y: y(0))]
        return sidestep + [
            XYPosition(x: from + step, y: y(track)), XYPosition(x: to, y: y(track)),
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
        func top(of row: Int) -> Double { bands[row].top - (course.isStraight ? 0 : stubs[row - 1].lower) }
        func bottom(of row: Int) -> Double { bands[row].bottom + (course.isStraight ? 0 : stubs[row].upper) }
        func terminal(_ segment: Int, _ end: SegmentEnd) -> Course.Run {
            let port = segments[segment][end]
            let row = vertices[port.vertex].top
            let limit = end == .upper ? bottom(of: row) : top(of: row)
            let tip = port.lead.isEmpty ? lead(of: segment, end)[0].y : limit
            let span = end == .upper ? tip...max(tip, limit) : min(tip, limit)...tip
            let mayTilt = course.isStraight && hasNothingRound(port.vertex)
            return Course.Run(
                x: placed.x(of: segment, end), top: span.lowerBound, bottom: span.upperBound,
                kept: mayTilt ? tip...tip : span)
        }
        course.add(terminal(range.lowerBound, .upper))
        for index in range.dropLast() {
            let vertex = vertices[segments[index].lower.vertex]
            let span = top(of: vertex.top)...bottom(of: vertex.bottom)
            course.add(
                Course.Run(
                    x: placed.x(of: index, .lower), top: span.lowerBound, bottom: span.upperBound,
                    kept: vertex.kind == .label ? span : nil
                ))
        }
        course.add(terminal(range.upperBound - 1, .lower))
        return course
    }
}
