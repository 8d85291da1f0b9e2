import FlowModel

/// Gathers the ports and fields of one node's card.
struct CardBuilder {
    /// One end of an edge: the port that it means, and the handle by which it says so.
    struct Wire {
        let port: String
        let handle: String
    }

    /// A value is cut off here, since a card shows what is set and not all of it.
    private static let longestValue: Int = 72
    private static let longestWord: Int = 32

    private(set) var card: FlowCard
    /// The handles that edges name although the node lists its ports and has none such.
    private(set) var undeclaredHandles: [String] = []
    /// The whole text of the values that are cut off.
    private var longValues: [String] = []
    /// The roles for which the node lists its ports.
    private var listedRoles: Set<NodeHandle.Role> = []
    private let node: CardScope
    private let sides: (source: Position, target: Position)
    /// The handles that have no port yet, by role and by port.
    private var unclaimed: [NodeHandle.Role: [String: [String]]] = [:]
    private var seen: [NodeHandle.Role: Set<String>] = [:]

    init(title: String, node: CardScope, sides: (source: Position, target: Position), wires: [NodeHandle.Role: [Wire]])
    {
        card = FlowCard(title: title)
        self.node = node
        self.sides = sides
        unclaimed = wires.mapValues {
            Dictionary(grouping: $0, by: \.port).mapValues { Set($0.map(\.handle)).sorted() }
        }
    }

    var isEmpty: Bool { card.ports.isEmpty && card.fields.isEmpty }

    /// Stands for what is cut off, so that a snapshot sees it change.
    var digest: String? {
        longValues.isEmpty ? nil : longValues.joined(separator: "\0").utf8.fingerprint
    }

    mutating func add(_ rule: NodeRule) {
        card.kind = rule.kind?.text(in: node)
        for item in rule.inputs { addPorts(item, role: .target) }
        for item in rule.fields { addFields(item) }
        for item in rule.outputs { addPorts(item, role: .source) }
    }

    mutating func add(declared handles: [NodeHandle]) {
        for handle in handles {
            let id = handle.id ?? ""
            addPort(
                id: id, name: Position(namedInHandle: id) == nil ? id : "", role: handle.type, side: handle.position)
        }
    }

    /// Gives a row to each port that only its edges tell of, so that no edge ends where it does not belong.
    mutating func addPorts(for wires: [NodeHandle.Role: [Wire]]) {
        for role in [NodeHandle.Role.target, .source] {
            for wire in wires[role] ?? [] where unclaimed[role]?[wire.port] != nil {
                let side = Position(namedInHandle: wire.port)
                if listedRoles.contains(role) { undeclaredHandles += unclaimed[role]?[wire.port] ?? [] }
                addPort(id: wire.port, name: side == nil ? Self.shortened(wire.port) : "", role: role, side: side)
            }
        }
    }

    private mutating func addPorts(_ rule: ItemRule, role: NodeHandle.Role) {
        for scope in rule.scopes(in: node) {
            guard let id = rule.id?.text(in: scope) ?? rule.name?.text(in: scope) else { continue }
            let name = rule.name?.text(in: scope) ?? ""
            if rule.each != nil { listedRoles.insert(role) }
            // A port that an edge uses is shown whatever the conditions say, and one without a name only then.
            guard unclaimed[role]?[id] != nil || (!name.isEmpty && rule.includes(scope) && !isSecret(rule, in: scope))
            else { continue }
            addPort(id: id, name: Self.shortened(name), role: role, side: rule.side)
        }
    }

    private mutating func addFields(_ rule: ItemRule) {
        for scope in rule.scopes(in: node) {
            let id = rule.id?.text(in: scope)
            let name = Self.shortened(rule.name?.text(in: scope) ?? "")
            if let id, unclaimed[.target]?[id] != nil { addPort(id: id, name: name, role: .target, side: nil) }
            let value = rule.value?.text(in: scope) ?? ""
            guard id.map({ seen[.target]?.contains($0) != true }) ?? true, rule.includes(scope),
                !value.isEmpty || (rule.each != nil && !name.isEmpty), !isSecret(rule, in: scope),
                !Secrets.isSecret(value: value)
            else { continue }
            card.fields.append(FlowCard.Field(name, Self.shortened(value)))
            if card.fields.last?.value != value.onOneLine { longValues.append(value) }
        }
    }

    private mutating func addPort(id: String, name: String, role: NodeHandle.Role, side: Position?) {
        guard seen[role, default: []].insert(id).inserted else { return }
        let handles = unclaimed[role]?.removeValue(forKey: id) ?? [id]
        card.ports.append(
            FlowCard.Port(
                ids: handles, name: name, role: role, side: side ?? (role == .source ? sides.source : sides.target)))
    }

    private func isSecret(_ rule: ItemRule, in scope: CardScope) -> Bool {
        if rule.each != nil, scope.item["secret"]?.bool == true { return true }
        guard !rule.isNoSecret else { return false }
        return rule.secret?.values(in: scope).first?.value.isSet == true
            || [
                rule.name?.text(in: scope), scope.key, rule.each == nil ? nil : scope.item["name"]?.text,
                rule.each == nil ? nil : scope.item["type"]?.text,
            ]
            .contains { $0.map(Secrets.isSecret(name:)) ?? false }
    }

    private static func shortened(_ text: String) -> String {
        func cut(_ text: some StringProtocol, to length: Int) -> String {
            text.prefix(length + 1).count > length ? text.prefix(length - 1).trimmed + "…" : String(text)
        }
        let words = text.prefix(8 * longestValue).split(whereSeparator: \.isWhitespace).map { cut($0, to: longestWord) }
        return cut(words.joined(separator: " "), to: longestValue)
    }
}
