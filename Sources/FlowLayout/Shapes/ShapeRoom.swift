import FlowModel

/// How much of a shape its content may take.
enum ShapeRoom {
    /// The frame, less what decorations take at its sides.
    case box(top: Double = 0, left: Double = 0, bottom: Double = 0, right: Double = 0)
    /// The middle. `size` grows content to the shape's size, and `width` is the room for content that takes a share of
    /// the shape's height.
    case centered(size: (_ content: FlowSize) -> FlowSize, width: (FlowSize, _ share: Double) -> Double)
    /// Between the lids of an upright cylinder, below this many rims.
    case cylinder(rims: Double)
    /// Wherever the outline is widest.
    case fitted(isRegular: Bool = false)
    /// None: the shape is a sign of this size.
    case symbol(width: Double, height: Double)

    /// The room on all sides together between the content of a box and its border.
    static let margin: FlowSize = FlowSize(width: 28, height: 20)
    /// The room on each side that content keeps even in a small node.
    static let leastMargin: FlowSize = FlowSize(width: 6, height: 3)
    /// Half the height of a cylinder's lid.
    static let lidDepth: Double = 7

    static func padded(_ content: FlowSize) -> FlowSize {
        FlowSize(width: content.width + margin.width, height: content.height + margin.height)
    }

    /// The share of a circle's diameter that remains at a share of its radius from the middle.
    static func chord(at share: Double) -> Double { max(0, 1 - share * share).squareRoot() }
}

extension FlowShape {
    /// The distance between two outlines of one shape.
    package static let outlineGap: Double = 4
    /// No node that holds content is smaller.
    private static let leastSide: Double = 36

    /// The size that holds some content with a comfortable margin. Its sides are even, so its middle is on a pixel.
    package func size(around content: FlowSize) -> FlowSize { size(around: content, atLeast: Self.leastSide) }

    private func size(around content: FlowSize, atLeast leastSide: Double) -> FlowSize {
        var size = ShapeRoom.padded(content)
        switch definition.room {
        case .box(let top, let left, let bottom, let right):
            size = FlowSize(width: size.width + left + right, height: size.height + top + bottom)
        case .centered(let grow, _): size = grow(content)
        case .cylinder(let rims): size.height += (1 + rims) * ShapeRoom.lidDepth
        case .fitted(let isRegular): size = fittedSize(around: content, isRegular: isRegular)
        case .symbol(let width, let height): return FlowSize(width: width + 2 * rings, height: height + 2 * rings)
        }
        func even(_ length: Double) -> Double { max(leastSide, (length / 2).rounded(.up) * 2) + 2 * rings }
        return FlowSize(width: even(size.width), height: even(size.height))
    }

    /// The same with a stated margin on each side. A shape that is no box only takes one that is wider than its own.
    package func size(around content: FlowSize, margin: FlowSize) -> FlowSize {
        // With less, the content would not fit its room.
        let change = FlowSize(
            width: 2 * max(margin.width, ShapeRoom.leastMargin.width) - ShapeRoom.margin.width,
            height: 2 * max(margin.height, ShapeRoom.leastMargin.height) - ShapeRoom.margin.height)
        guard case .box = definition.room else {
            return size(
                around: FlowSize(
                    width: content.width + max(0, change.width), height: content.height + max(0, change.height)))
        }
        let usual = size(around: content, atLeast: 0)
        return FlowSize(
            width: ((usual.width + change.width) / 2).rounded(.up) * 2,
            height: (usual.height + change.height).rounded(.up))
    }

    /// The tallest content that fits.
    package func roomHeight(in frame: FlowRect) -> Double { band(in: frame.expanded(by: -rings)).height }

    /// The widest place for content of some height.
    package func room(in outer: FlowRect, forHeight height: Double) -> FlowRect {
        let frame = rings > 0 ? outer.expanded(by: -rings) : outer
        var room = band(in: frame)
        switch definition.room {
        case .box, .cylinder, .symbol: break
        case .centered(_, let width):
            room = FlowRect(
                center: room.center,
                size: FlowSize(
                    width: width(frame.size, frame.height > 0 ? min(1, height / frame.height) : 1), height: 0))
        case .fitted: room = Self.widestPlace(in: outline(in: frame).flattened(steps: 6), frame: frame, height: height)
        }
        let margin = (frame.width / 12).clamped(1, ShapeRoom.leastMargin.width)
        return FlowRect(center: room.center, size: FlowSize(width: room.width - 2 * margin, height: height))
    }

    /// How far the innermost outline lies inside the frame.
    private var rings: Double { Double(outlines - 1) * Self.outlineGap }

    /// The part of a frame that decorations leave free, with a margin above and below.
    private func band(in frame: FlowRect) -> FlowRect {
        let margin = (frame.height / 12).clamped(0, ShapeRoom.leastMargin.height)
        var band = FlowRect(x: frame.x, y: frame.y + margin, width: frame.width, height: frame.height - 2 * margin)
        switch definition.room {
        case .box(let top, let left, let bottom, let right):
            band = FlowRect(
                x: band.x + left, y: band.y + top, width: band.width - left - right, height: band.height - top - bottom)
        case .cylinder(let rims):
            let lid = min(ShapeRoom.lidDepth, frame.height / 4)
            (band.y, band.height) = (band.y + (0.5 + rims) * lid, band.height - (1 + rims) * lid)
        case .centered, .fitted, .symbol: break
        }
        return band
    }

    /// Tries several heights, and takes the size that is smallest without being flat.
    private func fittedSize(around content: FlowSize, isRegular: Bool) -> FlowSize {
        let needed = FlowSize(width: content.width + 16, height: content.height)
        let unit = FlowRect(x: 0, y: 0, width: 1000, height: 1000)
        let corners = outline(in: unit).flattened(steps: 6)
        let proportion = kind == .polygon && isRegular ? polygon.proportion : 1
        let least = ShapeRoom.padded(content).height
        let sizes = sequence(first: least) { $0 * 1.12 }.prefix { $0 < 8 * (least + content.width) }.map { height in
            let place = Self.widestPlace(in: corners, frame: unit, height: unit.height * (needed.height + 4) / height)
            let width = needed.width * unit.width / max(place.width, 1)
            guard isRegular else { return FlowSize(width: max(width, height), height: height) }
            let side = max(width, height * proportion)
            return FlowSize(width: side, height: side / proportion)
        }
        // Height costs less than width, or a long label would make a sliver of a triangle.
        func cost(_ size: FlowSize) -> Double { size.width + 1.4 * size.height }
        return sizes.min { cost($0) < cost($1) } ?? ShapeRoom.padded(content)
    }

    /// The widest box of some height inside a polygon. It leaves the middle only for clearly more room.
    private static func widestPlace(in corners: [XYPosition], frame: FlowRect, height: Double) -> FlowRect {
        let slack = max(0, frame.height - height)
        var best = FlowRect(center: frame.center, size: .zero)
        var bestWorth = 0.0
        for shift in [0, 0.1, -0.1, 0.2, -0.2, 0.3, -0.3, 0.4, -0.4] {
            let top = frame.y + slack * (0.5 + shift)
            guard let span = corners.freeSpan(between: top, and: top + height) else { continue }
            let worth = (span.upperBound - span.lowerBound) * (1 - 0.3 * abs(shift))
            guard worth > bestWorth else { continue }
            best = FlowRect(x: span.lowerBound, y: top, width: span.upperBound - span.lowerBound, height: height)
            bestWorth = worth
        }
        return best
    }
}

extension [XYPosition] {
    /// The widest stretch of x in which a closed polygon holds everything between two heights.
    fileprivate func freeSpan(between top: Double, and bottom: Double) -> ClosedRange<Double>? {
        let strip = FlowRect(x: -2 * Limits.coordinate, y: top, width: 4 * Limits.coordinate, height: bottom - top)
        let walls = zip(self, dropFirst()).compactMap { from, to in
            strip.clip(from: from, to: to).map {
                FlowRect(spanning: from.moved(toward: to, by: $0.lowerBound), from.moved(toward: to, by: $0.upperBound))
            }
        }.sorted { $0.x < $1.x }
        var widest = ClosedRange<Double>?.none
        var left = walls.first?.maxX ?? 0
        for wall in walls.dropFirst() {
            if wall.x - left > (widest.map { $0.upperBound - $0.lowerBound } ?? 0),
                polygonContains(XYPosition(x: (left + wall.x) / 2, y: (top + bottom) / 2))
            {
                widest = left...wall.x
            }
            left = Swift.max(left, wall.maxX)
        }
        return widest
    }
}
