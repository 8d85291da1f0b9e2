import FlowModel

extension SwiftFlowDocument {
    /// Writes absolute frames as parent-relative positions, and records the sizes and sides that were worked out.
    mutating func place(
        _ graph: VisibleGraph, at frames: [FlowRect], directions: [FlowDirection]?, usesOrigins: Bool,
        keepingSides keepsSides: (Int) -> Bool = { _ in false }
    )
        throws -> [NodeChange<NodeData>]
    {
        var changes: [NodeChange<NodeData>] = []
        // Where each node's corner is, once its position has been rounded.
        var corners = frames.map(\.origin)
        for (place, item) in graph.nodes.enumerated() {
            var node = nodes[item.index]
            var size = frames[place].size
            if item.isGroup {
                size = FlowSize(width: size.width.roundedToHundredths, height: size.height.roundedToHundredths)
            }
            let corner = frames[place].origin - (item.parent.map { corners[$0] } ?? .zero)
            let position = corner - item.hiddenOffset + (usesOrigins ? node.origin.offset(in: size) : .zero)
            guard [position.x, position.y, size.width, size.height].allSatisfy(Limits.allows) else {
                throw FlowError(
                    .badInput, "node \(node.id.quoted): the layout is too large; \(Limits.coordinateMessage)",
                    subject: .node(node.id))
            }
            // A node that stays keeps every digit of its position.
            if !node.isPlaced || node.position.distance(to: position) > 1e-6 {
                node.position = position.roundedToHundredths
            }
            corners[place] = corners[place] + (node.position - position)
            changes.append(.position(id: node.id, position: node.position))

            let sides =
                keepsSides(place)
                ? (node.computed?.sourcePosition, node.computed?.targetPosition)
                : (directions?[place].sourceSide, directions?[place].targetSide)
            var computed = ComputedValues(
                width: item.isGroup || node.statedWidth == nil ? size.width : nil,
                height: item.isGroup || node.statedHeight == nil ? size.height : nil,
                sourcePosition: node.statedSourcePosition == nil ? sides.0 : nil,
                targetPosition: node.statedTargetPosition == nil ? sides.1 : nil)
            computed.ignoresOrigin = usesOrigins || node.origin == .topLeft ? nil : true
            node.width = computed.width ?? node.width
            node.height = computed.height ?? node.height
            node.sourcePosition = node.statedSourcePosition ?? computed.sourcePosition
            node.targetPosition = node.statedTargetPosition ?? computed.targetPosition
            node.computed = computed == ComputedValues() ? nil : computed
            if computed.width != nil || computed.height != nil {
                changes.append(.dimensions(id: node.id, width: size.width, height: size.height))
            }
            nodes[item.index] = node
        }
        return changes
    }

    /// Rounds the routes in place, so that no path is held twice, and gives them to their edges.
    mutating func store(_ routes: inout [EdgeRoute], for graph: VisibleGraph) {
        for (place, link) in graph.edges.enumerated() {
            routes[place] = routes[place].mapPoints(\.roundedToHundredths)
            var stored = routes[place]
            if stored.path.segments.isEmpty { stored.path.segments = [.line(to: stored.path.start)] }
            stored.basis = edges[link.index].routeBasis
            edges[link.index].route = stored
        }
    }
}
