import FlowModel

/// Small signs without room for content.
extension ShapeDefinition {
    static func solidCircle(diameter: Double) -> Self {
        Self(room: .symbol(width: diameter, height: diameter), reach: .share(0.7), look: .solid) { $0.ellipse() }
    }

    static var framedCircle: Self {
        Self(room: .symbol(width: 20, height: 20), reach: .share(0.7)) { pen in
            pen.ellipse()
            pen.solidEllipse(inset: pen.fitting(3.5))
        }
    }

    static var crossedCircle: Self {
        Self(room: .symbol(width: 36, height: 36), reach: .share(0.7)) { pen in
            // Where a diagonal of the frame meets the circle.
            let near = (1 - 0.5.squareRoot()) / 2
            let left = pen.width * near
            let top = pen.height * near
            let right = pen.width * (1 - near)
            let bottom = pen.height * (1 - near)
            pen.ellipse()
            pen.start((left, top), (right, bottom))
            pen.start((left, bottom), (right, top))
        }
    }

    static var bar: Self { Self(room: .symbol(width: 72, height: 8), look: .solid) { $0.rectangle() } }

    static var hourglass: Self {
        Self(room: .symbol(width: 32, height: 32)) {
            $0.start((0, 0), ($0.width, 0), (0, $0.height), ($0.width, $0.height))
        }
    }

    static var bolt: Self {
        Self(room: .symbol(width: 28, height: 48), reach: .share(0.5)) { pen in
            let corners = [(0.8, 0), (0.6, 0.42), (1, 0.42), (0.2, 1), (0.4, 0.58), (0, 0.58)]
            pen.stretch(corners.map { XYPosition(x: $0.0, y: $0.1) })
        }
    }
}
