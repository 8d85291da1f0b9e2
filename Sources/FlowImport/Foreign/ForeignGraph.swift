import FlowModel
import FlowReading

/// A graph from another tool, on its way to a document. Every reader of such a format fills one.
package struct ForeignGraph {
    package let source: SourceText
    package var nodes: [ForeignNode] = []
    package var edges: [ForeignEdge] = []
    package var warnings: WarningList = WarningList()
    /// Whether the tool draws straight lines between its nodes' middles, and not curves between their sides.
    var hasDirectLines: Bool = true
    var direction: FlowDirection?

    private static let nodeLabelKeys: [String] = ["label", "name", "title", "shared_name"]
    private static let edgeLabelKeys: [String] = ["label", "edge label"]
    /// What a character and a line of a label take at the least size that still reads well.
    private static let smallestCharacter: FlowSize = FlowSize(width: 5.5, height: 12)

    package init(source: SourceText) { self.source = source }

    func checkLimits() throws {
        if nodes.count > Limits.nodes { throw source.error(Limits.nodesMessage, at: nodes[Limits.nodes].offset) }
        if edges.count > Limits.edges { throw source.error(Limits.edgesMessage, at: edges[Limits.edges].offset) }
    }

    /// The graph as a document.
    package consuming func reading(as format: GraphFormat, options: ImportOptions) throws -> Reading {
        try checkLimits()
        chooseLabels(key: options.labelKey)
        let groups = Set(nodes.compactMap(\.parent))
        let isPlaced = nodes.allSatisfy { $0.center != nil || groups.contains($0.id) }
        if isPlaced { drawDots(except: groups) }
        showWeights()

        var reading = Reading(format: format, warnings: warnings)
        reading.nodeOffsets = nodes.map(\.offset)
        reading.edgeOffsets = edges.map(\.offset)
        reading.document.nodes = try nodes.map { try node($0, isGroup: groups.contains($0.id)) }
        try makePositionsRelative(&reading.document.nodes)
        // Where lines are curves between ports, their direction shows without a head.
        reading.document.edges = try edges.map { try edge($0, drawsDirection: hasDirectLines) }
        reading.document.isDirected = !hasDirectLines || reading.document.edges.contains { $0.markerEnd != nil }
        reading.document.direction = direction
        for (index, edge) in edges.enumerated() where !edge.waypoints.isEmpty {
            reading.document.waypoints[index] = edge.waypoints
        }
        reading.document.hasDirectLines = hasDirectLines && isPlaced && !nodes.isEmpty
        reading.document.prefersForce = groups.isEmpty && !edges.isEmpty && !edges.contains(where: \.isDirected)
        return reading
    }

    private mutating func chooseLabels(key: String?) {
        var isKeyFound = false
        for index in nodes.indices {
            let node = nodes[index]
            let chosen = key.flatMap { node.attributes.text(forAnyOf: [$0.lowercased()]) }
            if chosen != nil { (isKeyFound, nodes[index].content) = (true, nil) }
            nodes[index].label = chosen ?? node.label ?? node.attributes.text(forAnyOf: Self.nodeLabelKeys) ?? node.id
        }
        if let key, !isKeyFound, let first = nodes.first {
            warnings.add("no node has text under the label key \(key.quoted)", at: first.offset)
        }
    }

    private func node(_ foreign: ForeignNode, isGroup: Bool) throws -> Node<JSONValue> {
        let label = foreign.label ?? ""
        guard label.utf8.count <= Limits.labelSize else {
            throw source.error(Limits.labelSizeMessage, at: foreign.offset)
        }
        var look = NodeLook(foreign.content ?? FlowContent(label), label: label)
        if !isGroup, !label.isEmpty, foreign.isLabelOutside || Self.isTooSmall(foreign, for: label) {
            // An editor shows only the label, so that stays, and blank content stands in for it here.
            look.show("", label: label)
            look.outsideLabel = foreign.content ?? FlowContent(label)
        }
        look.shape = foreign.shape
        look.color = foreign.tint
        look.direction = foreign.direction
        look.href = foreign.href
        look.tooltip = foreign.tooltip
        look.extra = isGroup ? nil : foreign.extra
        let data: JSONValue = foreign.attributes.isEmpty ? .null : ["attributes": .object(foreign.attributes)]

        var node = Node<JSONValue>(
            id: foreign.id, position: foreign.frame?.origin ?? .zero, data: data,
            type: isGroup ? "group" : foreign.type, parentId: foreign.parent, hidden: foreign.isHidden,
            width: foreign.size?.width, height: foreign.size?.height,
            origin: foreign.center != nil && foreign.size == nil && !isGroup ? .center : .topLeft,
            sourcePosition: foreign.computed?.sourcePosition, targetPosition: foreign.computed?.targetPosition,
            style: foreign.style.nilIfEmpty)
        node.look = look
        node.isPlaced = foreign.center != nil
        node.handles = foreign.handles
        node.computed = foreign.computed
        return node
    }

    /// Other tools let a label spill out of a small node. Ours stands beside it.
    private static func isTooSmall(_ node: ForeignNode, for label: String) -> Bool {
        guard let size = node.size, node.computed?.width == nil, node.content == nil, node.handles.isEmpty else {
            return false
        }
        let longestWord = label.split(whereSeparator: \.isWhitespace).lazy.map(\.count).max() ?? 0
        let lines = max(1, (size.height / smallestCharacter.height).rounded(.down))
        return size.height < smallestCharacter.height
            || size.width < smallestCharacter.width * max(Double(longestWord), Double(label.count) / lines)
    }

    private func edge(_ foreign: ForeignEdge, drawsDirection: Bool) throws -> Edge<JSONValue> {
        let label = foreign.label ?? foreign.attributes.text(forAnyOf: Self.edgeLabelKeys)
        guard label?.utf8.count ?? 0 <= Limits.labelSize else {
            throw source.error(Limits.labelSizeMessage, at: foreign.offset)
        }
        let heads = foreign.heads ?? (nil, foreign.isDirected && drawsDirection ? .standard : nil)
        var edge = Edge<JSONValue>(
            id: foreign.id, source: foreign.source, target: foreign.target, sourceHandle: foreign.sourceHandle,
            targetHandle: foreign.targetHandle, type: foreign.type, hidden: foreign.isHidden, label: label?.nilIfEmpty,
            markerStart: heads.start, markerEnd: heads.end,
            data: foreign.attributes.isEmpty ? nil : ["attributes": .object(foreign.attributes)],
            style: foreign.style.nilIfEmpty)
        edge.show(nil, start: foreign.startLabel.map { FlowContent($0) }, end: foreign.endLabel.map { FlowContent($0) })
        edge.route = foreign.route
        return edge
    }

    private func makePositionsRelative(_ nodes: inout [Node<JSONValue>]) throws {
        let hierarchy = try Hierarchy(nodes) { source.location(at: self.nodes[$0].offset) }
        // A group without a place of its own is fitted round its members, so any point of theirs will do.
        for index in hierarchy.parentsFirst.reversed() where nodes[index].isPlaced {
            if let parent = hierarchy.parents[index], !nodes[parent].isPlaced {
                nodes[parent].position = nodes[index].position
            }
        }
        let absolute = nodes.map(\.position)
        for index in nodes.indices where nodes[index].isPlaced {
            let corner = hierarchy.parents[index].map { absolute[$0] } ?? .zero
            nodes[index].position = (absolute[index] - corner).roundedToHundredths
        }
    }
}
