import FlowModel
import FlowReading

/// Reads the workflows that ComfyUI saves.
struct ComfyUIReader {
    /// A node's title bar stands above its saved position.
    private static let titleHeight: Double = 30
    private static let collapsedCharacterWidth: Double = 7
    private static let collapsedMargin: Double = 30
    /// The modes in which a node does not run.
    private static let idleModes: [String?: String] = ["2": "muted", "4": "bypassed"]

    private struct Slots {
        let inputs: [JSONNode]
        let inputNames: [String]
        let outputNames: [String]
    }

    private var workflow: Workflow
    private let subgraphs: ComfyUISubgraphs
    private let reroutes: ComfyUIReroutes
    private var slots: [String: Slots] = [:]

    static func recognizes(_ graph: JSONGraph) -> Bool {
        graph.nodes.elements.first.map { $0["pos"] != nil && $0["type"] != nil && $0["size"] != nil } ?? false
            && graph.edges?.elements.first?["source"] == nil
    }

    static func read(_ json: JSONGraph, options: ImportOptions, warnings: WarningList) throws -> Reading {
        var reader = ComfyUIReader(
            workflow: Workflow(json, warnings: warnings, place: place),
            subgraphs: try ComfyUISubgraphs(of: json.object),
            reroutes: try ComfyUIReroutes(of: json.object))
        for (index, group) in try json.object.list("groups").enumerated() {
            try reader.addGroup(group, number: index + 1)
        }
        for node in json.nodes.elements { try reader.addNode(node) }
        try reader.addBorder(.source, of: json.object)
        try reader.addBorder(.target, of: json.object)
        for link in try json.object.list("links") where link.kind != .null { try reader.addLink(link) }
        reader.nameWidgets()
        return try reader.workflow.reading(as: .comfyUI, description: .comfyUI, options: options)
    }

    private static func place(_ placement: ForeignStorage.Placement) -> ForeignStorage.Members {
        let frame = placement.frame
        guard placement.json["bounding"] == nil else {
            return [("bounding", JSONValue(numbers: frame.x, frame.y, frame.width, frame.height))]
        }
        let x = frame.x
        let y = (frame.y + titleHeight).roundedToHundredths
        let isObject = placement.json["pos"]?.kind == .object
        return [("pos", isObject ? ["0": JSONValue(x), "1": JSONValue(y)] : JSONValue(numbers: x, y))]
    }

    /// Typed arrays were saved as objects with the keys "0" and "1" for a time.
    static func numbers(_ count: Int, in json: JSONNode) throws -> [Double] {
        try (0..<count).map { index in
            guard let number = json.descendant(at: String(index)) else { throw json.mismatch("\(count) numbers") }
            return try number.coordinate()
        }
    }

    private mutating func addGroup(_ json: JSONNode, number: Int) throws {
        let box = try Self.numbers(4, in: json.required("bounding"))
        var group = ForeignNode(id: "group-\(number)", at: json.range.lowerBound)
        group.type = "group"
        group.label = json["title"]?.text ?? ""
        group.frame = FlowRect(x: box[0], y: box[1], width: max(box[2], 1), height: max(box[3], 1))
        group.tint = json["color"]?.string.flatMap(FlowColor.init(css:))
        workflow.add(group, json: json, isCard: false, isBackdrop: true)
    }

    private mutating func addNode(_ json: JSONNode) throws {
        var node = ForeignNode(id: try json.required("id").identifier(), at: json.range.lowerBound)
        node.type = json["type"]?.text ?? node.type
        let isReroute = node.type == "Reroute"
        let title = json["title"]?.text ?? subgraphs[node.type]?.json["name"]?.text ?? node.type
        let isCollapsed = json["flags"]?["collapsed"]?.bool == true
        let corner = try Self.numbers(2, in: json.required("pos"))
        let extent = try Self.numbers(2, in: json.required("size"))
        let size =
            isCollapsed
            ? FlowSize(
                width: Self.collapsedMargin + Self.collapsedCharacterWidth * Double(title.count),
                height: Self.titleHeight)
            : FlowSize(width: max(extent[0], 1), height: max(extent[1], 1) + (isReroute ? 0 : Self.titleHeight))
        node.frame = FlowRect(origin: XYPosition(x: corner[0], y: corner[1] - Self.titleHeight), size: size)
        node.label = title
        node.tint = json["color"]?.string.flatMap(FlowColor.init(css:)).flatMap(Self.tint)
        if let state = Self.idleModes[json["mode"]?.text] { node.switchOff(saying: state) }

        let inputs = try json.list("inputs")
        let own = Slots(
            inputs: inputs, inputNames: Self.names(of: inputs), outputNames: Self.names(of: try json.list("outputs")))
        slots[node.id] = own
        if isCollapsed || isReroute {
            let middle = size.height / 2
            node.shape = .stadium
            node.handles =
                own.inputNames.map { NodeHandle(id: $0, type: .target, position: .left, x: 0, y: middle) }
                + own.outputNames.map { NodeHandle(id: $0, type: .source, position: .right, x: size.width, y: middle) }
        }
        workflow.add(node, json: json, isCard: node.shape == nil)
    }

    private static func names(of slots: [JSONNode]) -> [String] {
        slots.map { $0["name"]?.text?.nilIfEmpty ?? "value" }.madeDistinct
    }

    /// Inside a subgraph, its inputs are the outputs of one box, and its outputs the inputs of another.
    private mutating func addBorder(_ role: NodeHandle.Role, of graph: JSONNode) throws {
        guard let json = graph[role == .source ? "inputNode" : "outputNode"] else { return }
        let ports = try graph.list(role == .source ? "inputs" : "outputs")
        let box = try Self.numbers(4, in: json.required("bounding"))
        var node = ForeignNode(id: try json.required("id").identifier(), at: json.range.lowerBound)
        node.label = role == .source ? "Inputs" : "Outputs"
        node.frame = FlowRect(x: box[0], y: box[1], width: max(box[2], 1), height: max(box[3], 1))
        let names = Self.names(of: ports)
        slots[node.id] =
            role == .source
            ? Slots(inputs: [], inputNames: [], outputNames: names)
            : Slots(inputs: ports, inputNames: names, outputNames: [])
        workflow.additions[workflow.graph.nodes.count] = [
            role == .source ? "outputs" : "inputs": .array(ports.map(\.value))
        ]
        workflow.add(node, json: json)
    }

    private mutating func nameWidgets() {
        let widgets = ComfyUIWidgets(subgraphs: subgraphs)
        let secretSources = Set(
            workflow.graph.edges.filter { $0.targetHandle.map(Secrets.isSecret(name:)) == true }.map(\.source))
        for (index, json) in workflow.storage.nodes.enumerated() where json["pos"] != nil {
            let feedsSecret = secretSources.contains(workflow.graph.nodes[index].id)
            workflow.additions[index] = ["widgets": widgets.shown(on: json, feedsSecret: feedsSecret)]
        }
    }

    /// The editor's colours are nearly black, for its dark theme. Their hue is what was chosen, and grey is no choice.
    private static func tint(_ color: FlowColor) -> FlowColor? {
        let least = min(color.red, color.green, color.blue)
        let most = max(color.red, color.green, color.blue)
        guard most > least else { return nil }
        func spread(_ component: Double) -> Double { 0.2 + 0.6 * (component - least) / (most - least) }
        return FlowColor(red: spread(color.red), green: spread(color.green), blue: spread(color.blue))
    }

    private mutating func addLink(_ json: JSONNode) throws {
        let keys = ["id", "origin_id", "origin_slot", "target_id", "target_slot"]
        let parts = json.kind == .array ? Array(json.elements) : try keys.map(json.required)
        guard parts.count >= keys.count else { throw json.mismatch("a link [id, from, slot, to, slot, type]") }
        var edge = ForeignEdge(
            from: try parts[1].identifier(), to: try parts[3].identifier(), at: json.range.lowerBound)
        edge.id = try parts[0].identifier()
        edge.waypoints = reroutes.points(ofLink: edge.id, json: json)
        func slot<Slot>(_ number: JSONNode, of slots: [Slot]?) throws -> Slot? {
            let index = try number.wholeNumber()
            return slots.flatMap { $0.indices.contains(index) ? $0[index] : nil }
        }
        func handle(_ number: JSONNode, of node: String, _ names: [String]?) throws -> String {
            if let name = try slot(number, of: names) { return name }
            workflow.undeclaredHandles[node, default: []].append(number.spelling)
            return number.spelling
        }
        edge.sourceHandle = try handle(parts[2], of: edge.source, slots[edge.source]?.outputNames)
        edge.targetHandle = try handle(parts[4], of: edge.target, slots[edge.target]?.inputNames)
        // A link is only an array, but an input takes just one link, and can keep its route.
        let input = try slot(parts[4], of: slots[edge.target]?.inputs)
        try workflow.add(edge, keptIn: input?.kind == .object ? input : nil)
    }
}
