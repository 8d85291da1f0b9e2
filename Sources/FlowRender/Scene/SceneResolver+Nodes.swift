import FlowLayout
import FlowModel

extension SceneResolver {
    func nodes(in colors: ColorScheme, groups: inout Groups) -> [SceneNode] {
        var nodes: [SceneNode] = []
        if view == nil { nodes.reserveCapacity(measured.graph.nodes.count) }
        // A band comes after the participants that lie on it.
        for place in bands {
            let paints = colors.colors(of: measured.looks[place], isGroup: true, isSelected: false, behind: colors.page)
            groups[place] = (paints.label.backdrop, paints.fill, .min)
        }
        for (place, item) in measured.graph.nodes.enumerated() {
            let isShown =
                view.map {
                    $0.intersects(geometry.frames[place].expanded(by: 2 * SceneNode.usualDotRadius))
                        || geometry.outsideLabels[place] != nil || measured.looks[place].extra?.overflows == true
                }
                ?? true
            guard isShown || item.isGroup else { continue }
            // Children lie on their group's colour, and above it.
            let (node, parent) = (measured.document.nodes[item.index], item.parent.flatMap { groups[$0] })
            let zIndex = max(node.zIndex, parent?.zIndex ?? .min)
            let band =
                item.isGroup ? nil : bandColor(at: geometry.frames[place].center, groups: groups, page: colors.page)
            let behind = parent?.backdrop ?? band ?? colors.page
            let paints = colors.colors(
                of: measured.looks[place], isGroup: item.isGroup, isSelected: node.selected && showsSelection,
                behind: behind)
            if item.isGroup { groups[place] = (paints.label.backdrop, paints.fill, zIndex) }
            guard isShown else { continue }
            nodes.append(resolve(node, at: place, zIndex: zIndex, paints: paints, behind: behind, scheme: colors))
        }
        return nodes
    }

    private func resolve(
        _ node: Node<NodeData>, at place: Int, zIndex: Int, paints: ColorScheme.NodeColors, behind: FlowColor,
        scheme: ColorScheme
    ) -> SceneNode {
        let (item, look, frame) = (measured.graph.nodes[place], measured.looks[place], geometry.frames[place])
        let placed =
            if item.isGroup {
                measured.labels.placeTitle(look, in: frame, at: titleCorners[place])
            } else if look.hasTableOrImage, let content = measured.placedContents[place] {
                content.offset(by: frame.origin)
            } else {
                measured.labels.place(look, in: frame, isSizeStated: measured.isSizeStated(at: place))
            }
        let shortHalf = min(frame.width, frame.height) / 2
        return SceneNode(
            id: node.id, parentId: item.parent.map { measured.document.nodes[measured.graph.nodes[$0].index].id },
            frame: frame, exactShape: look.exactShape,
            cornerRadius: min(Self.length(look.style?.borderRadius) ?? theme.cornerRadius, shortHalf),
            isGroup: item.isGroup, zIndex: zIndex, fill: paints.fill,
            border: Stroke(
                color: paints.border, width: min(Self.length(look.style?.borderWidth) ?? theme.borderWidth, shortHalf),
                dash: look.style?.borderDash?.usableDash ?? []),
            selection: node.selected && showsSelection ? scheme.palette.selection.clamped.faded(by: 0.35) : nil,
            label: scheme.label(
                placed, text: look.content?.plainText ?? look.label, content: look.content,
                colors: placed.overflows ? paints.label.alsoLying(on: behind) : paints.label),
            outsideLabel: look.outsideLabel.flatMap {
                outsideLabel($0, at: place, paints: paints, behind: behind, scheme: scheme)
            },
            ports: placed.ports.map {
                ScenePort(id: $0.name, point: $0.point(in: frame), side: $0.side, role: $0.role)
            },
            tooltip: look.tooltip, link: Link(look.href, target: look.extra?.target), extra: look.extra,
            name: look.label, dotColor: paints.dot)
    }

    private func outsideLabel(
        _ content: FlowContent, at place: Int, paints: ColorScheme.NodeColors, behind: FlowColor, scheme: ColorScheme
    ) -> SceneLabel? {
        guard let center = geometry.outsideLabels[place],
            let box = measured.labels.outsideLabel(of: measured.looks[place])
        else { return nil }
        var colors = paints.label
        (colors.backdrop, colors.isBackdropStated) = (behind, false)
        return label(box, of: content, in: FlowRect(center: center, size: box.size), scheme: scheme, colors: colors)
    }
}
