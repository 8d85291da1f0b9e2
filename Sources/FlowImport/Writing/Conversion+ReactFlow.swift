import FlowModel

extension Conversion {
    /// What React Flow paints its own groups with.
    private static let groupFill: FlowColor = FlowColor(hex: 0xF0F0F0, opacity: 0.25)

    /// - Parameter keepsTypes: Whether the nodes' types are an editor's, which has components for them.
    mutating func adaptToReactFlow(_ hierarchy: Hierarchy, keepsTypes: Bool) {
        wrapBareLabels()
        hideFoldedNodes(hierarchy)
        chooseTypes(hierarchy, keepsTypes: keepsTypes)
        dropMissingHandles(hierarchy)
        for index in document.edges.indices {
            let edge = document.edges[index]
            if document.hasDirectLines, edge.type == .default { document.edges[index].type = .straight }
            if edge.label?.contains(where: \.isNewline) == true {
                warn(
                    "has a line break in its label, which React Flow draws only with a custom edge",
                    about: .edge(edge.id))
            }
        }
        warnOfShapes(in: "React Flow")
    }

    private mutating func hideFoldedNodes(_ hierarchy: Hierarchy) {
        var isFolded = [Bool](repeating: false, count: document.nodes.count)
        for index in hierarchy.parentsFirst {
            guard let parent = hierarchy.parents[index] else { continue }
            let group = document.nodes[parent]
            isFolded[index] = isFolded[parent] || (group.expandable && !group.expanded)
            if isFolded[index] {
                warn(
                    "is in a collapsed group, which React Flow lacks, and is hidden",
                    about: .node(document.nodes[index].id))
            }
            if isFolded[index] || (group.hidden && !document.followsReactFlow) { document.nodes[index].hidden = true }
        }
    }

    /// React Flow's group shows no title and has no handles, its input takes no edge, and none leaves its output.
    private mutating func chooseTypes(_ hierarchy: Hierarchy, keepsTypes: Bool) {
        let sources = Set(document.edges.map(\.source))
        let targets = Set(document.edges.map(\.target))
        let parents = Set(hierarchy.parents.compactMap { $0 })
        for (index, node) in document.nodes.enumerated() {
            let isSource = sources.contains(node.id)
            let isTarget = targets.contains(node.id)
            let isGroup = node.type == "group" || (parents.contains(index) && (!keepsTypes || node.type == "default"))
            if !keepsTypes { document.nodes[index].handles = [] }
            if isGroup {
                let hasTitle = !document.followsReactFlow && node.data["label"]?.text?.isEmpty == false
                guard node.type != "group" || hasTitle || isSource || isTarget else { continue }
                document.nodes[index].type = "default"
                guard node.type == "group" || !document.followsReactFlow else { continue }
                let look = NodeStyle(backgroundColor: Self.groupFill, bold: true, textAlignment: .left)
                document.nodes[index].style = node.style.map(look.overridden) ?? look
            } else if (!keepsTypes && !node.hasBuiltInType) || (node.type == "input" && isTarget)
                || (node.type == "output" && isSource)
            {
                var data = node.data.object ?? JSONObject()
                data["nodeType"] = data["nodeType"] ?? .string(node.type)
                document.nodes[index].data = .object(data)
                document.nodes[index].type = "default"
            }
        }
    }

    /// React Flow draws no edge to a handle that the node lacks, and its built-in nodes have no named handles.
    private mutating func dropMissingHandles(_ hierarchy: Hierarchy) {
        var sides: [NodeHandle.Role: [Int: [Position]]] = [:]
        for (index, edge) in document.edges.enumerated() {
            let ends: [(NodeHandle.Role, String, WritableKeyPath<Edge<JSONValue>, String?>)] = [
                (.source, edge.source, \.sourceHandle), (.target, edge.target, \.targetHandle),
            ]
            for (role, id, handle) in ends {
                guard let name = edge[keyPath: handle], let place = hierarchy.indexOfID[id] else { continue }
                let node = document.nodes[place]
                let isMissing =
                    node.handles.isEmpty ? node.hasBuiltInType : !node.handles.contains { $0.id == name }
                guard isMissing else { continue }
                document.edges[index][keyPath: handle] = nil
                if let side = Position(namedInHandle: name) {
                    sides[role, default: [:]][place, default: []].append(side)
                } else if var data = document.edges[index].data.map(\.object) ?? JSONObject() {
                    data[role.rawValue + "Port"] = .string(name)
                    document.edges[index].data = .object(data)
                }
                warn("loses a handle that its node does not have in React Flow", about: .edge(edge.id))
            }
        }
        func usual(_ sides: [Position]) -> Position? {
            Position.allCases.max { a, b in sides.count { $0 == a } < sides.count { $0 == b } }
        }
        // Such a node has one handle for each role, which goes where most of its edges were.
        let direction = document.followsReactFlow ? nil : document.direction
        for (place, node) in document.nodes.enumerated() where node.handles.isEmpty {
            document.nodes[place].sourcePosition =
                sides[.source]?[place].flatMap(usual) ?? node.sourcePosition ?? direction?.sourceSide
            document.nodes[place].targetPosition =
                sides[.target]?[place].flatMap(usual) ?? node.targetPosition ?? direction?.targetSide
        }
    }
}
