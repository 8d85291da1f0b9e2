import FlowLayout
import FlowMarks
import FlowModel

/// A list of colours is painted as plain shapes, so that no painter needs gradients, or the ids that SVG gives them.
extension ColorList {
    /// So many steps of a gradient cannot be told apart.
    private static let gradientSteps: Int = 48

    /// The marks that fill an outline.
    func marks(filling outline: FlowPath) -> [ShapeMark] {
        let corners = outline.flattened()
        let frame = outline.bounds
        switch kind {
        case .stripes: return bands(spans, of: corners, along: XYPosition(x: 1, y: 0))
        case .linear: return bands(gradient, of: corners, along: XYPosition(turns: -angle / 360))
        case .radial:
            return gradient.reversed().map { color, range in
                ShapeMark(path: outline.mapPoints { frame.center.moved(toward: $0, by: range.upperBound) }, fill: color)
            }
        case .wedges:
            return spans.flatMap { color, range in
                // Two cuts make a wedge of at most half a turn.
                let middle = (range.lowerBound + range.upperBound) / 2
                return [(range.lowerBound, middle + 0.002), (middle, range.upperBound)].map { from, to in
                    let first = XYPosition(turns: -from)
                    let last = XYPosition(turns: -to)
                    let wedge = corners.cut { -first.cross($0 - frame.center) }.cut { last.cross($0 - frame.center) }
                    return ShapeMark(path: FlowPath(through: wedge), fill: color)
                }
            }
        }
    }

    /// The marks that follow each other along a line.
    func marks(along line: ShapeMark) -> [ShapeMark] {
        let points = line.path.flattened(steps: 24)
        let length = points.polylineLength
        return spans.filter { $0.range.upperBound > $0.range.lowerBound }.map { color, range in
            var piece = line
            piece.path = FlowPath(through: points.stretch(length * range.lowerBound...length * range.upperBound))
            piece.stroke?.color = color
            return piece
        }
    }

    /// As in Graphviz, two colours that state shares meet without blending.
    private var gradient: [(color: FlowColor, range: ClosedRange<Double>)] {
        guard parts.count == 2, parts.allSatisfy({ $0.share == nil }) else { return spans }
        let count = Double(Self.gradientSteps)
        return (0..<Self.gradientSteps).map(Double.init).map { step in
            (parts[0].color.blended(with: parts[1].color, share: step / (count - 1)), step / count...(step + 1) / count)
        }
    }

    private func bands(
        _ spans: [(color: FlowColor, range: ClosedRange<Double>)], of corners: [XYPosition], along way: XYPosition
    ) -> [ShapeMark] {
        let reaches = corners.map { $0.dot(way) }
        let low = reaches.min() ?? 0
        let high = reaches.max() ?? 0
        // Each solid band runs on under the next ones, or a hairline would show between them.
        let overlaps = spans.allSatisfy { $0.color.opacity == 1 }
        return spans.map { color, range in
            let from = low + (high - low) * range.lowerBound
            let to = low + (high - low) * range.upperBound
            let band = corners.cut { $0.dot(way) - from }.cut { (overlaps ? to + 2 : to) - $0.dot(way) }
            return ShapeMark(path: FlowPath(through: band), fill: color)
        }
    }
}

extension [XYPosition] {
    /// The part of a polygon in which a linear function is not negative.
    fileprivate func cut(keeping depth: (XYPosition) -> Double) -> [XYPosition] {
        var kept: [XYPosition] = []
        for (from, to) in zip(self, dropFirst() + prefix(1)) {
            let before = depth(from)
            let after = depth(to)
            if before >= 0 { kept.append(from) }
            if (before >= 0) != (after >= 0) { kept.append(from.moved(toward: to, by: before / (before - after))) }
        }
        return kept
    }

    /// The part of a polyline between two distances from its start.
    fileprivate func stretch(_ range: ClosedRange<Double>) -> [XYPosition] {
        var inner: [XYPosition] = []
        var reach = 0.0
        for (from, to) in zip(self, dropFirst()) {
            reach += from.distance(to: to)
            if reach > range.lowerBound, reach < range.upperBound { inner.append(to) }
        }
        return [station(at: range.lowerBound).point] + inner + [station(at: range.upperBound).point]
    }
}
