/// What descriptions, geometry and comparisons need to know of a kind of diagram.
package struct DiagramKind: Equatable, Sendable {
    /// Geometry has this key, set to true, for any kind but a graph.
    package let name: String
    /// How a description starts.
    package let title: String
    /// What a sentence calls it.
    package var noun: String = "diagram"
    /// The roles that a description counts.
    package let principalBox: PartRole
    package let principalLine: PartRole
    package let otherRoles: [PartRole]
    /// Whether every place follows from the order of the parts, so that a new part moves all that come after it.
    package let isOrdered: Bool

    package static let graph: DiagramKind = DiagramKind(
        name: "graph", title: "Diagram", principalBox: .node, principalLine: .edge, otherRoles: [], isOrdered: false)

    package static let all: [DiagramKind] = [.graph, .sequence] + charts

    package func role(named name: String) -> PartRole? {
        ([principalBox, principalLine] + otherRoles).first { $0.name == name }
    }
}
