import FlowModel

extension SwiftFlowDocument {
    /// Writes absolute frames as parent-relative positions, and records the sizes and sides that were worked out.
    mutating func place(_ graph: VisibleGraph, at frames: [FlowRect], directions: [FlowDirection]?, usesOrigins: Bool)
        throws -> [NodeChange<NodeData>]
    {
        var changes: [NodeChange<NodeData>] = []
        for (place, item) in graph.nodes.enumerated() {
            var node = nodes[item.index]
            var size = frames[place].size
            if item.isGroup {
                size = FlowSize(width: size.width.roundedToHundredths, height: size.height.roundedToHundredths)
            }
            let corner = frames[place].origin - (item.parent.map { frames[$0].origin.roundedToHundredths } ?? .zero)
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
            changes.append(.position(id: node.id, position: node.position))

            let computed = ComputedValues(
                width: item.isGroup || node.statedWidth == nil ? size.width : nil,
                height: item.isGroup || node.statedHeight == nil ? size.height : nil,
                sourcePosition: node.statedSourcePosition == nil ? directions?[place].sourceSide : nil,
                targetPosition: node.statedTargetPosition == nil ? directions?[place].targetSide : nil)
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
