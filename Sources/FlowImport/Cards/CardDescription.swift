import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Says where an application's JSON keeps each node's title, ports, fields and note, so that it is drawn as its editor
/// shows it.
///
///     {"nodes": {"task": {"title": "{data.name}",
///                         "inputs": {"each": "data.needs", "id": "{id}", "name": "{label}"},
///                         "fields": {"name": "Owner", "value": "{data.owner}"}}}}
///
/// The page on cards in the manual has every key.
public struct CardDescription: Hashable, Sendable {
    /// The paths that one node, and the graph, must have for a built-in description to be chosen.
    let nodeMarks: [CardPath]
    let graphMarks: [CardPath]
    /// The way that edges run, which puts ports on their sides. Nil takes it from the graph.
    let direction: FlowDirection?
    let isDirected: Bool
    /// Whether the sides that handles name only suit the saved positions, so that a layout may choose others.
    let hasFreeSides: Bool
    /// Whether the text of a card that is saved large grows with it.
    let growsText: Bool
    /// The id of the port at each end of an edge, where that is not its handle.
    let sourcePort: CardTemplate?
    let targetPort: CardTemplate?
    /// The type by which a node finds its rule, where that is not its `type`.
    let nodeType: CardTemplate?
    let nodes: RulesByType<NodeRule>
    let edges: RulesByType<EdgeRule>
    private let source: JSONValue

    /// Reads a description.
    ///
    /// - Throws: `FlowError` with the line and column of an unknown key or a wrong value.
    public init(json: Data) throws {
        let root = try JSONTree(parsing: SourceText(decoding: Array(json)).mended()).root
        do {
            try self.init(value: root.value)
        } catch {
            throw FlowError(.badInput, error.description, location: (root.descendant(at: error.path) ?? root).location)
        }
    }

    init(value: JSONValue) throws(ValueFault) {
        let reader = try ValueReader(
            object: value,
            keys: [
                "match", "matchGraph", "direction", "directed", "freeSides", "grows", "sourcePort", "targetPort",
                "nodeType", "nodes",
                "edges",
            ])
        source = value
        nodeMarks = try reader.list("match", CardPath.init(json:)) ?? []
        graphMarks = try reader.list("matchGraph", CardPath.init(json:)) ?? []
        direction = try reader.word("direction")
        isDirected = value["directed"] == nil ? true : try reader.flag("directed")
        hasFreeSides = try reader.flag("freeSides")
        growsText = value["grows"] == nil ? true : try reader.flag("grows")
        sourcePort = try reader.value("sourcePort", CardTemplate.init(json:))
        targetPort = try reader.value("targetPort", CardTemplate.init(json:))
        nodeType = try reader.value("nodeType", CardTemplate.init(json:))
        nodes = try reader.value("nodes", RulesByType.init(json:)) ?? RulesByType()
        edges = try reader.value("edges", RulesByType.init(json:)) ?? RulesByType()
    }
}

extension CardDescription: CustomDebugStringConvertible {
    /// The JSON that it was read from.
    public var debugDescription: String { source.serialized() }
}

/// Which nodes of a flow file are drawn as cards.
public struct CardChoice: Hashable, Sendable {
    let description: CardDescription?
    let isOn: Bool

    /// Those of an application that FlowPress knows by its files' shape, and any that list their ports or fields.
    public static var auto: CardChoice { CardChoice(description: nil, isOn: true) }
    /// None.
    public static var off: CardChoice { CardChoice(description: nil, isOn: false) }

    /// Those that a description covers.
    public static func described(by description: CardDescription) -> CardChoice {
        CardChoice(description: description, isOn: true)
    }
}

extension ValueReader {
    /// Refuses an object with any other key, which is most likely a slip.
    init(object json: JSONValue, keys: [String]) throws(ValueFault) {
        try self.init(object: json)
        if let unknown = json.object?.first(where: { !keys.contains($0.key) })?.key {
            throw ValueFault("there is no such key; the keys are \(keys.joined(separator: ", "))", key: unknown)
        }
    }
}
