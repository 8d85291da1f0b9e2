import FlowModel

/// Shapes that look like things, and broad arrows.
extension ShapeDefinition {
    private static let headRadius: Double = 15
    /// The share of its radius that a head sinks into its body.
    private static let neck: Double = 0.2
    private static let shoulderRadius: Double = 14
    private static let taper: Double = 8
    private static let titleBar: Double = 14
    private static let prompt: Double = 16
    private static let windowRadius: Double = 4
    /// How long an arrow's point is, and how far its barbs stand out.
    private static let point: Double = 14
    private static let barb: Double = 8

    static var person: Self {
        Self(room: .box(top: (2 - neck) * headRadius), reach: .share(0.7)) { pen in
            let radius = pen.fitting(headRadius)
            let (width, height, round) = (pen.width, pen.height, pen.fitting(shoulderRadius))
            let (middle, top, half) = (width / 2, (2 - neck) * radius, ShapeRoom.chord(at: 1 - neck) * radius)
            pen.start((middle - half, top))
            pen.curve(
                (middle - 0.85 * radius, top - 0.19 * radius), (middle - radius, 1.31 * radius),
                to: (middle - radius, radius))
            pen.arc(round: (middle - radius, 0), to: (middle, 0))
            pen.arc(round: (middle + radius, 0), to: (middle + radius, radius))
            pen.curve(
                (middle + radius, 1.31 * radius), (middle + 0.85 * radius, top - 0.19 * radius),
                to: (middle + half, top))
            pen.line((width - round, top))
            pen.arc(round: (width, top), to: (width, top + round))
            pen.line((width, height - round))
            pen.arc(round: (width, height), to: (width - round, height))
            pen.line((round, height))
            pen.arc(round: (0, height), to: (0, height - round))
            pen.line((0, top + round))
            pen.arc(round: (0, top), to: (round, top))
        }
    }

    static var bucket: Self {
        Self(
            room: .box(top: 1.5 * ShapeRoom.lidDepth, left: taper / 2, bottom: 2, right: taper / 2), reach: .share(0.6)
        ) { pen in
            let (width, height, lid, slope) = (
                pen.width, pen.height, pen.fitting(ShapeRoom.lidDepth), pen.fitting(taper)
            )
            pen.start((0, lid))
            pen.arc(round: (0, 0), to: (width / 2, 0))
            pen.arc(round: (width, 0), to: (width, lid))
            pen.line((width - slope, height - lid))
            pen.arc(round: (width - slope, height), to: (width / 2, height))
            pen.arc(round: (slope, height), to: (slope, height - lid))
            pen.start((width, lid))
            pen.arc(round: (width, 2 * lid), to: (width / 2, 2 * lid))
            pen.arc(round: (0, 2 * lid), to: (0, lid))
        }
    }

    static var console: Self {
        Self(room: .box(left: prompt)) { pen in
            let unit = pen.fitting(prompt / 2) / 2
            pen.roundedBox(across: pen.fitting(windowRadius), down: pen.fitting(windowRadius))
            pen.start((2 * unit, 2 * unit), (3 * unit, 3 * unit), (2 * unit, 4 * unit))
            pen.start((3.6 * unit, 4 * unit), (5.2 * unit, 4 * unit))
        }
    }

    static var browser: Self {
        Self(room: .box(top: titleBar - 2)) { pen in
            let bar = pen.fitting(titleBar)
            pen.roundedBox(across: pen.fitting(windowRadius), down: pen.fitting(windowRadius))
            pen.start((0, bar), (pen.width, bar))
            for button in 1...3 { pen.ring(round: (Double(button) * bar * 0.6, bar / 2), radius: bar / 8) }
        }
    }

    static var upArrow: Self {
        Self(room: .box(top: point / 2, left: barb / 2, right: barb / 2), reach: .share(0.3)) { pen in
            let (width, height, tip, barb) = (
                pen.width, pen.height, min(1.3 * point, pen.height / 2), pen.fitting(barb)
            )
            pen.start(
                (width / 2, 0), (width, tip), (width - barb, tip), (width - barb, height), (barb, height), (barb, tip),
                (0, tip))
        }
    }

    static var upDownArrow: Self {
        Self(room: .box(top: point / 2, left: barb / 2, bottom: point / 2, right: barb / 2), reach: .share(0.3)) {
            pen in
            pen.start(twoWayArrow(along: pen.height, across: pen.width).map { ($0.across, $0.along) })
        }
    }

    static var leftRightArrow: Self {
        Self(room: .box(top: barb / 2, left: point / 2, bottom: barb / 2, right: point / 2), reach: .band) { pen in
            pen.start(twoWayArrow(along: pen.width, across: pen.height).map { ($0.along, $0.across) })
        }
    }

    private static func twoWayArrow(along length: Double, across width: Double) -> [(along: Double, across: Double)] {
        let (tip, barb) = (min(point, length / 3), min(barb, width / 4))
        return [
            (0, width / 2), (tip, 0), (tip, barb), (length - tip, barb), (length - tip, 0), (length, width / 2),
            (length - tip, width), (length - tip, width - barb), (tip, width - barb), (tip, width),
        ]
    }
}
