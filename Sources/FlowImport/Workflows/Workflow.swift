import FlowModel
import FlowReading

/// A workflow of an editor whose nodes are cards, and whose groups are only boxes behind them.
struct Workflow {
    var graph: ForeignGraph
    var storage: ForeignStorage
    /// By node, the handles that edges name and that it does not have.
    var undeclaredHandles: [String: [String]] = [:]
    /// What a card can use beside its node's own keys, by the node's place.
    var additions: [Int: JSONValue] = [:]
    /// The object that each node's card is dealt from; nil for one that gets no card.
    private var cards: [JSONNode?] = []
    /// The places of the nodes that hold whatever lies on them.
    private var backdrops: Set<Int> = []

    init(
        _ json: JSONGraph, warnings: WarningList,
        place: @escaping @Sendable (ForeignStorage.Placement) -> ForeignStorage.Members
    ) {
        graph = ForeignGraph(source: json.object.tree.source)
        graph.warnings = warnings
        graph.hasDirectLines = false
        graph.direction = .right
        storage = ForeignStorage(place: place)
    }

    mutating func add(_ node: ForeignNode, json: JSONNode, isCard: Bool = true, isBackdrop: Bool = false) {
        if isBackdrop { backdrops.insert(graph.nodes.count) }
        graph.nodes.append(node)
        storage.nodes.append(json)
        cards.append(isCard ? json : nil)
    }

    mutating func add(_ edge: ForeignEdge, keptIn json: JSONNode?) throws {
        var edge = edge
        edge.route = try json?["route"]?.route()
        graph.edges.append(edge)
        storage.edges.append(json)
    }

    consuming func reading(as format: GraphFormat, description: CardDescription?, options: ImportOptions) throws
        -> Reading
    {
        if let key = options.labelKey {
            for (index, json) in storage.nodes.enumerated() {
                graph.nodes[index].attributes[key] = json.descendant(at: key)?.labelText.map(JSONValue.string)
            }
        }
        // A node belongs to the box that its middle is in, as in the editor when the box is dragged.
        let frames = graph.nodes.indices.map { index in
            backdrops.contains(index)
                ? graph.nodes[index].frame : graph.nodes[index].center.map { FlowRect(center: $0, size: .zero) }
        }
        let holders = try smallestHolders(of: frames, among: backdrops.sorted()) { [graph] in
            graph.source.location(at: graph.nodes[$0].offset)
        }
        for (index, holder) in holders.enumerated() { graph.nodes[index].parent = holder.map { graph.nodes[$0].id } }
        let types = graph.nodes.map(\.type)
        var reading = try graph.reading(as: format, options: options)
        reading.storage = .foreign(storage)
        for (index, type) in types.enumerated() { reading.document.nodes[index].type = type }
        if options.cards.isOn, let description = options.cards.description ?? description {
            CardDealer.deal(
                &reading.document, as: description, nodes: cards, edges: storage.edges, additions: additions,
                options: options)
        }
        reading.document.undeclaredHandles = undeclaredHandles
        return reading
    }
}

extension [String] {
    /// The names, with a number after each that repeats an earlier one.
    var madeDistinct: [String] {
        var counts: [String: Int] = [:]
        return map { name in
            counts[name, default: 0] += 1
            return counts[name] == 1 ? name : "\(name) \(counts[name, default: 0])"
        }
    }
}

extension ForeignNode {
    /// Marks a node that does not run. Fading it, as the editors do, would leave its text unreadable.
    mutating func switchOff(saying state: String) {
        label = "\(label ?? id) (\(state))"
        style.borderDash = Dash.dashed
    }
}
