import FlowLayout
import FlowModel
import FlowRender

/// Finds the faults that only show once a document is drawn. What is invisible can have none.
struct DrawingChecks {
    typealias Fault = CheckReport.Fault

    /// How far things may reach into each other before it shows.
    private static let slack: Double = 1

    let lines: [(edge: SceneEdge, points: [XYPosition])]
    private let naming: Naming
    private let edgeOfID: [String: SceneEdge]
    private let nodes: [SceneNode]
    private let frames: SpatialIndex
    private let nodeOfID: [String: SceneNode]
    private let labels: [(subject: Diagnostic.Subject, label: SceneLabel, standsFree: Bool)]

    init(_ scene: Scene, naming: Naming) {
        self.naming = naming
        edgeOfID = Dictionary(scene.edges.map { ($0.id, $0) }) { first, _ in first }
        nodes = scene.nodes.filter { !$0.role.has(.backdrop) }.filter {
            $0.fill.opacity > 0 || $0.border.color.opacity > 0 || $0.label?.color.opacity ?? 0 > 0
        }
        lines = scene.edges.filter { !$0.role.has(.backdrop) && $0.stroke.color.opacity > 0 && $0.stroke.width > 0 }.map
        {
            ($0, $0.path.flattened())
        }
        frames = SpatialIndex(of: nodes.map(\.frame))
        nodeOfID = Dictionary(scene.nodes.map { ($0.id, $0) }) { first, _ in first }
        var labels: [(subject: Diagnostic.Subject, label: SceneLabel, standsFree: Bool)] = []
        for node in nodes { if let label = node.label { labels.append((.node(node.id), label, false)) } }
        for node in nodes { if let label = node.outsideLabel { labels.append((.node(node.id), label, true)) } }
        for edge in scene.edges { labels += edge.labels.map { (.edge(edge.id), $0, true) } }
        self.labels = labels.filter { $0.label.color.opacity > 0 }
    }

    func faults() -> [Fault] {
        // An edge has up to three labels, but at most one fault of each kind.
        var seen: [Fault.Kind: Set<Diagnostic.Subject>] = [:]
        return [overlaps(), escapes(), piercings(), labelClashes(), lineClashes(), textFaults()].joined().filter {
            seen[$0.kind, default: []].insert($0.subject).inserted
        }
    }

    private func fault(_ kind: Fault.Kind, _ subject: Diagnostic.Subject, _ predicate: String) -> Fault {
        Fault(kind, subject, "\(name(of: subject)) \(predicate)")
    }

    private func name(of subject: Diagnostic.Subject) -> String {
        switch subject {
        case .node(let id): naming.node(id)
        case .edge(let id):
            edgeOfID[id].map {
                naming.edge(id, role: $0.role, from: ($0.source, $0.sourceHandle), to: ($0.target, $0.targetHandle))
            } ?? subject.name
        }
    }

    private func overlaps() -> [Fault] {
        nodes.indices.compactMap { index in
            let node = nodes[index]
            // Anything else that overlaps follows from one of these, or from a child outside its group.
            let other = frames.first(near: node.frame) {
                $0 < index && (nodes[$0].parentId == node.parentId || (!node.isGroup && !nodes[$0].isGroup))
                    && Outline(node).overlaps(Outline(nodes[$0]), by: Self.slack)
            }
            return other.map { fault(.overlappingNodes, .node(node.id), "overlaps \(naming.node(nodes[$0].id))") }
        }
    }

    private func escapes() -> [Fault] {
        nodes.compactMap { node in
            guard let group = node.parentId.flatMap({ nodeOfID[$0] }) else { return nil }
            let inner = node.frame
            let outer = group.frame
            let excess = max(outer.x - inner.x, outer.y - inner.y, inner.maxX - outer.maxX, inner.maxY - outer.maxY)
            guard excess > Self.slack else { return nil }
            return fault(
                .outsideGroup, .node(node.id), "sticks \(excess.text) px out of its group \(naming.quoted(group.id))")
        }
    }

    private func piercings() -> [Fault] {
        let solids = nodes.map { $0.isGroup ? nil : $0.frame }
        let bands = Bands(covering: solids.compactMap(\.self))
        return lines.compactMap { edge, points in
            for (start, end) in zip(points, points.dropFirst()) {
                for part in bands.parts(from: start, to: end) {
                    let hit = frames.first(along: part.from, part.to) { index in
                        solids[index]?.clip(from: start, to: end) != nil && nodes[index].id != edge.source
                            && nodes[index].id != edge.target
                            && Outline(nodes[index]).isEntered(from: start, to: end, by: Self.slack)
                    }
                    guard let hit else { continue }
                    return fault(.edgeThroughNode, .edge(edge.id), "runs through \(naming.node(nodes[hit].id))")
                }
            }
            return nil
        }
    }

    private func labelClashes() -> [Fault] {
        let labelFrames = SpatialIndex(of: labels.map(\.label.frame))
        return labels.indices.compactMap { index in
            let subject = labels[index].subject
            let frame = labels[index].label.frame
            guard labels[index].standsFree else { return nil }
            let plate = Outline(.rectangle, in: frame)
            let node = frames.first(near: frame) {
                !nodes[$0].isGroup && plate.overlaps(Outline(nodes[$0]), by: Self.slack)
            }
            if let node { return fault(.labelClash, subject, "has its label on \(naming.node(nodes[node].id))") }
            let other = labelFrames.first(near: frame) {
                $0 < index && labels[$0].label.frame.intersects(frame.expanded(by: -Self.slack))
            }
            return other.map { fault(.labelClash, subject, "has its label on that of \(name(of: labels[$0].subject))") }
        }
    }

    private func lineClashes() -> [Fault] {
        let signs = EndSigns(of: lines)
        return lines.indices.compactMap { index in
            signs.first(under: index).map { sign in
                let subject = Diagnostic.Subject.edge(lines[index].edge.id)
                let owner = name(of: .edge(lines[sign.line].edge.id))
                let message =
                    "\(name(of: subject)) runs over \(sign.isHead ? "the head" : "a label at an end") of \(owner)"
                return Fault(kind: .labelClash, name: Fault.lineClash, subject: subject, message: message)
            }
        }
    }

    private func textFaults() -> [Fault] {
        let found = labels.flatMap { subject, label, _ in label.faults.map { fault($0.kind, subject, $0.predicate) } }
        return Fault.Kind.allCases.flatMap { kind in found.filter { $0.kind == kind } }
    }
}
