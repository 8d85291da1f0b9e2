import FlowModel

/// What Graphviz's command line adds to a DOT file.
package struct DOTSettings: Sendable {
    /// Defaults, which win over those at the top level of the file.
    package var graph: DOTAttributes = DOTAttributes()
    package var node: DOTAttributes = DOTAttributes()
    package var edge: DOTAttributes = DOTAttributes()
    /// It gives way to the graph's `layout`.
    package var engine: DOTEngine = .dot
    /// The points in one unit of `pos`. Nil tells points from inches by the file.
    package var positionUnit: Double?
    /// Whether a node that states no width has at least Graphviz's, as clients that size pages or read `pos` expect.
    package var usesUsualWidth: Bool = false
    /// Whether pins count only where Graphviz heeds them.
    package var pinsOnlyForForce: Bool = false
    package var keepsAllAttributes: Bool = false
    /// Whether what Graphviz draws and FlowPress does not earns a warning. A fault of the file always does.
    package var tellsOfIgnored: Bool = true

    package init() {}
}

/// Graphviz's layout programs.
package enum DOTEngine: String, Sendable, CaseIterable {
    case circo, dot, fdp, neato, osage, patchwork, sfdp, twopi
    /// These keep the positions of nodes, and the last one also the lines of edges.
    case nop, nop1, nop2

    package var keepsPositions: Bool { self == .nop || self == .nop1 || self == .nop2 }

    /// The nearest of ours, if that is not the usual one.
    var algorithm: PicturePreferences.Algorithm? {
        switch self {
        case .neato, .fdp, .sfdp: .force
        case .twopi: .radial
        case .circo: .circular
        case .osage, .patchwork: .grid
        case .dot, .nop, .nop1, .nop2: nil
        }
    }

    var hasCounterpart: Bool { self != .osage && self != .patchwork }

    /// The name of our layout of the same kind, if there is one.
    package var layoutName: String? { hasCounterpart && !keepsPositions ? (algorithm ?? .layered).rawValue : nil }
}
