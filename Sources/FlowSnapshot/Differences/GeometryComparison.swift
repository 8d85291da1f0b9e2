import FlowModel

/// Names what differs between two drawings. A change that merely follows from another is not named again.
struct GeometryComparison {
    let old: Geometry
    let new: Geometry
    /// How far most nodes moved together, or zero.
    let shift: XYPosition
    private(set) var changes: [FlowChange] = []

    private let tolerance: Double
    /// How far each node that both drawings have moved.
    private let motions: [String: XYPosition]

    init(from old: Geometry, to new: Geometry, tolerance: Double) {
        let (old, new) = (old.reduced(toRevision: new.revision), new.reduced(toRevision: old.revision))
        (self.old, self.new, self.tolerance) = (old, new, tolerance)
        let nodes = Matching(old.nodes, new.nodes, id: \.id)
        let edges = Matching(old.edges, new.edges, id: \.id)
        let steps = nodes.pairs.map { ($1.id, ($1.frame.origin - $0.frame.origin).roundedToHundredths) }
        motions = Dictionary(steps) { first, _ in first }
        let majority = Self.majority(of: steps.map(\.1))
        shift = majority.isNear(.zero, within: tolerance) ? .zero : majority

        for node in nodes.removed { add(.removed, .node(node.id), "was removed" + Self.aside(node)) }
        for node in nodes.added { add(.added, .node(node.id), "was added" + Self.aside(node)) }
        for edge in edges.removed { add(.removed, .edge(edge.id), "was removed (\(Self.ends(edge)))") }
        for edge in edges.added { add(.added, .edge(edge.id), "was added (\(Self.ends(edge)))") }
        for (before, after) in nodes.pairs { compare(before, after) }
        compareStacking(nodes.pairs.map(\.new))
        for (before, after) in edges.pairs { compare(before, after) }
        if shift != .zero {
            let who = changes.contains { $0.kind == .moved } ? "most nodes" : "everything"
            changes.append(FlowChange(.shifted, "\(who) shifted \(shift.movement)"))
        }
        comparePages()
        changes = FlowChange.Kind.allCases.flatMap { kind in changes.filter { $0.kind == kind } }
    }

    /// The step that more than half of at least two nodes took. There can be only one.
    private static func majority(of steps: [XYPosition]) -> XYPosition {
        let counts = Dictionary(steps.map { ($0, 1) }, uniquingKeysWith: +)
        return counts.first { $0.value >= 2 && 2 * $0.value > steps.count }?.key ?? .zero
    }

    private mutating func compare(_ before: Geometry.Box, _ after: Geometry.Box) {
        let subject = Diagnostic.Subject.node(after.id)
        let countBefore = changes.count
        if before.parentId != after.parentId {
            let places = [before, after].map { $0.parentId.map { "group \($0.quoted)" } ?? "the top level" }
            add(.regrouped, subject, "went from \(places[0]) to \(places[1])")
        }
        // A node's backdrop is its own fill over its group's, and each of those is compared itself.
        compareLooks(
            (before.looks, after.looks),
            labels: [
                LabelPair("label", before.label, after.label),
                LabelPair("outsideLabel", before.outsideLabel, after.outsideLabel),
            ],
            of: subject, ignoring: "label.backdrop")
        let (oldSize, newSize) = (before.frame.size, after.frame.size)
        if !isNear(oldSize, newSize) { add(.resized, subject, "was resized from \(oldSize.text) to \(newSize.text)") }
        let isUnchanged = changes.count == countBefore

        // A child that keeps its place in its group has not moved, and nor has a node that grew about its middle.
        let carried = (before.parentId == after.parentId ? after.parentId.flatMap { motions[$0] } : nil) ?? shift
        let motion = after.frame.origin - before.frame.origin
        let stayed = [carried, shift].contains { step in
            motion.isNear(step, within: tolerance)
                || (after.frame.center - before.frame.center).isNear(step, within: tolerance)
        }
        if !stayed { add(.moved, subject, "moved \((motion - carried).movement)") }
        if isUnchanged { comparePlaces(before.label, after.label, carriedBy: motion, of: subject) }
    }

    private mutating func compare(_ before: Geometry.Line, _ after: Geometry.Line) {
        let subject = Diagnostic.Subject.edge(after.id)
        let countBefore = changes.count
        let labels = [
            LabelPair("label", before.label, after.label), LabelPair("startLabel", before.startLabel, after.startLabel),
            LabelPair("endLabel", before.endLabel, after.endLabel),
        ]
        compareLooks((before.looks, after.looks), labels: labels, of: subject, ignoring: nil)
        guard before.source == after.source, before.target == after.target, before.sourceHandle == after.sourceHandle,
            before.targetHandle == after.targetHandle
        else {
            return add(.reconnected, subject, "now runs \(Self.ends(after)), not \(Self.ends(before))")
        }
        let together = motions[after.source] == motions[after.target] ? motions[after.source] : nil
        let carried = [together ?? shift, shift].first { step in
            before.path.mapPoints { $0 + step }.isNear(after.path, within: tolerance)
        }
        guard let carried else { return add(.rerouted, subject, "was rerouted") }
        if changes.count == countBefore { comparePlaces(before.label, after.label, carriedBy: carried, of: subject) }
    }

    private mutating func compareLooks(
        _ looks: (old: JSONObject, new: JSONObject), labels: [LabelPair], of subject: Diagnostic.Subject,
        ignoring ignored: String?
    ) {
        for change in labels.compactMap(\.change) { add(.relabelled, subject, change) }
        guard let details = LookChanges(old: looks.old, new: looks.new, labels: labels).text(ignoring: ignored) else {
            return
        }
        add(.restyled, subject, "was restyled: " + details)
    }

    private mutating func comparePlaces(
        _ before: Geometry.Label?, _ after: Geometry.Label?, carriedBy step: XYPosition, of subject: Diagnostic.Subject
    ) {
        guard let before = before?.frame, let after = after?.frame else { return }
        let motion = after.origin - before.origin - step
        if !isNear(before.size, after.size) {
            add(.resized, subject, "has a label that now takes \(after.size.text), not \(before.size.text)")
        } else if !motion.isNear(.zero, within: tolerance + 0.01) {
            // The extra hundredth is for a label that is rounded the other way than its owner.
            add(.moved, subject, "has a label that moved \(motion.movement)")
        }
    }

    /// The order of nodes shows only where they overlap.
    private mutating func compareStacking(_ nodes: [Geometry.Box]) {
        let oldRanks = Dictionary(zip(old.nodes.map(\.id), old.nodes.indices)) { first, _ in first }
        let ranks = nodes.map { oldRanks[$0.id] ?? 0 }
        guard zip(ranks, ranks.dropFirst()).contains(where: >) else { return }
        let groups = Set(nodes.compactMap(\.parentId))
        let tree = BoxTree(nodes.map(\.frame))
        for (index, node) in nodes.enumerated() {
            let covered = tree.first(meeting: node.frame) {
                $0 < index && ranks[$0] > ranks[index] && nodes[$0].frame.intersects(node.frame)
                    && nodes[$0].looks["zIndex"] == node.looks["zIndex"]
                    && groups.contains(nodes[$0].id) == groups.contains(node.id)
            }
            if let covered { add(.restyled, .node(node.id), "is now in front of node \(nodes[covered].id.quoted)") }
        }
    }

    private mutating func comparePages() {
        let heading = LabelPair("heading", old.heading, new.heading)
        if let change = heading.change { changes.append(FlowChange(.relabelled, "the picture \(change)")) }
        if let details = LookChanges(old: old.pageLooks, new: new.pageLooks, labels: [heading]).text(
            ignoring: heading.change == nil ? nil : "title")
        {
            changes.append(FlowChange(.restyled, "the picture was restyled: \(details)"))
        }
        // A fitted picture's size and viewport follow from its content.
        let isExplained = changes.contains { $0.kind != .restyled }
        if old.background != new.background {
            changes.insert(
                FlowChange(.restyled, "the background is now \(new.background.hexText), not \(old.background.hexText)"),
                at: 0)
        }
        if old.pattern != new.pattern {
            changes.insert(FlowChange(.restyled, "the pattern is now \(new.pattern), not \(old.pattern)"), at: 0)
        }
        guard !isExplained else { return }
        // Both sides of the content may move by the tolerance, and the result is rounded up to a whole pixel.
        let slack = tolerance > 0 ? (2 * tolerance + 1) * max(1, new.viewport.zoom) : 0
        if !old.size.width.isNear(new.size.width, within: slack)
            || !old.size.height.isNear(new.size.height, within: slack)
        {
            changes.append(FlowChange(.reframed, "the picture is now \(new.size.text) px, not \(old.size.text)"))
        }
        let content = new.bounds ?? .zero
        let corners = [content.origin, XYPosition(x: content.maxX, y: content.maxY)]
        if !corners.allSatisfy({
            old.viewport.picturePoint(of: $0).isNear(new.viewport.picturePoint(of: $0), within: slack)
        }) {
            let views = [old, new].map { "\($0.viewport.x.text),\($0.viewport.y.text),\($0.viewport.zoom.shortText)" }
            changes.append(FlowChange(.reframed, "the viewport is now \(views[1]), not \(views[0])"))
        }
    }

    private func isNear(_ a: FlowSize, _ b: FlowSize) -> Bool {
        a.width.isNear(b.width, within: tolerance) && a.height.isNear(b.height, within: tolerance)
    }

    private mutating func add(_ kind: FlowChange.Kind, _ subject: Diagnostic.Subject, _ predicate: String) {
        changes.append(FlowChange(kind, subject, predicate))
    }

    private static func ends(_ edge: Geometry.Line) -> String {
        func end(_ node: String, _ handle: String?) -> String {
            node.quoted + (handle.map { " at \($0.quoted)" } ?? "")
        }
        return "from \(end(edge.source, edge.sourceHandle)) to \(end(edge.target, edge.targetHandle))"
    }

    private static func aside(_ node: Geometry.Box) -> String {
        node.label.flatMap { $0.text == node.id ? nil : " (\($0.text.quoted))" } ?? ""
    }
}

/// Two lists' elements, paired by id.
private struct Matching<Element> {
    let removed: [Element]
    let added: [Element]
    /// In the order of the new list.
    let pairs: [(old: Element, new: Element)]

    init(_ old: [Element], _ new: [Element], id: (Element) -> String) {
        let oldByID = Dictionary(old.map { (id($0), $0) }) { first, _ in first }
        let newIDs = Set(new.map(id))
        removed = old.filter { !newIDs.contains(id($0)) }
        added = new.filter { oldByID[id($0)] == nil }
        pairs = new.compactMap { element in oldByID[id(element)].map { ($0, element) } }
    }
}
