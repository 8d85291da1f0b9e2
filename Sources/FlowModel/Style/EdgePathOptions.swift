/// React Flow's `pathOptions`, with its defaults.
public struct EdgePathOptions: Hashable, Sendable, Codable {
    /// The radius of a smooth step's corners.
    public var borderRadius: Double = 5
    /// How far a step leaves each side before it turns.
    public var offset: Double = 20
    /// Where a step crosses over: 0 is at the source and 1 at the target.
    public var stepPosition: Double = 0.5
    /// How far a bezier swings out when its target lies behind its source.
    public var curvature: Double = 0.25

    /// Creates the defaults.
    public init() {}

    /// Decodes options, with the default for each that is missing.
    public init(from decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: CodingKeys.self)
        try fields.update(&borderRadius, .borderRadius)
        try fields.update(&offset, .offset)
        try fields.update(&stepPosition, .stepPosition)
        try fields.update(&curvature, .curvature)
    }

    package var isWithinLimits: Bool { [borderRadius, offset, stepPosition, curvature].allSatisfy { abs($0) <= 1e4 } }
}
