import FlowLayout
import FlowModel
import FlowRender

/// Names what differs between two drawings. A change that merely follows from another is not named again.
struct GeometryComparison {
    /// A node or an edge, and its name, which is worked out only if it changed.
    private typealias Subject = (id: Diagnostic.Subject, name: () -> String)

    let old: Geometry
    let new: Geometry
    /// How far most nodes moved together, or zero.
    let shift: XYPosition
    private(set) var changes: [FlowChange] = []

    let edges: Matching<Geometry.Line>
    /// The edges that only followed a node, by their new ids. They are counted with it and have no change of their own.
    private(set) var followers: Set<String> = []
    private let tolerance: Double
    /// How far each node that both drawings have moved.
    private let motions: [String: XYPosition]
    /// A node is called what it was called before, since that is the name that the reader knows.
    let naming: Naming

    init(from old: Geometry, to new: Geometry, tolerance: Double) {
        let (old, new) = (old.reduced(toRevision: new.revision), new.reduced(toRevision: old.revision))
        self.old = old
        self.new = new
        self.tolerance = tolerance
        let nodes = Matching(nodesOf: old, new)
        edges = Matching(edgesOf: old, new)
        naming = Naming(
            (old.nodes + new.nodes).map { box in
                Naming.Entry(id: box.id, role: box.role, text: box.label?.text.nilIfEmpty ?? box.outsideLabel?.text) {
                    box.label?.content
                }
            })

        let steps = nodes.pairs.map { ($1.id, ($1.frame.origin - $0.frame.origin).roundedToHundredths) }
        motions = Dictionary(steps) { first, _ in first }
        let majority = Self.majority(of: steps.map(\.1))
        shift = majority.isNear(.zero, within: tolerance) ? .zero : majority

        for node in nodes.removed { add(.removed, subject(node), "was removed") }
        for node in nodes.added { add(.added, subject(node), "was added") }
        for edge in edges.removed { add(.removed, subject(edge), "was removed" + aside(edge)) }
        for edge in edges.added { add(.added, subject(edge), "was added" + aside(edge)) }
        for (before, after) in nodes.pairs { compare(before, after) }
        compareStacking(nodes.pairs.map(\.new))
        for (before, after) in edges.pairs { compare(before, after) }
        countFollowers()
        if shift != .zero {
            let who = changes.contains { $0.kind == .moved } ? "most nodes" : "everything"
            changes.append(FlowChange(.shifted, "\(who) shifted \(shift.movement)"))
        }
        if old.kind == new.kind, new.kind.isOrdered { changes = essentialChanges(naming: naming) }
        changes += MarkComparison(from: old.marks, to: new.marks, tolerance: tolerance).changes
        comparePages()
        changes = changes.byImportance
    }

    /// Takes back what only says that a layout came out otherwise. Sizes follow from the structure too, if that changed.
    mutating func dropChangesOfPlace() {
        let isRestructured = changes.contains { $0.kind.isStructural }
        changes.removeAll { $0.kind.isOfPlace || ($0.kind == .resized && isRestructured) }
        followers = []
    }

    mutating func include(_ others: [FlowChange]) { changes = (changes + others).byImportance }

    /// The step that more than half of at least two nodes took. There can be only one.
    private static func majority(of steps: [XYPosition]) -> XYPosition {
        let counts = Dictionary(steps.map { ($0, 1) }, uniquingKeysWith: +)
        return counts.first { $0.value >= 2 && 2 * $0.value > steps.count }?.key ?? .zero
    }

    private mutating func compare(_ before: Geometry.Box, _ after: Geometry.Box) {
        let subject = subject(after)
        let countBefore = changes.count
        if before.parentId != after.parentId {
            let places = [before, after].map { $0.parentId.map { "group \(naming.quoted($0))" } ?? "the top level" }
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
        let oldSize = before.frame.size
        let newSize = after.frame.size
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
        let subject = subject(after)
        let countBefore = changes.count
        let labels = [
            LabelPair("label", before.label, after.label), LabelPair("startLabel", before.startLabel, after.startLabel),
            LabelPair("endLabel", before.endLabel, after.endLabel),
        ]
        compareLooks((before.looks, after.looks), labels: labels, of: subject, ignoring: nil)
        guard before.wiring == after.wiring else {
            guard !after.role.has(.numbered) else {
                return add(.reconnected, subject, Self.reconnection(ofOrderedLine: before, after, naming: naming))
            }
            return add(
                .reconnected, (subject.id, self.subject(before).name), "was reconnected as \(naming.wire(after))")
        }
        let together = motions[after.source] == motions[after.target] ? motions[after.source] : nil
        let carried = [together ?? shift, shift].first { step in
            before.path.mapPoints { $0 + step }.isNear(after.path, within: tolerance)
        }
        guard let carried else { return add(.rerouted, subject, "was rerouted") }
        if changes.count == countBefore { comparePlaces(before.label, after.label, carriedBy: carried, of: subject) }
    }

    private mutating func compareLooks(
        _ looks: (old: JSONObject, new: JSONObject), labels: [LabelPair], of subject: Subject,
        ignoring ignored: String?
    ) {
        for change in labels.compactMap(\.change) { add(.relabelled, subject, change) }
        let lookChanges = LookChanges(old: looks.old, new: looks.new, labels: labels)
        if lookChanges.isCutOffTextChanged {
            add(.relabelled, subject, "has a field that changed after the part that is shown")
        }
        guard let details = lookChanges.text(ignoring: ignored) else { return }
        add(.restyled, subject, "was restyled: " + details)
    }

    private mutating func comparePlaces(
        _ before: Geometry.Label?, _ after: Geometry.Label?, carriedBy step: XYPosition, of subject: Subject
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

    /// Takes back the rerouting of each edge whose node or group moved or was resized, and counts it with that node.
    private mutating func countFollowers() {
        var causes: [String: Int] = [:]
        for (index, change) in changes.enumerated() where change.kind == .moved || change.kind == .resized {
            if case .node(let id)? = change.subject { causes[id] = index }
        }
        let parents = Dictionary(new.nodes.map { ($0.id, $0.parentId) }) { first, _ in first }
        let rerouted = Set(changes.filter { $0.kind == .rerouted }.compactMap(\.subject))
        var counts: [Int: Int] = [:]
        for line in new.edges where rerouted.contains(.edge(line.id)) {
            let ends = [line.source, line.target]
            let groups = ends.flatMap {
                sequence(first: $0) { parents[$0, default: nil] }.dropFirst().prefix(Limits.nesting)
            }
            // A group that only grew round another member has not pulled this edge.
            let pulling = groups.compactMap { causes[$0] }.filter { changes[$0].kind == .moved }
            guard let cause = ends.compactMap({ causes[$0] }).first ?? pulling.first else { continue }
            counts[cause, default: 0] += 1
            followers.insert(line.id)
        }
        for (index, count) in counts { changes[index] = changes[index].appending(", with \(counted(count, "edge"))") }
        let explained = Set(followers.map(Diagnostic.Subject.edge))
        changes.removeAll { $0.kind == .rerouted && $0.subject.map(explained.contains) == true }
    }

    /// The order of nodes shows only where they overlap.
    private mutating func compareStacking(_ nodes: [Geometry.Box]) {
        let oldRanks = Dictionary(zip(old.nodes.map(\.id), old.nodes.indices)) { first, _ in first }
        let ranks = nodes.map { oldRanks[$0.id] ?? 0 }
        guard zip(ranks, ranks.dropFirst()).contains(where: >) else { return }
        let groups = Set(nodes.compactMap(\.parentId))
        let boxes = SpatialIndex(of: nodes.map(\.frame))
        for (index, node) in nodes.enumerated() {
            let covered = boxes.first(near: node.frame) {
                $0 < index && ranks[$0] > ranks[index] && nodes[$0].frame.intersects(node.frame)
                    && nodes[$0].zIndex == node.zIndex
                    && groups.contains(nodes[$0].id) == groups.contains(node.id)
            }
            if let covered { add(.restyled, subject(node), "is now in front of \(naming.node(nodes[covered].id))") }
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
            changes.insert(
                FlowChange(.restyled, "the pattern is now \(new.pattern.rawValue), not \(old.pattern.rawValue)"), at: 0)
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

    private mutating func add(_ kind: FlowChange.Kind, _ subject: Subject, _ predicate: String) {
        changes.append(FlowChange(kind: kind, subject: subject.id, description: "\(subject.name()) \(predicate)"))
    }

    /// A message goes by its number, which says little about one that came or went.
    private func aside(_ line: Geometry.Line) -> String {
        line.role.has(.numbered) ? " (\(naming.wire(line))\(line.label.map { ": " + $0.text.quoted } ?? ""))" : ""
    }

    private func subject(_ box: Geometry.Box) -> Subject { (.node(box.id), { [naming] in naming.node(box.id) }) }

    private func subject(_ line: Geometry.Line) -> Subject {
        (.edge(line.id), { [naming] in naming.name(of: line) })
    }
}

extension Naming {
    fileprivate func wire(_ line: Geometry.Line) -> String {
        wire(from: (line.source, line.sourceHandle), to: (line.target, line.targetHandle))
    }
}
