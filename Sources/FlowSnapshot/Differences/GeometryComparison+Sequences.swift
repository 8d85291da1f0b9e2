import FlowModel

extension GeometryComparison {
    /// What happened to a message, when it has other ends.
    static func reconnection(ofMessage before: Geometry.Line, _ after: Geometry.Line, naming: Naming) -> String {
        let ends = [
            before.source == after.source ? nil : "comes from \(naming.bare(after.source))",
            before.target == after.target ? nil : "goes to \(naming.bare(after.target))",
        ]
        return "now " + ends.compactMap { $0 }.joined(separator: " and ")
    }

    /// The changes of a sequence without those that only follow from others, as all below a new message moves down.
    func essentialChangesOfSequence(naming: Naming) -> [FlowChange] {
        let placing: Set<FlowChange.Kind> = [.resized, .moved, .rerouted, .shifted]
        let essential = changes.filter { change in
            guard !placing.contains(change.kind) else { return false }
            switch change.subject {
            case .node(let id), .edge(let id): return ![.foot, .lifeline].contains(SequencePart(id: id))
            case nil: return true
            }
        }
        let reordered = reorderedMessages(naming: naming)
        return essential.isEmpty && reordered.isEmpty ? changes : essential + reordered
    }

    /// Each message that now comes just after one that it used to come before.
    private func reorderedMessages(naming: Naming) -> [FlowChange] {
        let messages = edges.pairs.filter { SequencePart(id: $0.new.id) == .message }
        return zip(messages, messages.dropFirst()).filter { $0.old.path.start.y > $1.old.path.start.y }.map {
            first, second in
            FlowChange(
                kind: .moved, subject: .edge(second.new.id),
                description: "\(naming.name(of: second.old)) now comes after \(naming.name(of: first.old))")
        }
    }
}
