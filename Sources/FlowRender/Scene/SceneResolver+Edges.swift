import FlowLayout
import FlowMarks
import FlowModel

extension SceneResolver {
    /// The most that a line's width or a head's size may be.
    private static let longestStyleLength: Double = 200
    private static let mostStrands: Int = 32
    /// What a selected line gains in width.
    private static let selectionGain: Double = 0.5
    private static let animatedDash: [Double] = [8, 4]

    func edges(in colors: ColorScheme, groups: Groups) -> [SceneEdge] {
        var edges: [SceneEdge] = []
        if view == nil { edges.reserveCapacity(arrangement.lineCount) }
        let addsArrows = arrangement.addsArrows
        let ink = colors.ink(on: groups.values.map(\.backdrop))
        for place in 0..<arrangement.lineCount {
            let line = arrangement.line(at: place)
            guard isShown(line) else { continue }
            edges.append(resolve(line, in: ink, addsArrow: addsArrows, colors: colors, groups: groups))
        }
        return edges
    }

    private func isShown(_ line: PlacedLine) -> Bool {
        guard let view else { return true }
        if let size = line.measured?.plateSize,
            FlowRect(center: Self.labelCenter(of: line.route), size: size).intersects(view)
        {
            return true
        }
        return line.start.label != nil || line.end.label != nil
            || line.route.path.bounds.expanded(by: 2 * Self.longestStyleLength).intersects(view)
    }

    private func resolve(_ line: PlacedLine, in ink: FlowColor, addsArrow: Bool, colors: ColorScheme, groups: Groups)
        -> SceneEdge
    {
        let style = line.style
        let opacity = ColorScheme.usable(opacity: style?.opacity)
        let isSelected = line.isSelected && showsSelection
        let color =
            style?.strokeColor.map(colors.visible)
            ?? colors.standingOut(
                isSelected ? colors.palette.selection : ink,
                from: backdrops(of: line, groups: groups, page: colors.page))
        let width = min(Self.length(style?.strokeWidth) ?? context.options.theme.edgeWidth, Self.longestStyleLength)
        let stroke = Stroke(
            color: color.faded(by: opacity), width: width + (isSelected && width > 0 ? Self.selectionGain : 0),
            dash: style?.dash?.usableDash ?? (line.isAnimated ? Self.animatedDash : []))
        func resolve(_ marker: EdgeMarker?) -> EdgeMarker? {
            guard var marker, context.options.arrows != .none, marker.width > 0, marker.height > 0 else { return nil }
            // A smaller head would vanish in its line.
            let least = 3 + 2 * stroke.width
            marker.width = marker.width.clamped(least, Self.longestStyleLength)
            marker.height = marker.height.clamped(least, Self.longestStyleLength)
            marker.color = marker.color.map { colors.visible($0).faded(by: opacity) } ?? stroke.color
            return marker
        }
        func floor(_ end: PlacedLine.End) -> Int { holder(of: end).flatMap { groups[$0]?.zIndex } ?? .min }
        let shown = line.measured
        return SceneEdge(
            id: line.id, source: line.start.id, target: line.end.id, sourceHandle: line.start.handle,
            targetHandle: line.end.handle, path: line.route.path,
            zIndex: max(line.zIndex, floor(line.start), floor(line.end)),
            stroke: stroke,
            strands: style?.strands?.prefix(Self.mostStrands).map { colors.visible($0).faded(by: opacity) } ?? [],
            isAnimated: line.isAnimated, markerStart: resolve(line.start.marker),
            markerEnd: resolve(line.end.marker ?? (addsArrow ? .standard : nil)), tooltip: shown?.look.tooltip,
            role: line.role, index: line.index,
            link: Hyperlink(shown?.look.href, target: shown?.look.extra?.unboxed.target),
            extra: shown?.look.extra, start: line.start.tip, end: line.end.tip,
            text: shown.map { labels(of: $0, on: line, scheme: colors, groups: groups) })
    }

    private func labels(of edge: MeasuredEdge, on line: PlacedLine, scheme: ColorScheme, groups: Groups)
        -> SceneEdge.Labels
    {
        let opacity = ColorScheme.usable(opacity: line.style?.opacity)
        func colors(at point: XYPosition) -> LabelColors {
            let band = bandColor(at: point, groups: groups, page: scheme.page)
            return LabelColors(
                stated: line.style?.labelColor,
                usual: scheme.isForPage ? scheme.palette.text : scheme.palette.secondaryText,
                backdrop: backdrop(at: point, of: line, groups: groups) ?? band ?? scheme.page,
                line: scheme.palette.nodeBorder.clamped, opacity: opacity)
        }
        func endLabel(_ box: ContentBox?, _ content: FlowContent?, at center: XYPosition?) -> SceneLabel? {
            guard let box, let content, let center else { return nil }
            return label(
                box, of: content, in: FlowRect(center: center, size: box.size), scheme: scheme,
                colors: colors(at: center))
        }
        var middle: SceneLabel?
        var plate = FlowColor.transparent
        if let box = edge.label, let content = edge.look.label {
            let center = Self.labelCenter(of: line.route)
            let ends =
                bands.isEmpty ? [] : [-0.5, 0.5].map { colors(at: center + XYPosition(x: box.size.width * $0, y: 0)) }
            var colors = colors(at: center)
            // Text that runs off a band needs a plate, unless one colour reads on both.
            let isReadable = ends.allSatisfy {
                $0.usual.readable(on: $0.backdrop) == colors.usual.readable(on: colors.backdrop)
            }
            let stated = isReadable ? line.style?.labelBackgroundColor?.clamped : nil
            plate = (stated ?? colors.backdrop).faded(by: opacity)
            colors.backdrop = plate.over(colors.backdrop)
            colors.isBackdropStated = (stated?.opacity ?? 0) >= 1
            middle = label(
                box, of: content, in: FlowRect(center: center, size: LabelSetter.plateSize(for: box)), scheme: scheme,
                colors: colors)
        }
        return SceneEdge.Labels(
            middle: middle, plate: plate, start: endLabel(edge.startLabel, edge.look.startLabel, at: line.start.label),
            end: endLabel(edge.endLabel, edge.look.endLabel, at: line.end.label))
    }

    /// The place of the group round an end's box.
    private func holder(of end: PlacedLine.End) -> Int? { end.box.flatMap { parents[$0] } }

    /// The solid colours that a line runs over: those of the groups that it leaves and enters, and of what holds both ends.
    private func backdrops(of line: PlacedLine, groups: Groups, page: FlowColor) -> [FlowColor] {
        guard bands.isEmpty else {
            let path = line.route.path
            let bounds = path.bounds
            let crossed = bands.filter { frames[$0].intersects(bounds) }
            return [path.start, path.end].map { bandColor(at: $0, groups: groups, page: page) ?? page }
                + crossed.compactMap { groups[$0]?.backdrop }
        }
        var inner = holder(of: line.start)
        var outer = holder(of: line.end)
        var colors: [FlowColor] = []
        // A group comes before its members, so the later of two never holds the other.
        while inner != outer {
            if inner ?? -1 < outer ?? -1 { swap(&inner, &outer) }
            colors.append(inner.flatMap { groups[$0]?.backdrop } ?? page)
            inner = inner.flatMap { parents[$0] }
        }
        colors.append(inner.flatMap { groups[$0]?.backdrop } ?? page)
        return colors
    }

    /// The colour of the innermost group round one of a line's ends in which a point lies.
    private func backdrop(at point: XYPosition, of line: PlacedLine, groups: Groups) -> FlowColor? {
        func innermost(round end: PlacedLine.End) -> Int {
            var group = holder(of: end)
            while let place = group, !frames[place].contains(point) { group = parents[place] }
            return group ?? -1
        }
        return groups[max(innermost(round: line.start), innermost(round: line.end))]?.backdrop
    }

    private static func labelCenter(of route: EdgeRoute) -> XYPosition {
        if let label = route.label { return label }
        let points = route.path.flattened()
        return points[(points.count - 1) / 2].moved(toward: points[points.count / 2], by: 0.5)
    }
}
