import FlowModel
import FlowRender

/// Names what differs between the marks of two charts, in the words of their kind.
struct MarkComparison {
    private static let placementKeys: Set<String> = [
        "role", "id", "x", "y", "width", "height", "path", "text", "name", "facts",
    ]

    private(set) var changes: [FlowChange] = []

    /// Ticks, labels and places follow from what a chart says. They are compared only if that is the same.
    init(from old: [Geometry.Mark], to new: [Geometry.Mark], tolerance: Double) {
        var items = Matching(old.filter { $0.identity.name != nil }, new.filter { $0.identity.name != nil })
        items.pair { [$0.identity.role, $0.identity.id] }
        for mark in items.removed { add(.removed, mark, "was removed") }
        for mark in items.added { add(.added, mark, "was added") }
        for (before, after) in items.pairs { compareFacts(before, after) }
        guard changes.isEmpty else { return }

        var all = Matching(old, new)
        all.pair { [$0.identity.role, $0.identity.id] }
        for (before, after) in items.pairs { compareLooks(before, after, tolerance: tolerance) }
        guard changes.isEmpty else { return }
        for mark in all.removed { add(.removed, mark, "was removed") }
        for mark in all.added { add(.added, mark, "was added") }
        for (before, after) in all.pairs { compareLooks(before, after, tolerance: tolerance) }
    }

    private mutating func compareFacts(_ old: Geometry.Mark, _ new: Geometry.Mark) {
        let (before, after) = (old.identity.facts, new.identity.facts)
        for fact in after where !before.contains(fact) {
            let earlier = before.first { $0.verb == fact.verb }.map { ", not " + $0.value } ?? ""
            add(.relabelled, new, "\(Self.clause(fact, with: "now"))\(earlier)")
        }
        for fact in before where !after.contains(where: { $0.verb == fact.verb }) {
            add(.relabelled, new, Self.clause(fact, with: "no longer"))
        }
    }

    /// As in "now ends on Monday", but "is now 3".
    private static func clause(_ fact: MarkIdentity.Fact, with adverb: String) -> String {
        let words = fact.verb.split(separator: " ").map(String.init)
        return ((words.first == "is" ? ["is", adverb] + words.dropFirst() : [adverb] + words) + [fact.value]).joined(
            separator: " ")
    }

    private mutating func compareLooks(_ old: Geometry.Mark, _ new: Geometry.Mark, tolerance: Double) {
        if let before = old.label?.text, let after = new.label?.text, before != after {
            let pair = quotedPair(before, after)
            return add(.relabelled, new, "now reads \(pair.new), not \(pair.old)")
        }
        func looks(_ mark: Geometry.Mark) -> JSONObject {
            JSONObject(mark.members.filter { !Self.placementKeys.contains($0.key) })
        }
        if let details = LookChanges(old: looks(old), new: looks(new), labels: []).text(ignoring: nil) {
            add(.restyled, new, "was restyled: " + details)
        }
        let step = (new.frame.origin - old.frame.origin).roundedToHundredths
        if !old.frame.width.isNear(new.frame.width, within: tolerance)
            || !old.frame.height.isNear(new.frame.height, within: tolerance)
        {
            add(.resized, new, "was resized from \(old.frame.size.text) to \(new.frame.size.text)")
        } else if !step.isNear(.zero, within: tolerance) {
            add(.moved, new, "moved \(step.movement)")
        } else if let before = old.path, let after = new.path, !before.isNear(after, within: tolerance) {
            add(.rerouted, new, "has another outline")
        }
    }

    private mutating func add(_ kind: FlowChange.Kind, _ mark: Geometry.Mark, _ predicate: String) {
        changes.append(
            FlowChange(
                kind: kind, subject: .node(mark.identity.id),
                description: "\(mark.identity.called(mark.label?.text)) \(predicate)"))
    }
}

extension MarkIdentity {
    /// What a message calls a mark with some text.
    func called(_ text: String?) -> String {
        name ?? text.map { "the \(role) \($0.quoted)" } ?? "the \(role) of \(id.quoted)"
    }
}
