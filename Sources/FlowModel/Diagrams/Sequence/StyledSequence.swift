/// A sequence as the boxes and lines that show it. It is made from a diagram, or read from a flow document.
package struct StyledSequence: Sendable {
    package var parts: Parts
    package let script: SequenceScript
    package let picture: PictureInfo

    package init(_ diagram: SequenceDiagram) {
        let styling = SequenceStyling(diagram)
        parts = styling.parts
        script = styling.script
        picture = diagram.picture
    }

    /// Nil unless the document stores a sequence. What an editor has added to it keeps the role of a node or an edge.
    ///
    /// - Throws: `FlowError` if the document repeats an id, or its parents form a cycle.
    package init?(
        _ document: FlowDocument, appearance: (Int) -> NodeAppearance, edgeAppearance: (Int) -> EdgeAppearance
    ) throws {
        guard let script = document.picture.sequence else { return nil }
        self.script = script
        picture = document.picture
        parts = Parts(
            document, hierarchy: try Hierarchy(document.nodes), appearance: appearance, edgeAppearance: edgeAppearance)
        let roles = script.roles
        for index in parts.boxes.indices { parts.boxes[index].role = roles[.node(parts.boxes[index].id)] ?? .node }
        for index in parts.lines.indices { parts.lines[index].role = roles[.edge(parts.lines[index].id)] ?? .edge }
    }

    /// Whether each box has a place, as after a layout.
    package var areBoxesPlaced: Bool {
        let origins = parts.boxes.lazy.filter { !$0.isHidden }.map(\.origin)
        return !origins.contains(nil) && origins.contains { $0 != origins.first }
    }

    /// The first of the sequence's own lines that has no place.
    package var lineWithoutRoute: Parts.Line? {
        parts.lines.first { $0.route == nil && !$0.isHidden && $0.role != .edge }
    }

    /// Whether an editor has added nodes or edges that the script does not know.
    package var hasAdditions: Bool {
        parts.boxes.contains { $0.role == .node } || parts.lines.contains { $0.role == .edge }
    }

    package var flowDocument: FlowDocument {
        var document = parts.unplacedDocument
        document.picture = picture
        document.picture.sequence = script
        document.isDirected = false
        return document
    }
}

extension SequenceScript {
    /// What each node and edge that it names is to the sequence.
    package var roles: [Diagnostic.Subject: PartRole] {
        var roles: [Diagnostic.Subject: PartRole] = [:]
        func give(_ role: PartRole, toNode id: String?) { if let id { roles[.node(id)] = role } }
        for participant in participants {
            give(.participant, toNode: participant.id)
            give(.foot, toNode: participant.foot)
            give(.box, toNode: participant.box)
            roles[.edge(participant.lifeline)] = .lifeline
        }
        for step in steps {
            switch step {
            case .message(let edge, _, _):
                roles[.edge(edge)] = .message
            case .note(let node, _, _, _):
                give(.note, toNode: node)
            case .activate(_, let bar):
                give(.activation, toNode: bar)
            case .open(let frame, let tag):
                give(.frame, toNode: frame)
                give(.tag, toNode: tag)
            case .divide(let line, let tag):
                roles[.edge(line)] = .divider
                give(.tag, toNode: tag)
            case .deactivate, .close:
                break
            }
        }
        return roles
    }
}
