import FlowModel

/// Shapes with curved sides.
extension ShapeDefinition {
    /// Half the height of a document's wavy foot.
    private static let swing: Double = 4

    static var stadium: Self {
        let room = ShapeRoom.centered { content in
            let box = ShapeRoom.padded(content)
            return FlowSize(width: box.width + box.height / 4, height: box.height)
        } width: { size, share in
            size.width - min(size.width, size.height) * (1 - ShapeRoom.chord(at: share))
        }
        return Self(room: room, reach: .band) { pen in
            let radius = min(pen.width, pen.height) / 2
            pen.roundedBox(across: radius, down: radius)
        }
    }

    static var ellipse: Self {
        let room = ShapeRoom.centered { content in
            let height = max(ShapeRoom.padded(content).height + 4, (content.height + 8) * 1.42)
            return FlowSize(width: (content.width + 16) / ShapeRoom.chord(at: content.height / height), height: height)
        } width: { size, share in
            size.width * ShapeRoom.chord(at: share)
        }
        return Self(room: room, reach: .share(0.7)) { $0.ellipse() }
    }

    static var circle: Self {
        let room = ShapeRoom.centered { content in
            let diameter = XYPosition(x: content.width + 14, y: content.height + 4).length
            return FlowSize(width: diameter, height: diameter)
        } width: { size, share in
            size.width * ShapeRoom.chord(at: share)
        }
        return Self(room: room, reach: .share(0.7)) { $0.ellipse() }
    }

    static var markedCircle: Self {
        Self(room: circle.room, reach: circle.reach) { pen in
            let share = 0.75
            let x = pen.width / 2
            let half = pen.width / 2 * ShapeRoom.chord(at: share)
            let rise = pen.height / 2 * share
            pen.ellipse()
            for y in [pen.height / 2 - rise, pen.height / 2 + rise] { pen.start((x - half, y), (x + half, y)) }
        }
    }

    static var egg: Self {
        Self(room: .fitted(), reach: .share(0.6)) { pen in
            let width = pen.width
            let height = pen.height
            let waist = pen.height * 0.62
            pen.start((width / 2, 0))
            pen.curve((width * 0.74, 0), (width, waist * 0.55), to: (width, waist))
            pen.arc(round: (width, height), to: (width / 2, height))
            pen.arc(round: (0, height), to: (0, waist))
            pen.curve((0, waist * 0.55), (width * 0.26, 0), to: (width / 2, 0))
        }
    }

    static var cloud: Self {
        Self(room: .fitted(), reach: .share(0.6)) { pen in
            let puffs = 8.0
            let half = XYPosition(x: pen.width / 2, y: pen.height / 2)
            func point(_ puff: Double, _ share: Double) -> ShapePen.Point {
                let way = XYPosition(turns: puff / puffs) * share
                return (half.x * (1 + way.x), half.y * (1 + way.y))
            }
            // With these two distances the crest of a puff just touches the frame.
            let valley = 0.8
            let control = 1.14
            pen.start(point(-0.5, valley))
            for puff in stride(from: 0, to: puffs, by: 1) {
                pen.curve(point(puff - 0.42, control), point(puff + 0.42, control), to: point(puff + 0.5, valley))
            }
        }
    }

    static func cylinder(rims: Int) -> Self {
        Self(room: .cylinder(rims: Double(rims)), reach: .share(0.7)) { pen in
            let lid = min(ShapeRoom.lidDepth, pen.height / 4)
            pen.roundedBox(across: pen.width / 2, down: lid)
            for rim in 0..<rims {
                let top = lid * (1 + 0.7 * Double(rim))
                pen.start((pen.width, top))
                pen.arc(round: (pen.width, top + lid), to: (pen.width / 2, top + lid))
                pen.arc(round: (0, top + lid), to: (0, top))
            }
        }
    }

    static var horizontalCylinder: Self {
        Self(room: .box(left: 2, right: 1.6 * ShapeRoom.lidDepth), reach: .band) { pen in
            let lid = min(ShapeRoom.lidDepth, pen.width / 4)
            pen.roundedBox(across: lid, down: pen.height / 2)
            pen.start((pen.width - lid, 0))
            pen.halfEllipse(bulgingTo: pen.width - 2 * lid, endingAt: (pen.width - lid, pen.height))
        }
    }

    static var delay: Self {
        Self(room: stadium.room, reach: .band) { pen in
            let neck = pen.width - min(pen.width, pen.height) / 2
            pen.start((0, 0), (neck, 0))
            pen.halfEllipse(bulgingTo: pen.width, endingAt: (neck, pen.height))
            pen.line((0, pen.height))
        }
    }

    static var display: Self {
        Self(room: .box(left: barWidth, right: stepSize), reach: .band) { pen in
            let end = min(pen.height / 3, pen.width / 4, 2 * barWidth)
            pen.start((0, pen.height / 2), (end, 0), (pen.width - end, 0))
            pen.halfEllipse(bulgingTo: pen.width, endingAt: (pen.width - end, pen.height))
            pen.line((end, pen.height))
        }
    }

    static var storedData: Self {
        Self(room: .box(left: 2, right: barWidth), reach: .band) { pen in
            let depth = pen.fitting(barWidth)
            pen.start((depth, 0), (pen.width, 0))
            pen.halfEllipse(bulgingTo: pen.width - depth, endingAt: (pen.width, pen.height))
            pen.line((depth, pen.height))
            pen.halfEllipse(bulgingTo: 0, endingAt: (depth, 0))
        }
    }

    static var document: Self {
        Self(room: .box(bottom: 1.5 * swing)) { pen in
            let swing = pen.fitting(swing)
            pen.start((0, 0), (pen.width, 0), (pen.width, pen.height - swing))
            pen.wave(to: (0, pen.height - swing), swing: -swing)
        }
    }

    static var linedDocument: Self {
        Self(room: .box(left: barWidth, bottom: 1.5 * swing)) { pen in
            let bar = pen.fitting(barWidth)
            document.draw(&pen)
            pen.start((bar, 0), (bar, pen.footOfWave(at: bar, swing: pen.fitting(swing))))
        }
    }

    static var taggedDocument: Self {
        Self(room: document.room) { pen in
            let cut = pen.fitting(cutSize)
            let swing = pen.fitting(swing)
            document.draw(&pen)
            pen.start(
                (pen.width - cut, pen.footOfWave(at: pen.width - cut, swing: swing)),
                (pen.width, pen.height - swing - 1.4 * cut))
        }
    }

    static var stackedDocument: Self {
        Self(room: .box(top: 2 * stepSize, bottom: 1.5 * swing, right: 2 * stepSize)) { pen in
            let swing = pen.fitting(swing)
            pen.stack(frontFoot: pen.height - swing)
            pen.wave(to: (0, pen.height - swing), swing: -swing)
            pen.stackedSheets(frontFoot: pen.height - swing)
        }
    }

    static var paperTape: Self {
        Self(room: .box(top: 1.5 * swing, bottom: 1.5 * swing)) { pen in
            let swing = pen.fitting(swing)
            pen.start((0, swing))
            pen.wave(to: (pen.width, swing), swing: swing)
            pen.line((pen.width, pen.height - swing))
            pen.wave(to: (0, pen.height - swing), swing: -swing)
        }
    }
}

extension ShapePen {
    /// From the top of the frame to its bottom, or back.
    fileprivate mutating func halfEllipse(bulgingTo x: Double, endingAt end: Point) {
        arc(round: (x, height - end.y), to: (x, height / 2))
        arc(round: (x, end.y), to: end)
    }

    /// The y of a document's wavy foot near one of its ends.
    fileprivate func footOfWave(at x: Double, swing: Double) -> Double {
        height - swing + swing * XYPosition(turns: x / max(width, 1e-9) * 1.2 - (x > width / 2 ? 0.2 : 0)).y
    }
}
