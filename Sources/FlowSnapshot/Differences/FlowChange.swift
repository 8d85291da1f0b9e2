import FlowModel

/// One way in which a drawing differs from an earlier one.
public struct FlowChange: Hashable, Sendable, CustomStringConvertible {
    /// What happened. The cases are in order of importance.
    public enum Kind: String, Hashable, Sendable, CaseIterable {
        case removed, added
        /// An edge has another source or target, or another port on one.
        case reconnected
        /// A node has another parent.
        case regrouped
        case relabelled
        /// A colour, shape, line, marker, link or order of painting changed.
        case restyled
        case resized
        /// A node moved, apart from its group and from the rest; or only a label did.
        case moved
        case rerouted
        /// All nodes, or most of them, moved together.
        case shifted
        /// The picture has another size or viewport.
        case reframed
        /// Pixels or SVG text differ.
        case repainted
    }

    /// What happened.
    public let kind: Kind
    /// The kind's name, or `edited` for a change in an element's data, whose kind is `relabelled`.
    public internal(set) var name: String
    /// The node or edge that it happened to, or nil for the whole picture.
    public let subject: Diagnostic.Subject?
    /// A sentence, as in `node "Back order" moved 3 px down, with 2 edges`.
    public let description: String
}

extension FlowChange.Kind {
    /// Whether it is about what the graph says, which no font and no layout can change.
    var isStructural: Bool { [.removed, .added, .reconnected, .regrouped, .relabelled].contains(self) }

    /// Whether it is about where things are.
    var isOfPlace: Bool { [.moved, .rerouted, .shifted, .reframed].contains(self) }
}

extension [FlowChange] {
    var byImportance: [FlowChange] { FlowChange.Kind.allCases.flatMap { kind in filter { $0.kind == kind } } }
}

extension FlowChange {
    static let edited: String = "edited"

    init(kind: Kind, subject: Diagnostic.Subject?, description: String) {
        self.init(kind: kind, name: kind.rawValue, subject: subject, description: description)
    }

    func appending(_ clause: String) -> FlowChange {
        FlowChange(kind: kind, name: name, subject: subject, description: description + clause)
    }

    init(_ kind: Kind, _ sentence: String) { self.init(kind: kind, subject: nil, description: sentence) }
}
