import FlowModel

extension DOTTranslator {
    /// Applies `pos`, which is a node's middle with y pointing up.
    mutating func placeNodes() throws {
        if engine.keepsPositions, let lost = graph.nodes.first(where: { $0.attributes.text(.pos) == nil }) {
            throw source.error(
                "node \(lost.name.quoted) has no position, which \(engine.rawValue) and -n need", at: lost.offset)
        }
        guard graph.nodes.contains(where: { $0.attributes[.pos] != nil }) else { return }
        diagram.document.hasDirectLines = engine.keepsPositions
        var centers: [XYPosition?] = []
        for node in graph.nodes {
            let numbers = try coordinates(.pos, in: node.attributes, count: 2)
            centers.append(numbers.map { XYPosition(x: $0[0], y: -$0[1]) })
        }
        // A layout writes points and a bounding box; people write inches, as neato reads them.
        let reach = centers.compactMap { $0.map { max(abs($0.x), abs($0.y)) } }.max() ?? 0
        let scale =
            engine.keepsPositions
            ? 1 : settings.positionUnit ?? (root[.bb] == nil && reach < 36 ? Self.pointsPerInch : 1)

        var frames = [FlowRect?](repeating: nil, count: diagram.document.nodes.count)
        for (index, center) in centers.enumerated() {
            guard let center else { continue }
            let attributes = graph.nodes[index].attributes
            let node = groupCount + index
            frames[node] = FlowRect(center: center * scale, size: roughSize(of: diagram.document.nodes[node]))
            diagram.document.nodes[node].origin = .center
            diagram.document.nodes[node].pinned =
                (attributes.text(.pos)?.last == "!" || attributes.flag(.pin) == true)
                && (!settings.pinsOnlyForForce || engine.algorithm == .force)
        }
        try fitGroups(&frames)
        for index in frames.indices {
            guard let frame = frames[index] else { continue }
            let corner = parents[index].flatMap { frames[$0]?.origin } ?? .zero
            diagram.document.nodes[index].position =
                ((index < groupCount ? frame.origin : frame.center) - corner).roundedToHundredths
            guard index < groupCount else { continue }
            diagram.document.nodes[index].width = frame.width.roundedToHundredths
            diagram.document.nodes[index].height = frame.height.roundedToHundredths
        }
    }

    /// An edge's `pos`: the tips of its heads, and then the points of a spline.
    mutating func route(of attributes: DOTAttributes) throws -> EdgeRoute? {
        guard let words = attributes.text(.pos)?.prefix(while: { $0 != ";" }).split(whereSeparator: \.isWhitespace)
        else { return nil }
        func point(_ word: Substring) -> XYPosition? {
            let numbers = word.split(separator: ",").compactMap { Double($0) }.filter(Limits.allows)
            return numbers.count == 2 ? XYPosition(x: numbers[0], y: -numbers[1]) : nil
        }
        let start = words.first { $0.first == "s" }.flatMap(point)
        let end = words.first { $0.first == "e" }.flatMap(point)
        let points = words.filter { $0.first != "s" && $0.first != "e" }.compactMap(point)
        guard points.count % 3 == 1 else {
            warnOfValue(.pos, in: attributes, "is ignored: expected the points of a spline")
            return nil
        }
        let curves = stride(from: 1, to: points.count, by: 3).map {
            FlowPath.Segment.cubic(control1: points[$0], control2: points[$0 + 1], to: points[$0 + 2])
        }
        let path = FlowPath(
            start: start ?? points[0],
            segments: (start == nil ? [] : [.line(to: points[0])]) + curves + (end.map { [.line(to: $0)] } ?? []))
        return EdgeRoute(path: path, label: attributes.text(.lp).flatMap { point($0[...]) })
    }

    /// Gives each cluster its `bb`, or else a frame round its members with room for a title.
    private mutating func fitGroups(_ frames: inout [FlowRect?]) throws {
        for index in frames.indices.reversed() {
            guard let frame = frames[index], let parent = parents[index] else { continue }
            let padded = FlowRect(x: frame.x - 16, y: frame.y - 36, width: frame.width + 32, height: frame.height + 52)
            frames[parent] = frames[parent]?.union(padded) ?? padded
        }
        for index in graph.subgraphs.indices {
            guard let group = groupOfSubgraph[index], frames[group] != nil,
                let box = try coordinates(.bb, in: graph.subgraphs[index].attributes, count: 4)
            else { continue }
            frames[group] = FlowRect(spanning: XYPosition(x: box[0], y: -box[1]), XYPosition(x: box[2], y: -box[3]))
        }
    }

    /// Text is measured later, so this errs on the large side.
    private func roughSize(of node: Node<JSONValue>) -> FlowSize {
        let lines = (node.look?.label ?? "").split(separator: "\n")
        return FlowSize(
            width: node.width ?? max(node.style?.minWidth ?? 0, Double(lines.map(\.count).max() ?? 0) * 10 + 48),
            height: node.height ?? max(node.style?.minHeight ?? 0, Double(lines.count) * 22 + 28))
    }

    private mutating func coordinates(_ name: DOTAttributes.Name, in attributes: DOTAttributes, count: Int) throws
        -> [Double]?
    {
        guard let value = attributes[name] else { return nil }
        let numbers = value.text.split { $0 == "," || $0 == "!" || $0.isWhitespace }.compactMap { Double($0) }
        guard numbers.allSatisfy(Limits.allows) else { throw source.error(Limits.coordinateMessage, at: value.offset) }
        if numbers.count < count { warnOfValue(name, in: attributes, "is ignored: expected \(count) numbers") }
        return numbers.count < count ? nil : numbers
    }
}
