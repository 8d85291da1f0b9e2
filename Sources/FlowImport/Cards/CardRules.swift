import FlowModel

protocol CardRule: Hashable, Sendable {
    init(json: JSONValue) throws(ValueFault)
}

/// A rule for each type of node or edge. A name may end in `*`, and the rule for `*` alone gives the others' defaults.
struct RulesByType<Rule: CardRule>: Hashable, Sendable {
    private var exact: [String: Rule] = [:]
    private var byPrefix: [String: Rule] = [:]

    init() {}

    init(json: JSONValue) throws(ValueFault) {
        let reader = try ValueReader(object: json)
        let defaults = json["*"]?.object ?? JSONObject()
        // The defaults come first, so that a fault in them is told at their own place.
        for type in ["*"] + (json.object?.map(\.key) ?? []) {
            let rule = try reader.value(type) { own throws(ValueFault) in
                try Rule(json: .object(JSONObject(Array(defaults) + ValueReader.require(own.object, "an object"))))
            }
            if type.hasSuffix("*") { byPrefix[String(type.dropLast())] = rule } else { exact[type] = rule }
        }
    }

    /// The rule with the type's own name, or else the one with the longest start of it.
    subscript(type: String) -> Rule? {
        exact[type] ?? byPrefix.filter { type.hasPrefix($0.key) }.max { $0.key.count < $1.key.count }?.value
    }
}

/// How one type of node is drawn.
struct NodeRule: CardRule {
    let title: CardTemplate?
    /// A line above the title, such as a stereotype.
    let kind: CardTemplate?
    let note: CardTemplate?
    let isMarkdown: Bool
    /// Whether the note is the saved state of a Lexical editor.
    let isLexical: Bool
    let color: CardTemplate?
    let shape: FlowShape?
    let isTitleOutside: Bool
    /// The width that the editor gives a node which saves none.
    let width: Double?
    let inputs: [ItemRule]
    let outputs: [ItemRule]
    let fields: [ItemRule]
    /// Compartments of plain lines, as a class has them.
    let sections: [ItemRule]

    init(json: JSONValue) throws(ValueFault) {
        let reader = try ValueReader(
            object: json,
            keys: [
                "title", "kind", "note", "markdown", "lexical", "color", "shape", "titleOutside", "width", "inputs",
                "outputs",
                "fields", "sections",
            ])
        title = try reader.value("title", CardTemplate.init(json:))
        kind = try reader.value("kind", CardTemplate.init(json:))
        note = try reader.value("note", CardTemplate.init(json:))
        isMarkdown = try reader.flag("markdown")
        isLexical = try reader.flag("lexical")
        color = try reader.value("color", CardTemplate.init(json:))
        shape = try reader.value("shape") { name throws(ValueFault) in
            try ValueReader.require(name.string.flatMap(FlowShape.init(name:)), "the name of a shape, such as diamond")
        }
        isTitleOutside = try reader.flag("titleOutside")
        width = try reader.length("width")
        inputs = try reader.oneOrMore("inputs", ItemRule.init(json:))
        outputs = try reader.oneOrMore("outputs", ItemRule.init(json:))
        fields = try reader.oneOrMore("fields", ItemRule.init(json:))
        sections = try reader.oneOrMore("sections", ItemRule.init(json:))
    }
}

/// How one type of edge is drawn.
struct EdgeRule: CardRule {
    let type: EdgeType?
    let isDashed: Bool
    let start: FlowHead?
    let end: FlowHead?
    let startLabel: CardTemplate?
    let endLabel: CardTemplate?

    init(json: JSONValue) throws(ValueFault) {
        let reader = try ValueReader(object: json, keys: ["type", "dashed", "start", "end", "startLabel", "endLabel"])
        func head(_ name: JSONValue) throws(ValueFault) -> FlowHead {
            try ValueReader.require(name.string.flatMap(FlowHead.init(name:)), "a head such as onormal")
        }
        type = try reader.word("type")
        isDashed = try reader.flag("dashed")
        start = try reader.value("start", head)
        end = try reader.value("end", head)
        startLabel = try reader.value("startLabel", CardTemplate.init(json:))
        endLabel = try reader.value("endLabel", CardTemplate.init(json:))
    }
}

/// One port, field or line of a node, or one for each member of a list.
struct ItemRule: Hashable, Sendable {
    /// That a path holds something, holds nothing, or holds one of some texts.
    struct Condition: Hashable, Sendable {
        let path: CardPath
        let isSet: Bool?
        let choices: [CardTemplate]

        func holds(in scope: CardScope) -> Bool {
            let value = path.values(in: scope).first?.value
            if let isSet { return isSet == (value?.isSet ?? false) }
            return value?.shownText.map { text in choices.contains { $0.text(in: scope) == text } } ?? false
        }
    }

    let each: CardPath?
    /// A list of ids that gives the members their order.
    let order: CardPath?
    let required: [Condition]
    let excluded: [Condition]
    let id: CardTemplate?
    let name: CardTemplate?
    let value: CardTemplate?
    /// A flag by which the application marks a secret.
    let secret: CardPath?
    /// Whether the description vouches for a name that sounds like a secret's.
    let isNoSecret: Bool
    let side: Position?

    init(json: JSONValue) throws(ValueFault) {
        let reader = try ValueReader(
            object: json, keys: ["each", "order", "where", "unless", "id", "name", "value", "secret", "side"])
        each = try reader.value("each", CardPath.init(json:))
        order = try reader.value("order", CardPath.init(json:))
        required = try reader.value("where", Self.conditions) ?? []
        excluded = try reader.value("unless", Self.conditions) ?? []
        id = try reader.value("id", CardTemplate.init(json:))
        name = try reader.value("name", CardTemplate.init(json:))
        value = try reader.value("value", CardTemplate.init(json:))
        isNoSecret = json["secret"]?.bool == false
        secret = isNoSecret ? nil : try reader.value("secret", CardPath.init(json:))
        side = try reader.word("side")
    }

    /// The node itself, or each member of the list.
    func scopes(in node: CardScope) -> [CardScope] {
        guard let each else { return [node] }
        let members = each.values(in: node).flatMap(\.value.children)
        let scopes = members.enumerated().map {
            CardScope(node: node.node, item: $1.value, key: $1.key, number: $0 + 1)
        }
        guard let ids = order?.values(in: node).first?.value.array else { return scopes }
        let ranks = Dictionary(zip(ids.map(\.text), 0...)) { first, _ in first }
        return scopes.map { (scope: $0, rank: ranks[id?.text(in: $0)] ?? .max) }.sorted { $0.rank < $1.rank }.map(
            \.scope)
    }

    func includes(_ scope: CardScope) -> Bool {
        required.allSatisfy { $0.holds(in: scope) } && !excluded.contains { $0.holds(in: scope) }
    }

    private static func conditions(_ json: JSONValue) throws(ValueFault) -> [Condition] {
        var conditions: [Condition] = []
        for (path, wanted) in try ValueReader.require(json.object, "an object of paths") {
            let choices = wanted.bool == nil ? try ValueReader(json).oneOrMore(path, CardTemplate.init(json:)) : []
            conditions.append(Condition(path: CardPath(path[...]), isSet: wanted.bool, choices: choices))
        }
        return conditions
    }
}

extension ValueReader {
    fileprivate func oneOrMore<Value>(_ key: String, _ read: (JSONValue) throws(ValueFault) -> Value) throws(ValueFault)
        -> [Value]
    {
        try value(key) { json throws(ValueFault) in
            json.array == nil ? [try read(json)] : try Self.elements(of: json, read)
        } ?? []
    }
}
