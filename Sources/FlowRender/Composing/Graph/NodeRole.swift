import FlowLayout
import FlowModel

/// What a node does in a flow, as its shape tells.
enum NodeRole: CaseIterable {
    case decision, store
    /// A start or an end.
    case terminal

    /// Amber, purple and green stay apart from each other, and from the usual blue, with any common colour blindness.
    var tint: FlowColor {
        switch self {
        case .decision: FlowColor(hex: 0xC77C02)
        case .store: FlowColor(hex: 0x9B4F96)
        case .terminal: FlowColor(hex: 0x128061)
        }
    }

    /// The nodes that have a role, by their place. A role that most nodes have sets none apart, and is left out.
    static func all(in graph: VisibleGraph, looks: [NodeAppearance]) -> [(place: Int, role: NodeRole)] {
        var isEntered = looks.map { _ in false }
        var isLeft = isEntered
        for edge in graph.edges {
            isEntered[edge.target] = true
            isLeft[edge.source] = true
        }
        let leaves = looks.indices.filter { !graph.nodes[$0].isGroup }
        let found = leaves.compactMap { place in
            NodeRole(of: looks[place].exactShape, isAtAnEnd: isEntered[place] != isLeft[place]).map { (place, $0) }
        }
        let rare = allCases.filter { role in 3 * found.count { $0.1 == role } <= 2 * leaves.count }
        return found.filter { rare.contains($0.1) }
    }

    private init?(of shape: FlowShape, isAtAnEnd: Bool) {
        switch shape.kind {
        case .diamond: self = .decision
        case .cylinder, .horizontalCylinder, .linedCylinder, .storedData, .dataStore: self = .store
        case .stadium where isAtAnEnd, .circle where isAtAnEnd: self = .terminal
        default: return nil
        }
    }
}

extension NodeAppearance {
    /// A note's yellow is FlowPress's own.
    var isColoredByAuthor: Bool {
        (color != nil && exactShape != .note) || style?.backgroundColor?.opacity ?? 0 > 0 || style?.borderColor != nil
    }
}
