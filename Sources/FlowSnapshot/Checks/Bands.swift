import FlowLayout
import FlowModel

/// The heights and the widths at which there are any boxes. A hub's edges run for a long way in the gap between two
/// layers, and need not be followed there.
struct Bands {
    private let rows: [ClosedRange<Double>]
    private let columns: [ClosedRange<Double>]

    init(covering boxes: [FlowRect]) {
        rows = Self.merged(boxes.map { $0.y...max($0.y, $0.maxY) })
        columns = Self.merged(boxes.map { $0.x...max($0.x, $0.maxX) })
    }

    /// The parts of a line that may meet a box, in order from its start.
    func parts(from start: XYPosition, to end: XYPosition) -> [(from: XYPosition, to: XYPosition)] {
        let isFlat = abs(end.x - start.x) > abs(end.y - start.y)
        let (bands, first, last) = isFlat ? (rows, start.y, end.y) : (columns, start.x, end.x)
        let met = bands[bands.partitionPoint { $0.upperBound >= min(first, last) }...].prefix {
            $0.lowerBound <= max(first, last)
        }
        guard first != last else { return met.isEmpty ? [] : [(start, end)] }
        func point(at value: Double) -> XYPosition {
            start.moved(toward: end, by: ((value - first) / (last - first)).clamped(0, 1))
        }
        return first < last
            ? met.map { (point(at: $0.lowerBound), point(at: $0.upperBound)) }
            : met.reversed().map { (point(at: $0.upperBound), point(at: $0.lowerBound)) }
    }

    private static func merged(_ spans: [ClosedRange<Double>]) -> [ClosedRange<Double>] {
        var bands: [ClosedRange<Double>] = []
        for span in spans.sorted(by: { $0.lowerBound < $1.lowerBound }) {
            if let last = bands.last, last.overlaps(span) {
                bands[bands.count - 1] = last.lowerBound...max(last.upperBound, span.upperBound)
            } else {
                bands.append(span)
            }
        }
        return bands
    }
}
