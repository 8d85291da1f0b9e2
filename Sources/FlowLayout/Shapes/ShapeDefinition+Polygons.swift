import FlowModel

/// Shapes with slanted sides.
extension ShapeDefinition {
    /// How far the slanted sides of a hexagon or a parallelogram reach in.
    private static func slant(in size: FlowSize) -> Double { min(size.height / 3, size.width / 4) }

    private static func widenedForSlants(_ content: FlowSize) -> FlowSize {
        let box = ShapeRoom.padded(content)
        return FlowSize(width: box.width + box.height / 2, height: box.height)
    }

    static var diamond: Self {
        let room = ShapeRoom.centered { content in
            let height = content.height + max(content.height + 20, content.width * 0.42)
            return FlowSize(width: (content.width + 16) / (1 - content.height / height), height: height)
        } width: { size, share in
            size.width * (1 - share)
        }
        return Self(room: room, reach: .share(0.6)) { pen in
            pen.start((pen.width / 2, 0), (pen.width, pen.height / 2), (pen.width / 2, pen.height), (0, pen.height / 2))
        }
    }

    static var markedDiamond: Self {
        Self(room: diamond.room, reach: diamond.reach) { pen in
            diamond.draw(&pen)
            let x = pen.width / 2
            let y = pen.height / 2
            let across = x / 5
            let down = y / 5
            for end in [down, pen.height - down] { pen.start((x - across, end), (x + across, end)) }
            for end in [across, pen.width - across] { pen.start((end, y - down), (end, y + down)) }
        }
    }

    static var hexagon: Self {
        Self(room: .centered(size: widenedForSlants) { $0.width - 2 * slant(in: $0) * $1 }, reach: .band) { pen in
            let slant = slant(in: pen.frame.size)
            let width = pen.width
            let height = pen.height
            pen.start(
                (slant, 0), (width - slant, 0), (width, height / 2), (width - slant, height), (slant, height),
                (0, height / 2))
        }
    }

    static var octagon: Self {
        Self(room: hexagon.room, reach: .band) { pen in
            let across = slant(in: pen.frame.size)
            let down = pen.height * 0.29
            let width = pen.width
            let height = pen.height
            pen.start(
                (across, 0), (width - across, 0), (width, down), (width, height - down), (width - across, height),
                (across, height), (0, height - down), (0, down))
        }
    }

    static var parallelogram: Self {
        Self(room: .centered(size: widenedForSlants) { $0.width - slant(in: $0) * (1 + $1) }, reach: .band) { pen in
            let slant = slant(in: pen.frame.size)
            pen.start((slant, 0), (pen.width, 0), (pen.width - slant, pen.height), (0, pen.height))
        }
    }

    static var trapezoid: Self {
        Self(room: parallelogram.room, reach: .band) { pen in
            let slant = slant(in: pen.frame.size)
            pen.start((slant, 0), (pen.width - slant, 0), (pen.width, pen.height), (0, pen.height))
        }
    }

    static var triangle: Self {
        Self(room: .fitted(), reach: .share(0.5)) { $0.start(($0.width / 2, 0), ($0.width, $0.height), (0, $0.height)) }
    }

    static var house: Self {
        Self(room: .box(top: cutSize), reach: .share(0.7)) { pen in
            let eaves = min(1.6 * cutSize, pen.height * 0.4)
            pen.start((pen.width / 2, 0), (pen.width, eaves), (pen.width, pen.height), (0, pen.height), (0, eaves))
        }
    }

    static func polygon(_ polygon: FlowShape.Polygon) -> Self {
        Self(room: .fitted(isRegular: polygon.isRegular), reach: .share(0.5)) { $0.stretch(polygon.corners) }
    }

    static var star: Self {
        Self(room: .fitted(isRegular: true), reach: .share(0.5)) {
            $0.stretch(.init(starWithPoints: 5, innerShare: 0.48))
        }
    }

    static var bang: Self {
        Self(room: .fitted(), reach: .share(0.6)) { $0.stretch(.init(starWithPoints: 12, innerShare: 0.76)) }
    }

    static var rightArrow: Self {
        Self(room: .box(top: stepSize, bottom: stepSize, right: cutSize), reach: .band) { pen in
            let barb = pen.fitting(barWidth)
            let width = pen.width
            let height = pen.height
            let neck = width - min(height * 0.45, width / 2)
            pen.start(
                (0, barb), (neck, barb), (neck, 0), (width, height / 2), (neck, height), (neck, height - barb),
                (0, height - barb))
        }
    }

    static var signpost: Self {
        Self(room: .box(right: barWidth), reach: .band) { pen in
            let neck = pen.width - min(slant(in: pen.frame.size), 1.4 * cutSize)
            pen.start((0, 0), (neck, 0), (pen.width, pen.height / 2), (neck, pen.height), (0, pen.height))
        }
    }

    static var ribbon: Self {
        Self(room: .box(left: cutSize)) { pen in
            let notch = min(slant(in: pen.frame.size), 1.4 * cutSize)
            pen.start((0, 0), (pen.width, 0), (pen.width, pen.height), (0, pen.height), (notch, pen.height / 2))
        }
    }
}
