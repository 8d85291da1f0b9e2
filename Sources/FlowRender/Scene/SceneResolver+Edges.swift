import FlowLayout
import FlowModel

extension SceneResolver {
    /// The most that a line's width or a head's size may be.
    private static var longestStyleLength: Double { 200 }
    private static var mostStrands: Int { 32 }

    func edges(in colors: ColorScheme, groups: Groups) -> [SceneEdge] {
        var edges: [SceneEdge] = []
        if view == nil { edges.reserveCapacity(measured.graph.edges.count) }
        for place in measured.graph.edges.indices where isShown(edgeAt: place) {
            edges.append(resolve(edgeAt: place, colors: colors, groups: groups))
        }
        return edges
    }

    private func isShown(edgeAt place: Int) -> Bool {
        guard let view else { return true }
        let route = geometry.routes[place]
        if let size = measured.metrics.edgeLabels[measured.graph.edges[place].index],
            FlowRect(center: Self.labelCenter(of: route), size: size).intersects(view)
        {
            return true
        }
        return geometry.endLabels[place] != nil
            || route.path.bounds.expanded(by: 2 * Self.longestStyleLength).intersects(view)
    }

    private func resolve(edgeAt place: Int, colors: ColorScheme, groups: Groups) -> SceneEdge {
        let (link, route, shown) = (measured.graph.edges[place], geometry.routes[place], measured.edges[place])
        let edge = measured.document.edges[link.index]
        let (style, palette) = (shown?.look.style ?? edge.style, colors.palette)
        let opacity = ColorScheme.usable(opacity: style?.opacity)
        let isSelected = edge.selected && showsSelection
        let color =
            style?.strokeColor.map(colors.visible)
            ?? colors.standingOut(
                isSelected ? palette.selection : palette.edge,
                from: backdrops(ofEdgeAt: place, groups: groups, page: colors.page))
        let width = min(Self.length(style?.strokeWidth) ?? theme.edgeWidth, Self.longestStyleLength)
        let stroke = Stroke(
            color: color.faded(by: opacity), width: width + (isSelected && width > 0 ? 0.5 : 0),
            dash: style?.dash?.usableDash ?? (edge.animated ? [8, 4] : []))
        func resolve(_ marker: EdgeMarker?) -> EdgeMarker? {
            guard var marker, measured.options.arrows != .none, marker.width > 0, marker.height > 0 else { return nil }
            // A smaller head would vanish in its line.
            let least = 3 + 2 * stroke.width
            marker.width = marker.width.clamped(least, Self.longestStyleLength)
            marker.height = marker.height.clamped(least, Self.longestStyleLength)
            marker.color = marker.color.map { colors.visible($0).faded(by: opacity) } ?? stroke.color
            return marker
        }
        func floor(_ end: Int) -> Int { measured.graph.nodes[end].parent.flatMap { groups[$0]?.zIndex } ?? .min }
        return SceneEdge(
            id: edge.id, source: edge.source, target: edge.target, sourceHandle: edge.sourceHandle,
            targetHandle: edge.targetHandle, path: route.path,
            zIndex: max(edge.zIndex, floor(link.source), floor(link.target)),
            stroke: stroke,
            strands: style?.strands?.prefix(Self.mostStrands).map { colors.visible($0).faded(by: opacity) } ?? [],
            isAnimated: edge.animated,
            markerStart: resolve(shown?.look.markerStart ?? edge.markerStart),
            markerEnd: resolve(shown?.look.markerEnd ?? edge.markerEnd ?? (addsArrows ? .standard : nil)),
            tooltip: shown?.look.tooltip, link: Link(shown?.look.href, target: shown?.look.extra?.target),
            extra: shown?.look.extra,
            start: tip(at: route.path.start, on: link.source), end: tip(at: route.path.end, on: link.target),
            text: shown.map { labels(of: $0, at: place, style: style, scheme: colors, groups: groups) })
    }

    private func tip(at point: XYPosition, on node: Int) -> SceneEdge.Tip {
        guard let port = measured.metrics.nodes[measured.graph.nodes[node].index].ports.first else { return .onOutline }
        if port.side != nil {
            return .onDot(radius: SceneNode.usualDotRadius * max(1, measured.placedContents[node]?.scale ?? 1))
        }
        return geometry.frames[node].expanded(by: -2).contains(point) ? .insideNode : .onOutline
    }

    private func labels(of edge: MeasuredEdge, at place: Int, style: EdgeStyle?, scheme: ColorScheme, groups: Groups)
        -> SceneEdge.Labels
    {
        let opacity = ColorScheme.usable(opacity: style?.opacity)
        func colors(at point: XYPosition) -> LabelColors {
            LabelColors(
                stated: style?.labelColor, usual: scheme.palette.secondaryText,
                backdrop: backdrop(at: point, of: measured.graph.edges[place], groups: groups) ?? bandColor(
                    at: point, groups: groups, page: scheme.page) ?? scheme.page,
                line: scheme.palette.nodeBorder.clamped, opacity: opacity)
        }
        func endLabel(_ box: ContentBox?, _ content: FlowContent?, at center: XYPosition?) -> SceneLabel? {
            guard let box, let content, let center else { return nil }
            return label(
                box, of: content, in: FlowRect(center: center, size: box.size), scheme: scheme,
                colors: colors(at: center))
        }
        var (middle, plate) = (SceneLabel?.none, FlowColor.transparent)
        if let box = edge.label, let content = edge.look.label {
            let center = Self.labelCenter(of: geometry.routes[place])
            let ends =
                bands.isEmpty ? [] : [-0.5, 0.5].map { colors(at: center + XYPosition(x: box.size.width * $0, y: 0)) }
            var colors = colors(at: center)
            // Text that runs off a band of a sequence needs a plate, unless one colour reads on both.
            let isReadable = ends.allSatisfy {
                $0.usual.readable(on: $0.backdrop) == colors.usual.readable(on: colors.backdrop)
            }
            let stated = isReadable ? style?.labelBackgroundColor?.clamped : nil
            plate = (stated ?? colors.backdrop).faded(by: opacity)
            colors.backdrop = plate.over(colors.backdrop)
            colors.isBackdropStated = (stated?.opacity ?? 0) >= 1
            middle = label(
                box, of: content, in: FlowRect(center: center, size: LabelSetter.plateSize(for: box)), scheme: scheme,
                colors: colors)
        }
        let ends = geometry.endLabels[place]
        return SceneEdge.Labels(
            middle: middle, plate: plate, start: endLabel(edge.startLabel, edge.look.startLabel, at: ends?.start),
            end: endLabel(edge.endLabel, edge.look.endLabel, at: ends?.end))
    }

    /// The solid colours that an edge runs over: those of the groups that it leaves and enters, and of what holds both ends.
    private func backdrops(ofEdgeAt place: Int, groups: Groups, page: FlowColor) -> [FlowColor] {
        let (nodes, link, path) = (measured.graph.nodes, measured.graph.edges[place], geometry.routes[place].path)
        guard bands.isEmpty else {
            let bounds = path.bounds
            let crossed = bands.filter { geometry.frames[$0].intersects(bounds) }
            return [path.start, path.end].map { bandColor(at: $0, groups: groups, page: page) ?? page }
                + crossed.compactMap { groups[$0]?.backdrop }
        }
        var (holders, colors) = ((nodes[link.source].parent, nodes[link.target].parent), [FlowColor]())
        // A group comes before its members, so the later of two never holds the other.
        while holders.0 != holders.1 {
            if holders.0 ?? -1 < holders.1 ?? -1 { holders = (holders.1, holders.0) }
            colors.append(holders.0.flatMap { groups[$0]?.backdrop } ?? page)
            holders.0 = holders.0.flatMap { nodes[$0].parent }
        }
        return colors + [holders.0.flatMap { groups[$0]?.backdrop } ?? page]
    }

    /// The colour of the innermost group round one of an edge's ends in which a point lies.
    private func backdrop(at point: XYPosition, of link: VisibleGraph.Link, groups: Groups) -> FlowColor? {
        let holders = [link.source, link.target].compactMap { end in
            sequence(first: end) { measured.graph.nodes[$0].parent }.dropFirst().first {
                geometry.frames[$0].contains(point)
            }
        }
        return holders.max().flatMap { groups[$0]?.backdrop }
    }

    private static func labelCenter(of route: EdgeRoute) -> XYPosition {
        if let label = route.label { return label }
        let points = route.path.flattened()
        return points[(points.count - 1) / 2].moved(toward: points[points.count / 2], by: 0.5)
    }
}
