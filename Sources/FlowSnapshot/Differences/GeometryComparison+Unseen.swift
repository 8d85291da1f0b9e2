import FlowModel
import FlowRender

/// The changes that no picture shows.
extension GeometryComparison {
    private static let mostNamedPaths: Int = 8
    /// What these hold is drawn, so their change is named already if the element's text or look is.
    private static let drawnKeys: Set<Substring> = [
        "label", "name", "title", "text", "content", "rows", "color", "shape", "href", "tooltip", "startLabel",
        "endLabel",
    ]

    /// The edges that have come to name a node which does not exist, or no longer do.
    var changesOfDanglingEdges: [FlowChange] {
        var matching = Matching(old.danglingEdges, new.danglingEdges)
        matching.pair { $0 }
        let ids = Set(new.nodes.map(\.id))
        func name(_ edge: Geometry.DanglingEdge) -> String {
            "edge " + naming.wire(from: (edge.source, nil), to: (edge.target, nil))
        }
        // An edge that came or went with its node is named already.
        let drawn = Set((old.edges + new.edges).map { [$0.source, $0.target] })
        func isUnnamed(_ edge: Geometry.DanglingEdge) -> Bool { !drawn.contains([edge.source, edge.target]) }
        return matching.added.filter(isUnnamed).map {
            FlowChange(
                .added, "\(name($0)) now dangles: its \(ids.contains($0.source) ? "target" : "source") does not exist")
        } + matching.removed.filter(isUnnamed).map { FlowChange(.removed, "\(name($0)) no longer dangles") }
    }

    /// For each element of both drawings, the paths at which its payloads differ. No value is ever named.
    func changes(from before: Payloads, to after: Payloads) -> [FlowChange] {
        let shown = Set(changes.filter { $0.kind == .relabelled || $0.kind == .restyled }.compactMap(\.subject))
        func change(_ old: Diagnostic.Subject?, _ new: Diagnostic.Subject?, name: () -> String) -> FlowChange? {
            guard let first = before.values[old], let second = after.values[new] else { return nil }
            let isShown = new.map(shown.contains) == true
            let changed = first.paths(differingFrom: second)
            // The only value that changed is the one that shows.
            guard !isShown || changed.count > 1 else { return nil }
            let paths = changed.filter { path in
                let key = path.split(separator: ".").first { $0 != "data" }
                return !isShown || key.map(Self.drawnKeys.contains) == false
            }
            guard !paths.isEmpty else { return nil }
            let rest = paths.count - Self.mostNamedPaths
            let list = paths.prefix(Self.mostNamedPaths).map(Naming.bare).joined(separator: ", ")
            let sentence = "\(name()): \(list)\(rest > 0 ? " and \(rest) more" : "") changed"
            return FlowChange(kind: .relabelled, name: FlowChange.edited, subject: new, description: sentence)
        }
        return new.nodes.compactMap { box in change(.node(box.id), .node(box.id)) { naming.node(box.id) } }
            + edges.pairs.compactMap { old, new in change(.edge(old.id), .edge(new.id)) { naming.name(of: new) } }
            + [change(nil, nil) { "the graph" }].compactMap { $0 }
    }
}

extension JSONValue {
    /// The paths of the innermost values that differ. Keys may be in any order, and null is the same as nothing.
    fileprivate func paths(differingFrom other: JSONValue, under path: String = "") -> [String] {
        guard self != other else { return [] }
        func inner(_ key: String) -> String { path.isEmpty ? key : path + "." + key }
        if let mine = self == .null ? JSONObject() : object, let theirs = other == .null ? JSONObject() : other.object {
            let (old, new) = (mine.byKey, theirs.byKey)
            let keys = mine.map(\.key) + theirs.map(\.key).filter { old[$0] == nil }
            return keys.flatMap {
                old[$0, default: .null].paths(differingFrom: new[$0, default: .null], under: inner($0))
            }
        }
        if let mine = array, let theirs = other.array, mine.count == theirs.count {
            return mine.indices.flatMap { mine[$0].paths(differingFrom: theirs[$0], under: inner(String($0))) }
        }
        return double != nil && double == other.double && abs(double ?? 0) < 0x1p53 ? [] : [path]
    }
}

extension JSONObject {
    fileprivate var byKey: [String: JSONValue] { Dictionary(map { ($0.key, $0.value) }) { $1 } }
}
