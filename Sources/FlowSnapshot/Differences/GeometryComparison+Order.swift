import FlowModel
import FlowRender

/// For a diagram whose places follow from the order of its parts, as a sequence's do.
extension GeometryComparison {
    /// What happened to a line, such as a message, when it has other ends.
    static func reconnection(ofOrderedLine before: Geometry.Line, _ after: Geometry.Line, naming: Naming) -> String {
        let ends = [
            before.source == after.source ? nil : "comes from \(naming.bare(after.source))",
            before.target == after.target ? nil : "goes to \(naming.bare(after.target))",
        ]
        return "now " + ends.compactMap { $0 }.joined(separator: " and ")
    }

    /// The changes without those that only follow from others, as all below a new message moves down.
    func essentialChanges(naming: Naming) -> [FlowChange] {
        let placing: Set<FlowChange.Kind> = [.resized, .moved, .rerouted, .shifted]
        let boxes = (old.nodes + new.nodes).filter { $0.role.has(.dependent) }.map { Diagnostic.Subject.node($0.id) }
        let lines = (old.edges + new.edges).filter { $0.role.has(.dependent) }.map { Diagnostic.Subject.edge($0.id) }
        let dependent = Set(boxes + lines)
        let essential = changes.filter { !placing.contains($0.kind) && $0.subject.map(dependent.contains) != true }
        let reordered = reorderedLines(naming: naming)
        return essential.isEmpty && reordered.isEmpty ? changes : essential + reordered
    }

    /// Each principal line that now lies just below one that it used to lie above.
    private func reorderedLines(naming: Naming) -> [FlowChange] {
        let lines = edges.pairs.filter { $0.new.role == new.kind.principalLine }
        return zip(lines, lines.dropFirst()).filter { $0.old.path.start.y > $1.old.path.start.y }.map {
            first, second in
            FlowChange(
                kind: .moved, subject: .edge(second.new.id),
                description: "\(naming.name(of: second.old)) now comes after \(naming.name(of: first.old))")
        }
    }
}
