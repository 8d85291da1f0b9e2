import FlowImport
import FlowModel

/// A value of YAML. An alias shares the storage of what it names, so nothing is copied until it is written.
struct YAMLValue {
    enum Content {
        case scalar(String, isPlain: Bool)
        case sequence([YAMLValue])
        case mapping([(key: String, value: YAMLValue)])
    }

    var content: Content
    let mark: YAMLMark
    /// About the bytes that it takes with its aliases written out, and the depth that it has then.
    var size: Int = 1
    var depth: Int = 0
}

/// Builds values from events, within the limits on depth and on what aliases expand to.
struct YAMLComposer {
    private struct Collection {
        let start: YAMLEvent
        var items: [YAMLValue] = []
    }

    private let source: SourceText
    private var documents: [YAMLValue] = []
    private var open: [Collection] = []
    private var anchors: [String: YAMLValue] = [:]
    /// The bytes that aliases may still expand to.
    private var budget: Int

    static func documents(in source: SourceText) throws -> [YAMLValue] {
        var composer = YAMLComposer(source: source, budget: Limits.expansion(ofFileOf: source.bytes.count))
        try YAMLParser.parse(source) { try composer.take($0) }
        return composer.documents
    }

    private mutating func take(_ event: YAMLEvent) throws {
        try checkLength(at: event.mark)
        switch event.kind {
        case .scalar(let text, let isPlain):
            add(
                YAMLValue(content: .scalar(text, isPlain: isPlain), mark: event.mark, size: text.utf8.count + 1),
                as: event.anchor)
        case .alias(let name):
            guard let value = anchors[name] else {
                throw source.error("the alias \(name.quoted) names no value that ends before it", at: event.mark)
            }
            budget -= value.size
            guard budget >= 0 else { throw source.error(Limits.expansionMessage("aliases"), at: event.mark) }
            try checkDepth(adding: value.depth, at: event.mark)
            add(value, as: nil)
        case .sequence, .mapping:
            try checkDepth(adding: 1, at: event.mark)
            open.append(Collection(start: event))
        case .end:
            guard let collection = open.popLast() else { return }
            var value = YAMLValue(content: .sequence(collection.items), mark: collection.start.mark)
            if case .mapping = collection.start.kind { value.content = .mapping(try members(collection.items)) }
            value.size += collection.items.reduce(0) { $0 + $1.size }
            value.depth = 1 + (collection.items.lazy.map(\.depth).max() ?? 0)
            add(value, as: collection.start.anchor)
        }
    }

    /// Refuses a list of nodes or edges as soon as it is too long, and not once the whole file is held.
    private func checkLength(at mark: YAMLMark) throws {
        guard open.count > 1, case let length = open[open.count - 1].items.count, length > Limits.nodes,
            case .scalar(let key, _)? = open[open.count - 2].items.last?.content
        else { return }
        if key == "nodes" { throw source.error(Limits.nodesMessage, at: mark) }
        if length > Limits.edges, key == "edges" || key == "links" { throw source.error(Limits.edgesMessage, at: mark) }
    }

    private func checkDepth(adding depth: Int, at mark: YAMLMark) throws {
        guard open.count + depth <= Limits.nesting else { throw source.error(Limits.nestingMessage("YAML"), at: mark) }
    }

    private mutating func add(_ value: YAMLValue, as anchor: String?) {
        if let anchor { anchors[anchor] = value }
        if open.isEmpty { documents.append(value) } else { open[open.count - 1].items.append(value) }
    }

    /// Pairs keys with values. What `<<` merges in gives way to the mapping's own keys, and to earlier merges.
    private func members(_ items: [YAMLValue]) throws -> [(key: String, value: YAMLValue)] {
        var members: [(key: String, value: YAMLValue)] = []
        var keys = Set<String>()
        var merged: [YAMLValue] = []
        for index in stride(from: 0, to: items.count - 1, by: 2) {
            let key = items[index]
            let value = items[index + 1]
            guard case .scalar(let name, let isPlain) = key.content else {
                throw source.error("a key must be text or a number", at: key.mark)
            }
            if name == "<<", isPlain {
                if case .sequence(let list) = value.content { merged += list } else { merged.append(value) }
            } else {
                guard keys.insert(name).inserted else {
                    throw source.error("the key \(name.quoted) is repeated", at: key.mark)
                }
                members.append((name, value))
            }
        }
        for value in merged {
            guard case .mapping(let more) = value.content else {
                throw source.error("only a mapping can be merged with \"<<\"", at: value.mark)
            }
            members += more.filter { keys.insert($0.key).inserted }
        }
        return members
    }
}
