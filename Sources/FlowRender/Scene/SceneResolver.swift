import FlowLayout
import FlowModel

/// Works out how each node and edge of an arranged document is drawn.
struct SceneResolver<NodeData: Equatable & Sendable, EdgeData: Hashable & Sendable> {
    private let measured: MeasuredDocument<NodeData, EdgeData>
    private let geometry: DocumentGeometry
    /// What lies outside is left out before its text is shaped.
    private let view: FlowRect?
    private let addsArrows: Bool

    private var theme: Theme { measured.options.theme }

    init(_ measured: MeasuredDocument<NodeData, EdgeData>, view: FlowRect?) {
        let (document, options) = (measured.document, measured.options)
        self.measured = measured
        self.view = view
        geometry = DocumentGeometry(
            document, graph: measured.graph, metrics: measured.metrics, curves: options.layout.curves,
            edgeType: options.layout.edgeType)
        let wantsArrows = options.arrows == .auto && document.isDirected && geometry.usesStoredRoutes
        addsArrows =
            options.arrows == .all
            || (wantsArrows && document.edges.allSatisfy { $0.markerStart == nil && $0.markerEnd == nil })
    }

    func elements(in colors: ColorScheme) -> (nodes: [SceneNode], edges: [SceneEdge]) {
        let graph = measured.graph
        // Children lie on their group's colour, and above it.
        var groups: [Int: (backdrop: FlowColor, zIndex: Int)] = [:]
        var nodes: [SceneNode] = []
        if view == nil { nodes.reserveCapacity(graph.nodes.count) }
        for (place, item) in graph.nodes.enumerated() {
            let isShown = view?.intersects(geometry.frames[place].expanded(by: SceneNode.selectionWidth)) ?? true
            guard isShown || item.isGroup else { continue }
            let (node, parent) = (measured.document.nodes[item.index], item.parent.flatMap { groups[$0] })
            let zIndex = max(node.zIndex, parent?.zIndex ?? .min)
            let paints = colors.colors(
                of: measured.looks[place], isGroup: item.isGroup, isSelected: node.selected,
                behind: parent?.backdrop ?? colors.page)
            if item.isGroup { groups[place] = (paints.backdrop, zIndex) }
            guard isShown else { continue }
            let selection = node.selected ? colors.palette.selection.clamped.faded(by: 0.35) : nil
            nodes.append(resolve(node, at: place, zIndex: zIndex, colors: paints, selection: selection))
        }
        var edges: [SceneEdge] = []
        if view == nil { edges.reserveCapacity(graph.edges.count) }
        for (place, link) in graph.edges.enumerated() where isShown(link, route: geometry.routes[place]) {
            func floor(_ end: Int) -> Int { graph.nodes[end].parent.flatMap { groups[$0]?.zIndex } ?? .min }
            // A plate takes the colour of the innermost group round an end that it lies in.
            func backdrop(at point: XYPosition) -> FlowColor {
                let holders = [link.source, link.target].compactMap { end in
                    sequence(first: end) { graph.nodes[$0].parent }.dropFirst().first {
                        geometry.frames[$0].contains(point)
                    }
                }
                return holders.max().flatMap { groups[$0]?.backdrop } ?? colors.page
            }
            edges.append(
                resolve(
                    measured.document.edges[link.index], route: geometry.routes[place],
                    leastZIndex: max(floor(link.source), floor(link.target)), colors: colors, backdrop: backdrop))
        }
        return (nodes, edges)
    }

    private func resolve(
        _ node: Node<NodeData>, at place: Int, zIndex: Int, colors: ColorScheme.NodeColors, selection: FlowColor?
    ) -> SceneNode {
        let (item, look, frame) = (measured.graph.nodes[place], measured.looks[place], geometry.frames[place])
        let (texts, rules) =
            item.isGroup ? ([measured.labels.placeTitle(look, in: frame)], []) : measured.labels.place(look, in: frame)
        var label: SceneLabel?
        if texts.contains(where: { $0.block.isShortened || !$0.block.lines.isEmpty }) {
            label = SceneLabel(
                text: look.rows.isEmpty || item.isGroup ? look.label : look.rows.joined(separator: "\n"),
                frame: texts.dropFirst().reduce(texts[0].frame) { $0.union($1.frame) }, color: colors.text,
                backdrop: colors.backdrop, parts: texts)
        }
        let shortHalf = min(frame.width, frame.height) / 2
        return SceneNode(
            id: node.id, parentId: item.parent == nil ? nil : node.parentId, frame: frame, shape: look.shape,
            cornerRadius: min(Self.length(look.style?.borderRadius) ?? theme.cornerRadius, shortHalf),
            isGroup: item.isGroup, zIndex: zIndex, fill: colors.fill,
            border: Stroke(
                color: colors.border, width: min(Self.length(look.style?.borderWidth) ?? theme.borderWidth, shortHalf),
                dash: Self.usable(dash: look.style?.borderDash) ?? []),
            selection: selection, label: label, tooltip: look.tooltip, link: look.href.flatMap(Link.init), rules: rules)
    }

    private func isShown(_ link: VisibleGraph.Link, route: EdgeRoute) -> Bool {
        guard let view else { return true }
        if let size = measured.metrics.edgeLabels[link.index],
            FlowRect(center: Self.labelCenter(of: route), size: size).intersects(view)
        {
            return true
        }
        return route.path.bounds.expanded(by: 2 * Self.longestStyleLength).intersects(view)
    }

    private func resolve(
        _ edge: Edge<EdgeData>, route: EdgeRoute, leastZIndex: Int, colors: ColorScheme,
        backdrop: (XYPosition) -> FlowColor
    ) -> SceneEdge {
        let (style, palette) = (edge.style, colors.palette)
        let opacity = ColorScheme.usable(opacity: style?.opacity)
        let color = style?.strokeColor.map(colors.visible) ?? (edge.selected ? palette.selection : palette.edge).clamped
        let width = min(Self.length(style?.strokeWidth) ?? theme.edgeWidth, Self.longestStyleLength)
        let stroke = Stroke(
            color: color.faded(by: opacity), width: width + (edge.selected && width > 0 ? 0.5 : 0),
            dash: Self.usable(dash: style?.dash) ?? (edge.animated ? [8, 4] : []))
        func resolve(_ marker: EdgeMarker?) -> EdgeMarker? {
            guard var marker, measured.options.arrows != .none, marker.width > 0, marker.height > 0 else { return nil }
            // A smaller head would vanish in its line.
            let least = 3 + 2 * stroke.width
            marker.width = marker.width.clamped(least, Self.longestStyleLength)
            marker.height = marker.height.clamped(least, Self.longestStyleLength)
            marker.color = marker.color.map { colors.visible($0).faded(by: opacity) } ?? stroke.color
            return marker
        }

        var plate = FlowColor.transparent
        let label = edge.label.flatMap { text -> SceneLabel? in
            guard let block = measured.labels.edgeLabel(text, style: style) else { return nil }
            let center = Self.labelCenter(of: route)
            let behind = backdrop(center)
            plate = (style?.labelBackgroundColor?.clamped ?? behind).faded(by: opacity)
            let backdrop = plate.over(behind)
            let color = colors.textColor(
                stated: style?.labelColor, isBackdropStated: (style?.labelBackgroundColor?.opacity ?? 0) >= 1,
                usual: palette.secondaryText, on: backdrop)
            return SceneLabel(
                text: text, frame: FlowRect(center: center, size: LabelSetter.plateSize(for: block)),
                color: color.faded(by: opacity), backdrop: backdrop,
                parts: [PlacedText(block: block, frame: FlowRect(center: center, size: block.size))])
        }
        let data = edge.data.map(JSONValue.init(payload:))
        return SceneEdge(
            id: edge.id, source: edge.source, target: edge.target, path: route.path,
            zIndex: max(edge.zIndex, leastZIndex),
            stroke: stroke, isAnimated: edge.animated, markerStart: resolve(edge.markerStart),
            markerEnd: resolve(edge.markerEnd ?? (addsArrows ? .standard : nil)), label: label,
            tooltip: data?["tooltip"]?.string, link: data?["href"]?.string.flatMap(Link.init), plate: plate)
    }

    /// The most that a line's width or a head's size may be.
    private static var longestStyleLength: Double { 200 }

    private static func labelCenter(of route: EdgeRoute) -> XYPosition {
        if let label = route.label { return label }
        let points = route.path.flattened()
        return points[(points.count - 1) / 2].moved(toward: points[points.count / 2], by: 0.5)
    }

    private static func length(_ stated: Double?) -> Double? { stated.flatMap { $0 >= 0 ? $0 : nil } }

    private static func usable(dash: [Double]?) -> [Double]? {
        guard let dash, dash.allSatisfy({ $0 >= 0 && Limits.allows($0) }), dash.contains(where: { $0 > 0 }) else {
            return nil
        }
        return dash
    }
}
