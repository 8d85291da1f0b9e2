/// A pan and zoom that maps flow coordinates to the picture: `pixel = point × zoom + (x, y)`.
public struct Viewport: Hashable, Sendable, Codable {
    /// Where the flow's origin falls, in pixels from the left.
    public var x: Double
    /// Where the flow's origin falls, in pixels from the top.
    public var y: Double
    /// Pixels per flow unit.
    public var zoom: Double

    /// No pan and no zoom.
    public static var identity: Viewport { Viewport(x: 0, y: 0, zoom: 1) }

    /// Creates a viewport.
    public init(x: Double, y: Double, zoom: Double) {
        self.x = x
        self.y = y
        self.zoom = zoom
    }
}
