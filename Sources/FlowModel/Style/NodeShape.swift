/// The outline of a node.
public enum NodeShape: String, Hashable, Sendable, Codable, CaseIterable {
    case rectangle, rounded, stadium, ellipse, circle, diamond, hexagon, parallelogram, cylinder
}
