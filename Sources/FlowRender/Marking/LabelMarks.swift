import FlowLayout
import FlowMarks
import FlowModel

/// The marks of a label: the fills and borders of its cells, and the lines and highlights of its text.
struct LabelMarks {
    /// Where lines lie from the baseline, and how thick they are, in ems.
    private static let underlineDrop: Double = 0.13
    private static let strikeRise: Double = 0.28
    private static let overlineRise: Double = 0.86
    private static let iconRise: Double = 0.34
    private static let lineWeight: Double = 0.07

    let grid: PixelGrid

    /// - Parameters:
    ///   - label: The label.
    ///   - outer: The box that holds it. Borders stay inside, and cells in its corners share their rounding.
    ///   - radius: The radius of that box's corners.
    func marks(of label: SceneLabel, inside outer: FlowRect, radius: Double = 0) -> [ShapeMark] {
        guard label.content != nil else { return [] }
        let panels = label.placed.panels
        var outlines: [(frame: FlowRect, radii: [Double])] = []
        for panel in panels {
            let frame = grid.snap(panel.frame)
            let holder = panel.parent.map { outlines[$0] } ?? (frame: outer, radii: Array(repeating: radius, count: 4))
            let own = min(panel.box.cornerRadius.usableLength, frame.width / 2, frame.height / 2)
            let radii = (0..<4).map { corner -> Double in
                let isShared = frame.corners[corner].distance(to: holder.frame.corners[corner]) < 1
                return isShared ? min(max(own, holder.radii[corner]), frame.width, frame.height) : own
            }
            outlines.append((frame, radii))
        }
        let fills = zip(panels, outlines).compactMap { panel, outline in
            panel.box.fill.map { ShapeMark(path: Self.box(outline.frame, radii: outline.radii), fill: $0) }
        }
        let borders = zip(panels, outlines).flatMap {
            border(of: $0.box, round: $1.frame, radii: $1.radii, inside: outer)
        }
        return fills + borders + label.parts.flatMap(decorations)
    }

    private func border(of box: FlowTable.Box, round frame: FlowRect, radii: [Double], inside outer: FlowRect)
        -> [ShapeMark]
    {
        guard box.border > 0, let color = box.borderColor else { return [] }
        let stroke = Pen(
            color: color, width: min(box.border, frame.width / 2, frame.height / 2),
            dash: box.borderDash.usableDash ?? [])
        // A thin border lies on the pixels after the frame's lines, so that neighbours share it. More grows inwards.
        let centered = frame.offset(by: XYPosition(x: 0.5, y: 0.5)).expanded(by: -max(0, stroke.width - 1) / 2)
        let limit = outer.expanded(by: -stroke.width / 2)
        let corners = centered.corners.map {
            XYPosition(x: $0.x.clamped(limit.x, limit.maxX), y: $0.y.clamped(limit.y, limit.maxY))
        }
        guard box.sides.count < Position.allCases.count else {
            return [
                ShapeMark(
                    path: Self.box(FlowRect(spanning: corners[0], corners[2]), radii: radii), fill: .transparent,
                    stroke: stroke)
            ]
        }
        return Position.allCases.enumerated().filter { box.sides.contains($1) }.map { index, _ in
            ShapeMark(
                path: FlowPath(start: corners[index], segments: [.line(to: corners[(index + 1) % 4])]), stroke: stroke)
        }
    }

    private func decorations(of text: TextMark) -> [ShapeMark] {
        var highlights: [ShapeMark] = []
        var lines: [ShapeMark] = []
        text.forEachStyledRun { run in
            let style = run.stretch.style
            let color = text.stretchColors[run.place.line][run.place.stretch]
            if let highlight = style.highlight?.clamped {
                highlights.append(
                    ShapeMark(
                        path: Self.box(grid.snap(run.frame), radii: [0, 0, 0, 0]),
                        fill: highlight.faded(by: color.opacity)))
            }
            if let icon = run.stretch.icon {
                let middle = XYPosition(x: run.frame.center.x, y: run.baseline - Self.iconRise * run.fontSize)
                lines += icon.marks(
                    in: FlowRect(origin: middle, size: .zero).expanded(by: run.fontSize / 2), color: color)
            }
            let heights = [
                (style.isUnderlined || style.href != nil, Self.underlineDrop), (style.isStruck, -Self.strikeRise),
                (style.isOverlined, -Self.overlineRise),
            ]
            for (isDrawn, drop) in heights where isDrawn {
                let stroke = Pen(color: color, width: (Self.lineWeight * run.fontSize * 2).rounded(.up) / 2)
                let start = XYPosition(x: run.frame.x, y: run.baseline + drop * run.fontSize)
                let line = FlowPath(start: start, segments: [.line(to: XYPosition(x: run.frame.maxX, y: start.y))])
                lines.append(ShapeMark(path: grid.snap(line, width: stroke.width), stroke: stroke))
            }
        }
        return highlights + lines
    }

    /// A box whose corners, clockwise from the top left, each have a radius of their own.
    private static func box(_ frame: FlowRect, radii: [Double]) -> FlowPath {
        let corners = frame.corners
        func toward(_ index: Int, step: Int) -> XYPosition {
            corners[index] + (corners[(index + step) % 4] - corners[index]).unit * radii[index]
        }
        var path = FlowPath(start: toward(0, step: 1))
        for index in [1, 2, 3, 0] {
            path.segments.append(.line(to: toward(index, step: 3)))
            if radii[index] > 0 { path.addArc(round: corners[index], to: toward(index, step: 1)) }
        }
        return path
    }
}

extension FlowRect {
    /// Clockwise from the top left, so that each starts the side with its index in `Position.allCases`.
    fileprivate var corners: [XYPosition] {
        [origin, XYPosition(x: maxX, y: y), XYPosition(x: maxX, y: maxY), XYPosition(x: x, y: maxY)]
    }
}
