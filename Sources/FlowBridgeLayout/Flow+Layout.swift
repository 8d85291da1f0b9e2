import FlowImport
import FlowLayout
import FlowModel

extension FlowPress.Flow {
    /// Lays the flow out, by default to the right and so that SwiftFlow's own edges run clear of the nodes.
    ///
    /// - Throws: `FlowError` for faulty options or nodes that cannot be moved, and whatever their coding throws.
    public func laidOut(_ options: LayoutOptions = LayoutOptions()) throws -> FlowPress.Layout<AppNode, AppEdge> {
        try result(of: document.laidOut(options.forSwiftFlow, metrics: metrics))
    }

    /// Steers every edge round the nodes, which stay where they are.
    ///
    /// - Throws: `FlowError` for faulty options, and whatever the coding of the edges throws.
    public func routed(_ options: LayoutOptions = LayoutOptions()) throws -> FlowPress.Layout<AppNode, AppEdge> {
        try result(of: document.routed(options.forSwiftFlow, metrics: metrics))
    }

    /// Lays the flow out off the caller's thread. It throws `CancellationError` if the task is cancelled.
    ///
    /// `progress` gets the share of the work that is done, from 0 to 1, on any thread.
    public func laidOutInBackground(
        _ options: LayoutOptions = LayoutOptions(), progress: (@Sendable (Double) -> Void)? = nil
    ) async throws -> FlowPress.Layout<AppNode, AppEdge> {
        try result(of: await document.laidOutInBackground(options.forSwiftFlow, metrics: metrics, progress: progress))
    }

    /// Routes the flow off the caller's thread. It throws `CancellationError` if the task is cancelled.
    ///
    /// `progress` gets the share of the work that is done, from 0 to 1, on any thread.
    public func routedInBackground(
        _ options: LayoutOptions = LayoutOptions(), progress: (@Sendable (Double) -> Void)? = nil
    ) async throws -> FlowPress.Layout<AppNode, AppEdge> {
        try result(of: await document.routedInBackground(options.forSwiftFlow, metrics: metrics, progress: progress))
    }

    private func result(of layout: DocumentLayout<JSONValue, JSONValue>) throws -> FlowPress.Layout<AppNode, AppEdge> {
        let sizes = (metrics ?? DocumentMetrics(estimating: document)).nodes.map(\.size)
        let frames = zip(layout.document.nodes, sizes).map { node, size in
            (
                node.id,
                FlowRect(
                    origin: node.position,
                    size: FlowSize(width: node.width ?? size.width, height: node.height ?? size.height))
            )
        }
        let routes = layout.document.edges.compactMap { edge in edge.route.map { (edge.id, $0) } }
        return FlowPress.Layout(
            nodes: try nodes(placedAs: layout.document),
            edges: try zip(edges, layout.document.edges).map { try Self.edge($0, with: $1.route) },
            frames: Dictionary(frames) { first, _ in first }, routes: Dictionary(routes) { first, _ in first },
            warnings: warnings + layout.warnings)
    }

    /// The app's nodes with no more than they need: a view that sizes itself must go on doing so.
    private func nodes(placedAs laidOut: FlowDocument) throws -> [AppNode] {
        let old = imported.document
        var new = old
        let groups = Set(old.nodes.compactMap(\.parentId))
        for (index, node) in laidOut.nodes.enumerated() where node.isPlaced {
            new.nodes[index].position = node.position
            guard groups.contains(node.id), node.computed?.width != nil else { continue }
            new.nodes[index].width = node.width
            new.nodes[index].height = node.height
        }
        let changed = nodes.indices.filter { old.nodes[$0] != new.nodes[$0] }
        var placed = nodes
        if let place {
            for index in changed {
                let node = new.nodes[index]
                let size = FlowSize(width: node.width ?? 0, height: node.height ?? 0)
                try place(&placed[index], node.position, groups.contains(node.id) && node.width != nil ? size : nil)
            }
            return placed
        }
        let written = try JSONValue(parsing: String(decoding: try imported.writingBack(new), as: UTF8.self))["nodes"]?
            .array
        for index in changed {
            let members = written?[index].object?.filter { outlines[index][$0.key] != $0.value } ?? []
            guard let node = try AppCoding.replacing(members, in: nodes[index]) else {
                throw FlowError(
                    .usage, "nodes that are not Codable cannot be moved unless the Flow is given their `position:`")
            }
            placed[index] = node
        }
        return placed
    }

    /// The edge with a route in its `route` or else its `data.route`. One with neither stays the very value that it was.
    private static func edge(_ edge: AppEdge, with route: EdgeRoute?) throws -> AppEdge {
        guard let route = try route.map(JSONValue.init(encoding:)) else { return edge }
        if let routed = try? AppCoding.replacing([("route", route)], in: edge),
            try AppCoding.json(of: routed)["route"]?["path"] != nil
        {
            return routed
        }
        let payload = try AppCoding.json(of: edge)["data"] ?? .null
        guard var data = payload == .null ? JSONObject() : payload.object else { return edge }
        data["route"] = route
        guard let routed = try? AppCoding.replacing([("data", .object(data))], in: edge),
            try AppCoding.json(of: routed)["data"]?["route"]?["path"] != nil
        else { return edge }
        return routed
    }
}

extension LayoutOptions {
    /// With SwiftFlow's curves and handles.
    package var forSwiftFlow: LayoutOptions {
        var options = self
        options.curves = .swiftflow
        options.keepsEditorHandles = true
        options.suitsEditorEdges = suitsEditorEdges ?? true
        return options
    }
}
