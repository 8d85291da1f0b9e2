/// Where a layered layout must put a node. It is saved as `"first"`, `"last"` or `{"same": NAME}`.
public enum LayerConstraint: Hashable, Sendable {
    case first
    case last
    /// In one layer with every other node that gives this name.
    case same(String)
}

extension LayerConstraint: Codable {
    private enum CodingKeys: String, CodingKey {
        case same
    }

    /// Decodes a constraint.
    public init(from decoder: any Decoder) throws {
        switch try? decoder.singleValueContainer().decode(String.self) {
        case "first": self = .first
        case "last": self = .last
        default: self = .same(try decoder.container(keyedBy: CodingKeys.self).decode(String.self, forKey: .same))
        }
    }

    /// Encodes a constraint.
    public func encode(to encoder: any Encoder) throws {
        switch self {
        case .first: try "first".encode(to: encoder)
        case .last: try "last".encode(to: encoder)
        case .same(let name):
            var fields = encoder.container(keyedBy: CodingKeys.self)
            try fields.encode(name, forKey: .same)
        }
    }
}

/// How an edge bears on a layout. It is saved under the edge's `layout` key.
public struct EdgeConstraint: Hashable, Sendable, Codable {
    /// The fewest layers that the edge advances; 0 lets its ends share a layer, and more than 100 counts as 100.
    public var minLength: Int
    /// How much it matters that the edge is short and straight, from 0 to 1,000.
    public var weight: Double
    /// False for an edge that is drawn but has no say in its ends' layers.
    public var constrains: Bool
    /// Whether it keeps its written place among the edges that leave its source and say so too.
    public var leavesInOrder: Bool?
    /// The same among the edges that reach its target.
    public var arrivesInOrder: Bool?
    /// Whether its source stands before its target if the two share a layer, even if other edges then cross.
    public var ordersEnds: Bool?
    /// The distance between the middles of its nodes that a force layout aims for, in place of the usual one.
    public var length: Float?
    /// In a layered layout, the edges that leave one node with the same number here start at one point.
    public var sharedStart: Int32?
    /// The same for the edges that reach one node, and their ends.
    public var sharedEnd: Int32?

    /// Creates a constraint; the defaults describe an ordinary edge.
    public init(minLength: Int = 1, weight: Double = 1, constrains: Bool = true) {
        self.minLength = minLength
        self.weight = weight
        self.constrains = constrains
    }

    /// Decodes a constraint, with defaults for missing keys.
    public init(from decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: CodingKeys.self)
        self.init(
            minLength: try fields.optional(.minLength) ?? 1, weight: try fields.optional(.weight) ?? 1,
            constrains: try fields.optional(.constrains) ?? true)
        leavesInOrder = try fields.optional(.leavesInOrder)
        arrivesInOrder = try fields.optional(.arrivesInOrder)
        ordersEnds = try fields.optional(.ordersEnds)
        length = try fields.optional(.length)
        sharedStart = try fields.optional(.sharedStart)
        sharedEnd = try fields.optional(.sharedEnd)
    }
}
