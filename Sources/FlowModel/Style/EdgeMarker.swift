/// The two arrowheads that SwiftFlow and React Flow know.
public enum MarkerType: String, Hashable, Sendable, Codable {
    case arrow
    case arrowClosed = "arrowclosed"
}

/// A head that neither editor knows. It is drawn instead of the marker's type.
public enum MarkerShape: String, Hashable, Sendable, Codable, CaseIterable {
    case hollowArrow, circle, hollowCircle, diamond, hollowDiamond, bar, cross
}

/// The head at one end of an edge.
public struct EdgeMarker: Hashable, Sendable, Codable {
    /// An open or a filled arrow.
    public var type: MarkerType
    /// The length along the edge, in pixels.
    public var width: Double
    /// The extent across the edge, in pixels.
    public var height: Double
    /// The colour, where it is not the edge's. SwiftFlow ignores it.
    public var color: FlowColor?
    /// A head to draw instead of the arrow. SwiftFlow ignores it.
    public var shape: MarkerShape?
    /// Any other head, which is drawn instead of ``shape``. SwiftFlow ignores it.
    public var head: FlowHead?

    /// An open arrow of SwiftFlow's default size.
    public static var arrow: EdgeMarker { EdgeMarker(type: .arrow) }
    /// A filled arrow of SwiftFlow's default size.
    public static var arrowClosed: EdgeMarker { EdgeMarker(type: .arrowClosed) }
    /// The smaller filled arrow that FlowPress adds to a directed graph.
    public static var standard: EdgeMarker { EdgeMarker(type: .arrowClosed, width: 8, height: 7) }

    /// Creates a marker.
    public init(
        type: MarkerType, width: Double = 12, height: Double = 12, color: FlowColor? = nil, shape: MarkerShape? = nil
    ) {
        self.type = type
        self.width = width
        self.height = height
        self.color = color
        self.shape = shape
    }

    /// Creates a marker with any head. Each part of the head is about `size` long and wide.
    public init(head: FlowHead, size: Double = 9, color: FlowColor? = nil) {
        self.init(type: .arrowClosed, width: size, height: size, color: color, shape: head.nearest)
        self.head = head
    }

    /// Decodes a marker, with the default for a missing size.
    public init(from decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: CodingKeys.self)
        self.init(
            type: try fields.decode(MarkerType.self, forKey: .type), width: try fields.optional(.width) ?? 12,
            height: try fields.optional(.height) ?? 12, color: try fields.optional(.color),
            shape: try fields.optional(.shape))
        head = fields.addition(.head)
    }
}
