extension SwiftFlowDocument {
    /// The same graph with no type of the user's in it, for work that is told separately what each element shows.
    ///
    /// A flow document stays as it is, and any other loses its payloads.
    package var withoutPayloads: FlowDocument {
        if let plain = self as? FlowDocument { return plain }
        var plain = FlowDocument(
            nodes: nodes.map(\.withoutPayload), edges: edges.map(\.withoutPayload), viewport: savedViewport)
        plain.direction = direction
        plain.isDirected = isDirected
        plain.picture = picture
        plain.hasFreeSides = hasFreeSides
        plain.hasDirectLines = hasDirectLines
        plain.prefersForce = prefersForce
        plain.followsReactFlow = followsReactFlow
        plain.followsSwiftFlow = followsSwiftFlow
        plain.holdsNoRoutes = holdsNoRoutes
        plain.plan = plan
        plain.waypoints = waypoints
        plain.gridPitch = gridPitch
        plain.undeclaredHandles = undeclaredHandles
        return plain
    }
}

extension Node {
    fileprivate var withoutPayload: Node<JSONValue> {
        var node = Node<JSONValue>(
            id: id, position: position, data: .null, type: type, parentId: parentId, selected: selected, hidden: hidden,
            width: width, height: height, draggable: draggable, selectable: selectable, connectable: connectable,
            deletable: deletable, expandable: expandable, expanded: expanded, expandParent: expandParent,
            focusable: focusable, zIndex: zIndex, origin: origin, sourcePosition: sourcePosition,
            targetPosition: targetPosition, extent: extent, style: style)
        node.isPlaced = isPlaced
        node.pinned = pinned
        node.handles = handles
        node.layer = layer
        node.computed = computed
        return node
    }
}

extension Edge {
    fileprivate var withoutPayload: Edge<JSONValue> {
        var edge = Edge<JSONValue>(
            id: id, source: source, target: target, sourceHandle: sourceHandle, targetHandle: targetHandle, type: type,
            selected: selected, hidden: hidden, label: label, animated: animated, markerStart: markerStart,
            markerEnd: markerEnd, zIndex: zIndex, reconnectable: reconnectable, deletable: deletable,
            focusable: focusable, interactionWidth: interactionWidth, style: style)
        edge.route = route
        edge.layout = layout
        edge.sourcePoint = sourcePoint
        edge.targetPoint = targetPoint
        edge.pathOptions = pathOptions
        return edge
    }
}
