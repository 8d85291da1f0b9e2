import FlowModel

/// All that there is to know about one shape: how it is drawn, where its content fits and where edges may attach.
struct ShapeDefinition {
    /// The part of a side on which an edge meets the outline at a good angle.
    enum Reach {
        /// All but the corners.
        case box
        /// All but the slanted or round ends.
        case band
        /// This share of the side.
        case share(Double)
    }

    /// What is painted of the outline.
    enum Look {
        case outlined
        /// The inside, but no line round it.
        case unlined
        /// Nothing; the shape is only its details.
        case bare
        /// The inside, in the colour of the line.
        case solid
    }

    let room: ShapeRoom
    var reach: Reach = .box
    var look: Look = .outlined
    let draw: (inout ShapePen) -> Void
}

/// A shape at its place, ready to be painted.
package struct ShapeDrawing {
    /// It ends where it starts.
    package var outline: FlowPath
    /// Lines inside the outline, or on it.
    package var details: [FlowPath] = []
    /// Ellipses that are filled with the colour of the line.
    package var solids: [FlowPath] = []
    /// Whether the outline is the ellipse that fills the frame.
    package var isEllipse: Bool = false
}
