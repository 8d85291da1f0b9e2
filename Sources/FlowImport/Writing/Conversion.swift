import FlowModel

/// A document changed into what an editor accepts, and what that cost.
struct Conversion {
    var document: FlowDocument
    private(set) var warnings: [Diagnostic] = []
    private var kinds: Set<String> = []

    init(_ original: FlowDocument, from format: GraphFormat, to dialect: FlowDialect) throws {
        document = original
        let hierarchy = try Hierarchy(original.nodes)
        for index in document.nodes.indices {
            let node = document.nodes[index]
            if !node.isPlaced {
                warn("has no position and is put at the origin; lay the graph out first", about: .node(node.id))
                document.nodes[index].position = .zero
            }
            if node.parentId != nil, hierarchy.parents[index] == nil {
                warn("loses its parent, which does not exist", about: .node(node.id))
                document.nodes[index].parentId = nil
            }
        }
        switch dialect {
        case .swiftflow:
            // SwiftFlow's documentation makes the viewport a required key.
            document.savedViewport = original.viewport
            adaptToSwiftFlow()
        case .reactflow: adaptToReactFlow(hierarchy, keepsTypes: format == .flow)
        }
        // A route still suits an edge that was only given the editor's words for its type and ports.
        for (index, edge) in original.edges.enumerated() where edge.route?.basis != nil {
            let basis = document.edges[index].routeBasis
            document.edges[index].route = edge.currentRoute
            document.edges[index].route?.basis = basis
        }
        // React Flow needs a parent before its children, and SwiftFlow paints in this order.
        let nodes = document.nodes
        document.nodes = hierarchy.parentsFirst.map { nodes[$0] }
        let ids = Set(nodes.map(\.id))
        for edge in document.edges where !ids.contains(edge.source) || !ids.contains(edge.target) {
            warn("is dropped, since one of its nodes does not exist", about: .edge(edge.id))
        }
        document.edges.removeAll { !ids.contains($0.source) || !ids.contains($0.target) }
    }

    private mutating func adaptToSwiftFlow() {
        for (index, node) in document.nodes.enumerated() {
            let style = node.style ?? NodeStyle()
            if style.textColor != nil || style.fontSize != nil || style.bold != nil || style.borderDash != nil {
                warn("has a text style or a dashed border, which SwiftFlow does not draw", about: .node(node.id))
            }
            // SwiftFlow saves an origin but draws without it.
            if node.origin != .topLeft, let width = node.width, let height = node.height {
                document.nodes[index].position =
                    node.position - node.placedOrigin.offset(in: FlowSize(width: width, height: height))
                document.nodes[index].origin = .topLeft
            }
        }
        // An app decodes every payload as one type, so strings and objects cannot be mixed.
        if document.nodes.contains(where: { $0.data.object != nil }) { wrapBareLabels() }
        for (index, edge) in document.edges.enumerated() {
            document.edges[index].sourcePort = Self.namingSide(edge.sourcePort)
            document.edges[index].targetPort = Self.namingSide(edge.targetPort)
            if edge.style?.dash != nil || edge.style?.labelColor != nil || edge.style?.labelFontSize != nil {
                warn("has dashes or a label style, which SwiftFlow does not draw", about: .edge(edge.id))
            }
        }
        warnOfShapes(in: "SwiftFlow")
    }

    /// SwiftFlow finds a side in a handle's id, and knows no compass points.
    private static func namingSide(_ port: FlowPort) -> FlowPort {
        guard port.name == nil, let sides = port.point?.sides, let side = sides.first else { return port }
        return FlowPort(name: side.rawValue, point: sides.count == 1 ? nil : port.point)
    }

    mutating func wrapBareLabels() {
        for index in document.nodes.indices where document.nodes[index].data.object == nil {
            document.nodes[index].data = ["label": .string(NodeAppearance(of: document.nodes[index]).label)]
        }
    }

    mutating func warnOfShapes(in editor: String) {
        if let node = document.nodes.first(where: { node in
            ["shape", "rows", "outsideLabel", FlowContent.key].contains { node.data[$0] != nil }
        }) {
            warn(
                "has a shape, a table or styled text, which \(editor) draws only with a custom node",
                about: .node(node.id))
        }
        for edge in document.edges {
            if [edge.markerStart, edge.markerEnd].contains(where: { $0?.shape != nil || $0?.head != nil }) {
                warn("has a head that \(editor) draws as an arrow", about: .edge(edge.id))
            }
            if ["startLabel", "endLabel", FlowContent.key].contains(where: { edge.data?[$0] != nil }) {
                warn(
                    "has styled text or a label at an end, which \(editor) draws only with a custom edge",
                    about: .edge(edge.id))
            }
            if edge.sourcePoint != nil || edge.targetPoint != nil {
                warn("has a compass point, which \(editor) ignores", about: .edge(edge.id))
            }
        }
        if document.picture.sequence != nil {
            warnings.append(
                Diagnostic(.warning, "\(editor) has no sequence diagrams, and draws messages only with a custom edge"))
        }
        if document.picture.heading != nil {
            warnings.append(Diagnostic(.warning, "\(editor) does not draw the graph's heading"))
        }
    }

    /// Warns of the first element of each kind.
    mutating func warn(_ predicate: String, about subject: Diagnostic.Subject) {
        guard kinds.insert(predicate).inserted else { return }
        warnings.append(Diagnostic(.warning, "\(subject.name) \(predicate) (and so for any like it)", subject: subject))
    }
}
