import FlowModel

/// Boxes, plain and decorated.
extension ShapeDefinition {
    /// The width of a bar along a side.
    static let barWidth: Double = 8
    /// The side of a corner that is cut off or folded.
    static let cutSize: Double = 10
    /// The step from one sheet of a stack to the next, and the height of a tab.
    static let stepSize: Double = 5

    static var rectangle: Self { Self(room: .box()) { $0.rectangle() } }

    static var rounded: Self {
        Self(room: .box()) { pen in
            let radius = pen.cornerRadius.clamped(0, min(pen.width, pen.height) / 2)
            pen.roundedBox(across: radius, down: radius)
        }
    }

    static var square: Self {
        let room = ShapeRoom.centered { content in
            let side = max(ShapeRoom.padded(content).width, ShapeRoom.padded(content).height)
            return FlowSize(width: side, height: side)
        } width: { size, _ in
            size.width
        }
        return Self(room: room) { $0.rectangle() }
    }

    static var markedSquare: Self {
        Self(room: square.room) { pen in
            let cut = pen.fitting(cutSize)
            pen.rectangle()
            for (x, inwardX) in [(0, cut), (pen.width, -cut)] {
                for (y, inwardY) in [(0, cut), (pen.height, -cut)] { pen.start((x + inwardX, y), (x, y + inwardY)) }
            }
        }
    }

    static func box(barredOn sides: [Position]) -> Self {
        func inset(_ side: Position) -> Double { sides.contains(side) ? barWidth : 0 }
        return Self(room: .box(top: inset(.top), left: inset(.left), right: inset(.right))) { pen in
            let bar = pen.fitting(barWidth)
            pen.rectangle()
            if sides.contains(.top) { pen.start((0, bar), (pen.width, bar)) }
            if sides.contains(.left) { pen.start((bar, 0), (bar, pen.height)) }
            if sides.contains(.right) { pen.start((pen.width - bar, 0), (pen.width - bar, pen.height)) }
        }
    }

    static var taggedRectangle: Self {
        Self(room: .box()) { pen in
            let cut = pen.fitting(cutSize)
            pen.rectangle()
            pen.start((pen.width - cut, pen.height), (pen.width, pen.height - cut))
        }
    }

    static var stackedRectangle: Self {
        Self(room: .box(top: 2 * stepSize, right: 2 * stepSize)) { pen in
            pen.stack(frontFoot: pen.height)
            pen.line((0, pen.height))
            pen.stackedSheets(frontFoot: pen.height)
        }
    }

    static var notchedRectangle: Self {
        Self(room: .box()) { pen in
            let cut = pen.fitting(cutSize)
            pen.start((cut, 0), (pen.width, 0), (pen.width, pen.height), (0, pen.height), (0, cut))
        }
    }

    static var slopedRectangle: Self {
        Self(room: .box(top: cutSize)) { pen in
            pen.start((0, min(1.4 * cutSize, pen.height / 3)), (pen.width, 0), (pen.width, pen.height), (0, pen.height))
        }
    }

    static var loopLimit: Self {
        Self(room: .box(), reach: .band) { pen in
            let cut = pen.fitting(cutSize)
            let width = pen.width
            let height = pen.height
            pen.start((cut, 0), (width - cut, 0), (width, cut), (width, height), (0, height), (0, cut))
        }
    }

    static var note: Self {
        Self(room: .box()) { pen in
            let cut = pen.fitting(cutSize)
            let width = pen.width
            let height = pen.height
            pen.start((0, 0), (width - cut, 0), (width, cut), (width, height), (0, height))
            pen.start((width - cut, 0), (width - cut, cut), (width, cut))
        }
    }

    static var tab: Self {
        Self(room: .box(top: stepSize)) { pen in
            let step = pen.fitting(stepSize)
            let end = min(4 * stepSize, pen.width / 2)
            pen.start((0, 0), (end, 0), (end, step), (pen.width, step), (pen.width, pen.height), (0, pen.height))
            pen.start((0, step), (end, step))
        }
    }

    static var folder: Self {
        Self(room: .box(top: stepSize)) { pen in
            let step = pen.fitting(stepSize)
            let width = pen.width
            let height = pen.height
            let start = width - min(6 * stepSize, width * 0.6)
            pen.start(
                (0, step), (start, step), (start + step * 0.8, 0), (width - step * 0.8, 0), (width, step),
                (width, height),
                (0, height))
        }
    }

    static var cube: Self {
        Self(room: .box(top: stepSize, right: stepSize)) { pen in
            let depth = pen.fitting(stepSize + 1)
            let width = pen.width
            let height = pen.height
            pen.start((0, depth), (depth, 0), (width, 0), (width, height - depth), (width - depth, height), (0, height))
            pen.start((0, depth), (width - depth, depth), (width - depth, height))
            pen.start((width - depth, depth), (width, 0))
        }
    }

    static var component: Self {
        Self(room: .box(left: barWidth)) { pen in
            let lug = pen.fitting(stepSize + 1)
            let middle = pen.height / 2
            let tops = [middle + lug * 0.6, middle - lug * 1.6]
            pen.start((lug, 0), (pen.width, 0), (pen.width, pen.height), (lug, pen.height))
            for top in tops { pen.line((lug, top + lug), (0, top + lug), (0, top), (lug, top)) }
            for top in tops { pen.start((lug, top), (2 * lug, top), (2 * lug, top + lug), (lug, top + lug)) }
        }
    }

    static var underline: Self {
        Self(room: .box(), look: .bare) { pen in
            pen.rectangle()
            pen.start((0, pen.height), (pen.width, pen.height))
        }
    }

    static var dataStore: Self {
        Self(room: .box(), look: .unlined) { pen in
            pen.rectangle()
            for y in [0, pen.height] { pen.start((0, y), (pen.width, y)) }
        }
    }

    static var leftBrace: Self {
        Self(room: .box(left: stepSize), look: .bare) { pen in
            pen.rectangle()
            pen.brace()
        }
    }

    static var braces: Self {
        Self(room: .box(left: stepSize, right: stepSize), look: .bare) { pen in
            pen.rectangle()
            pen.brace()
            pen.mirror()
            pen.brace()
        }
    }
}

extension ShapePen {
    /// Starts the outline of three sheets, and ends at the front one's lower right corner.
    mutating func stack(frontFoot foot: Double) {
        let step = fitting(2 * ShapeDefinition.stepSize) / 2
        start((0, 2 * step), (step, 2 * step), (step, step), (2 * step, step), (2 * step, 0), (width, 0))
        line(
            (width, foot - 2 * step), (width - step, foot - 2 * step), (width - step, foot - step),
            (width - 2 * step, foot - step), (width - 2 * step, foot))
    }

    /// The borders between the sheets of a stack.
    mutating func stackedSheets(frontFoot foot: Double) {
        let step = fitting(2 * ShapeDefinition.stepSize) / 2
        start((step, 2 * step), (width - 2 * step, 2 * step), (width - 2 * step, foot - step))
        start((2 * step, step), (width - step, step), (width - step, foot - 2 * step))
    }

    fileprivate mutating func brace() {
        let bend = fitting(ShapeDefinition.stepSize)
        let middle = height / 2
        start((2 * bend, 0))
        arc(round: (bend, 0), to: (bend, bend))
        line((bend, middle - bend))
        arc(round: (bend, middle), to: (0, middle))
        arc(round: (bend, middle), to: (bend, middle + bend))
        line((bend, height - bend))
        arc(round: (bend, height), to: (2 * bend, height))
    }
}
