/// A PNG inside a node or a label.
///
/// Nothing is ever fetched. An image that is missing, not allowed or of another type gets a warning and an empty frame.
public struct FlowImage: Hashable, Sendable {
    /// A `data:` address, or a path for the `ImageLoader` of the render options.
    public var source: String
    /// The width to fit into. An image keeps its proportions, and without a width or a height its own size.
    public var width: Double?
    /// The height to fit into.
    public var height: Double?

    /// Creates an image.
    public init(source: String, width: Double? = nil, height: Double? = nil) {
        self.source = source
        self.width = width
        self.height = height
    }
}
