import FlowModel

/// An image, stretched to a frame.
package struct ImageMark: Sendable {
    package let image: any MarkImage
    package var frame: FlowRect
    package var opacity: Double = 1

    package init(image: any MarkImage, frame: FlowRect) {
        self.image = image
        self.frame = frame
    }
}

/// An image that was read. Whoever paints pixels knows how to get those.
package protocol MarkImage: AnyObject, Sendable {
    /// The whole file as a `data:` address.
    var dataAddress: String { get }
}
