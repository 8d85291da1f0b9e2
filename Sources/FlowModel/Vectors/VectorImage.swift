/// An icon or an SVG image, as plain shapes.
package final class VectorImage: Sendable {
    package enum Paint: Sendable {
        /// The colour of the text round an icon, at some opacity.
        case current(opacity: Double)
        case color(FlowColor)

        package func color(beside text: FlowColor) -> FlowColor {
            switch self {
            case .color(let color): color
            case .current(let opacity):
                FlowColor(red: text.red, green: text.green, blue: text.blue, opacity: text.opacity * opacity)
            }
        }
    }

    package struct Shape: Sendable {
        /// One that is closed ends where it starts.
        package var contours: [FlowPath]
        package var fill: Paint?
        package var isEvenOdd: Bool = false
        package var stroke: Paint?
        package var strokeWidth: Double = 1
        package var hasRoundCaps: Bool = false

        package init(contours: [FlowPath]) { self.contours = contours }
    }

    /// What ``unsupported`` says if the shapes lack nothing else. They then have each gradient's middle colour.
    package static let gradient: String = "a gradient"

    /// The part of the shapes' coordinates that is shown, and the size that it asks for.
    package let viewBox: FlowRect
    package let size: FlowSize
    package let shapes: [Shape]
    /// The first thing in its file that is no plain shape, such as `text`.
    package let unsupported: String?

    package init(viewBox: FlowRect, size: FlowSize, shapes: [Shape], unsupported: String? = nil) {
        self.viewBox = viewBox
        self.size = size
        self.shapes = shapes
        self.unsupported = unsupported
    }
}
