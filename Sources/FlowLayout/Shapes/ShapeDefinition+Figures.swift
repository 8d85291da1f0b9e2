import FlowModel

/// UML's figures for the participants of a sequence. Each stands above its label.
extension ShapeDefinition {
    /// The height of the figure, above the room for the label.
    private static let figureHeight: Double = 30
    private static let ringRadius: Double = 12

    static var actor: Self {
        figure { pen, x in
            pen.ring(round: (x, 6), radius: 5.5)
            pen.start((x, 11.5), (x, 23))
            pen.start((x - 10, 16), (x + 10, 16))
            pen.start((x - 8, 33), (x, 23), (x + 8, 33))
        }
    }

    static var boundary: Self {
        figure { pen, x in
            pen.ring(round: (x + 5, 19), radius: ringRadius)
            pen.start((x - 17, 8), (x - 17, 30))
            pen.start((x - 17, 19), (x + 5 - ringRadius, 19))
        }
    }

    static var control: Self {
        figure { pen, x in
            pen.ring(round: (x, 19), radius: ringRadius)
            pen.start((x + 4, 2), (x - 2, 19 - ringRadius), (x + 4, 12))
        }
    }

    static var entity: Self {
        figure { pen, x in
            pen.ring(round: (x, 19), radius: ringRadius)
            pen.start((x - ringRadius, 19 + ringRadius), (x + ringRadius, 19 + ringRadius))
        }
    }

    /// `draw` gets the middle of the frame's width.
    private static func figure(_ draw: @escaping (inout ShapePen, Double) -> Void) -> Self {
        Self(room: .box(top: figureHeight), look: .bare) { pen in
            pen.rectangle()
            // A frame that was saved smaller has no room for it.
            if pen.width >= 34, pen.height >= figureHeight + 4 { draw(&pen, pen.width / 2) }
        }
    }
}
