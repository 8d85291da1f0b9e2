import FlowLayout
import FlowMarks
import FlowModel

extension SceneResolver {
    private static let selectionOpacity: Double = 0.35

    func nodes(in colors: ColorScheme, groups: inout Groups) -> [SceneNode] {
        var nodes: [SceneNode] = []
        if view == nil { nodes.reserveCapacity(frames.count) }
        // A band may come after what lies on it.
        for place in bands {
            let look = arrangement.box(at: place).look
            let paints = colors.colors(of: look, isGroup: true, isSelected: false, behind: colors.page)
            groups[place] = (paints.label.backdrop, paints.fill, .min)
        }
        for place in frames.indices {
            let box = arrangement.box(at: place)
            let isShown = isShown(box, in: frames[place])
            guard isShown || box.isGroup else { continue }
            // Children lie on their group's colour, and above it.
            let parent = parents[place].flatMap { groups[$0] }
            let zIndex = max(box.zIndex, parent?.zIndex ?? .min)
            let band = box.isGroup ? nil : bandColor(at: frames[place].center, groups: groups, page: colors.page)
            let behind = parent?.backdrop ?? band ?? colors.page
            let paints = colors.colors(
                of: box.look, isGroup: box.isGroup, isSelected: box.isSelected && showsSelection, behind: behind)
            if box.isGroup { groups[place] = (paints.label.backdrop, paints.fill, zIndex) }
            guard isShown else { continue }
            nodes.append(
                resolve(box, in: frames[place], zIndex: zIndex, paints: paints, behind: behind, scheme: colors))
        }
        return nodes
    }

    private func isShown(_ box: PlacedBox, in frame: FlowRect) -> Bool {
        guard let view else { return true }
        return view.intersects(frame.expanded(by: 2 * SceneNode.usualDotRadius)) || box.outsideLabel != nil
            || box.look.extra?.unboxed.overflows == true
    }

    private func resolve(
        _ box: PlacedBox, in frame: FlowRect, zIndex: Int, paints: ColorScheme.NodeColors, behind: FlowColor,
        scheme: ColorScheme
    ) -> SceneNode {
        let look = box.look
        let placed =
            box.isGroup
            ? context.labels.placeTitle(look, in: frame, at: box.titleCorner, wrappingAt: box.titleMeasure)
            : box.table?.offset(by: frame.origin)
                ?? context.labels.place(look, in: frame, isSizeStated: box.isSizeStated)
        let shortHalf = min(frame.width, frame.height) / 2
        let borderWidth = Self.length(look.style?.borderWidth) ?? context.options.theme.borderWidth
        let radius = Self.length(look.style?.borderRadius) ?? context.options.theme.cornerRadius
        return SceneNode(
            id: box.id, parentId: box.parentID, frame: frame, exactShape: look.exactShape,
            cornerRadius: min(radius, shortHalf), isGroup: box.isGroup, zIndex: zIndex, fill: paints.fill,
            border: Stroke(
                color: paints.border, width: min(borderWidth, shortHalf), dash: look.style?.borderDash?.usableDash ?? []
            ),
            selection: box.isSelected && showsSelection
                ? scheme.palette.selection.clamped.faded(by: Self.selectionOpacity) : nil,
            label: scheme.label(
                placed, text: look.content?.plainText ?? look.label, content: look.content,
                colors: placed.overflows ? paints.label.alsoLying(on: behind) : paints.label),
            outsideLabel: outsideLabel(of: box, colors: paints.label, behind: behind, scheme: scheme),
            ports: placed.ports.map {
                ScenePort(id: $0.name, point: $0.point(in: frame), side: $0.side, role: $0.role)
            },
            tooltip: look.tooltip, role: box.role, index: box.index,
            link: Hyperlink(look.href, target: look.extra?.unboxed.target),
            extra: look.extra, name: look.label, dotColor: paints.dot)
    }

    private func outsideLabel(of box: PlacedBox, colors: LabelColors, behind: FlowColor, scheme: ColorScheme)
        -> SceneLabel?
    {
        guard let center = box.outsideLabel, let content = box.look.outsideLabel,
            let measured = context.labels.outsideLabel(of: box.look)
        else { return nil }
        var colors = colors
        colors.backdrop = behind
        colors.isBackdropStated = false
        return label(
            measured, of: content, in: FlowRect(center: center, size: measured.size), scheme: scheme, colors: colors)
    }
}
