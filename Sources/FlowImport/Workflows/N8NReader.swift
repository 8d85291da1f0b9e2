import FlowModel
import FlowReading

/// Reads the workflows that n8n exports.
struct N8NReader {
    /// n8n saves no sizes. Its tiles are 100 pixels square with the name below, and ours hold the name.
    private static let tileSize: FlowSize = FlowSize(width: 112, height: 96)
    /// The width that each port on the bottom of a tile takes.
    private static let bottomPortWidth: Double = 72
    private static let outputHeight: Double = 22
    private static let gridPitch: Double = 16
    private static let stickySize: FlowSize = FlowSize(width: 240, height: 160)
    private static let stickyColors: [UInt32] = [0xEAB308, 0xF59E0B, 0xEF4444, 0x22C55E, 0x3B82F6, 0x8B5CF6, 0x94A3B8]
    private static let stickyType: String = "n8n-nodes-base.stickyNote"

    /// The order of the ports on the bottom of a tile.
    private static let helperOrder: [String] = [
        "ai_vectorStore", "ai_languageModel", "ai_memory", "ai_tool", "ai_embedding",
    ]

    private struct Connection {
        let json: JSONNode
        let source: String
        let target: String
        /// `main`, or the kind of helper that the source is to the target, such as `ai_tool`.
        let kind: String
        let output: Int
        let input: Int

        var isMain: Bool { kind == "main" }
    }

    private var workflow: Workflow
    private var ids: [String: String] = [:]
    /// The names of the main ports of those nodes that have several on a side, by the node's name.
    private var outputNames: [String: [String]] = [:]
    private var inputNames: [String: [String]] = [:]

    static func recognizes(_ graph: JSONGraph) -> Bool {
        graph.edges == nil && graph.object["connections"]?.kind == .object
            && graph.nodes.elements.first.map { $0["name"] != nil && $0["type"]?.string?.contains(".") == true }
                ?? false
    }

    static func read(_ json: JSONGraph, options: ImportOptions, warnings: WarningList) throws -> Reading {
        var reader = N8NReader(workflow: Workflow(json, warnings: warnings, place: place))
        let connections = try connections(in: json.object)
        let leaving = Dictionary(grouping: connections, by: \.source)
        let arriving = Dictionary(grouping: connections, by: \.target)
        for node in json.nodes.elements {
            let name = try node.required("name").identifier()
            try reader.addNode(node, name: name, leaving: leaving[name] ?? [], arriving: arriving[name] ?? [])
        }
        // In an order that does not depend on that of the file's keys.
        for connection in connections.sorted(by: { ($0.source, $0.kind) < ($1.source, $1.kind) }) {
            try reader.add(connection)
        }
        let leadsBack = reader.leadsBack(connections)
        var reading = try reader.workflow.reading(as: .n8n, description: .n8n, options: options)
        reading.document.gridPitch = gridPitch
        if leadsBack { reading.document.picture.askForRoutes() }
        return reading
    }

    /// The editor takes a connection that leads back round the nodes, where a curve would pass behind them.
    private func leadsBack(_ connections: [Connection]) -> Bool {
        let frames = Dictionary(workflow.graph.nodes.map { ($0.id, $0.frame) }) { first, _ in first }
        func frame(of name: String) -> FlowRect? { ids[name].flatMap { frames[$0] ?? nil } }
        return connections.contains { connection in
            guard connection.isMain, let from = frame(of: connection.source), let to = frame(of: connection.target)
            else { return false }
            return to.x < from.maxX
        }
    }

    private static func place(_ placement: ForeignStorage.Placement) -> ForeignStorage.Members {
        let frame = placement.frame
        let position: ForeignStorage.Members = [("position", JSONValue(numbers: frame.x, frame.y))]
        guard placement.node.type == stickyType else { return position }
        return position + [("parameters", ["width": JSONValue(frame.width), "height": JSONValue(frame.height)])]
    }

    private static func connections(in workflow: JSONNode) throws -> [Connection] {
        let mostPorts = N8NOutputs.most
        var connections: [Connection] = []
        for (source, kinds) in try workflow.required("connections").members {
            for (kind, outputs) in kinds.members {
                for (output, slot) in outputs.elements.enumerated() {
                    for json in slot.elements {
                        let input = try json.present("index")?.wholeNumber() ?? 0
                        guard (0..<mostPorts).contains(input), output < mostPorts else {
                            throw json.error("the number of a port must be from 0 to \(mostPorts - 1)")
                        }
                        connections.append(
                            Connection(
                                json: json, source: source.string ?? "", target: try json.required("node").identifier(),
                                kind: kind.string ?? "", output: output, input: input))
                    }
                }
            }
        }
        return connections
    }

    private mutating func addNode(_ json: JSONNode, name: String, leaving: [Connection], arriving: [Connection]) throws
    {
        var node = ForeignNode(id: json["id"]?.text ?? name, at: json.range.lowerBound)
        ids[name] = node.id
        (node.label, node.type) = (name, json["type"]?.text ?? node.type)
        if json["disabled"]?.bool == true { node.switchOff(saying: "deactivated") }
        var size = Self.tileSize
        if node.type == Self.stickyType {
            let parameters = json["parameters"]
            size = FlowSize(
                width: try parameters?.present("width")?.extent() ?? Self.stickySize.width,
                height: try parameters?.present("height")?.extent() ?? Self.stickySize.height)
            let number =
                parameters?["color"]?.text.flatMap(Double.init).flatMap(Int.init(exactly:)) ?? 1
            node.tint = FlowColor(hex: Self.stickyColors[min(max(number, 1), Self.stickyColors.count) - 1])
        } else {
            outputNames[name] = N8NOutputs.names(
                of: json, used: leaving.filter(\.isMain).map(\.output).max())
            inputNames[name] = arriving.filter(\.isMain).map(\.input).max().flatMap { last in
                last > 0 ? (0...last).map { "Input \($0 + 1)" } : nil
            }
            node.handles = handles(of: name, leaving: leaving, arriving: arriving)
            size.width = max(size.width, Self.bottomPortWidth * Double(node.handles.count { $0.position == .bottom }))
            size.height += Self.outputHeight * Double(max((outputNames[name]?.count ?? 0) - 2, 0))
        }
        node.size = size
        node.center = try json.present("position").map { FlowRect(origin: try $0.point(), size: size).center }
        workflow.add(node, json: json, isBackdrop: node.type == Self.stickyType)
    }

    private func handles(of name: String, leaving: [Connection], arriving: [Connection]) -> [NodeHandle] {
        func main(_ names: [String]?, isUsed: Bool, _ role: NodeHandle.Role, _ side: Position) -> [NodeHandle] {
            (names ?? (isUsed ? [side.rawValue] : [])).map { NodeHandle(id: $0, type: role, position: side) }
        }
        let kinds = Set(arriving.filter { !$0.isMain }.map(\.kind))
        let helpers = Self.helperOrder.filter(kinds.contains) + kinds.subtracting(Self.helperOrder).sorted()
        return main(inputNames[name], isUsed: arriving.contains(where: \.isMain), .target, .left)
            + main(outputNames[name], isUsed: leaving.contains(where: \.isMain), .source, .right)
            + main(nil, isUsed: leaving.contains { !$0.isMain }, .source, .top)
            + helpers.map { NodeHandle(id: Self.portName(ofHelper: $0), type: .target, position: .bottom) }
    }

    private static func portName(ofHelper kind: String) -> String {
        kind == "ai_languageModel" ? "Model" : String(kind.dropFirst(kind.hasPrefix("ai_") ? 3 : 0)).asTitle
    }

    private mutating func add(_ connection: Connection) throws {
        var edge = ForeignEdge(
            from: ids[connection.source] ?? connection.source, to: ids[connection.target] ?? connection.target,
            at: connection.json.range.lowerBound)
        if connection.isMain {
            edge.sourceHandle =
                outputNames[connection.source]?.dropFirst(connection.output).first ?? Position.right.rawValue
            edge.targetHandle =
                inputNames[connection.target]?.dropFirst(connection.input).first ?? Position.left.rawValue
        } else {
            edge.sourceHandle = Position.top.rawValue
            edge.targetHandle = Self.portName(ofHelper: connection.kind)
            edge.style.dash = Dash.dashed
        }
        try workflow.add(edge, keptIn: connection.json)
    }
}
