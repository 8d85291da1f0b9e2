import FlowModel

/// The horizontal and vertical lines along which edges may run, and what is in the way on each stretch.
///
/// Lines lie a few pixels apart near nodes and are sparse elsewhere. Each edge takes its stretches for itself, so
/// edges that share a channel come out side by side without a separate nudging step.
struct TrackGrid {
    /// What holds for the stretch from a crossing to the next on its right. Shifted left by 4, for the next below.
    struct Mark: OptionSet {
        let rawValue: UInt8
        static let blocked: Mark = Mark(rawValue: 1)
        static let taken: Mark = Mark(rawValue: 2)
        /// Close along a node or a group's border.
        static let cramped: Mark = Mark(rawValue: 4)
        /// Across a group's border.
        static let border: Mark = Mark(rawValue: 8)
    }

    /// The least room between an edge and a node, and the room that looks right.
    static let clearance: Double = 4
    static let comfort: Double = 14
    private static let pitch: Double = 8
    private static let mostLines: Int = 8000

    let xs: [Double]
    let ys: [Double]
    private(set) var marks: [UInt8]

    /// What holds for the stretch from a crossing to the next on its right, or to the next below.
    func marks(after cell: Int, isHorizontal: Bool) -> Mark { Mark(rawValue: marks[cell] >> (isHorizontal ? 0 : 4)) }

    /// `fixed` are points that should lie on lines exactly.
    init(frames: [FlowRect], boxes: [FlowRect], fixed: [(point: XYPosition, side: Position)], lanes: Int) {
        func lines(across: Bool) -> [Double] {
            let spans = (frames + boxes).map { across ? ($0.x, $0.maxX) : ($0.y, $0.maxY) }
            let exact = fixed.filter { $0.side.isLateral != across }.map { across ? $0.point.x : $0.point.y }
            return Self.lines(exact: exact, spans: spans, lanes: lanes)
        }
        (xs, ys) = (lines(across: true), lines(across: false))
        marks = Array(repeating: 0, count: xs.count * ys.count)
    }

    /// Takes ports, middles and margins first, and fills in between, keeping lines at least 5 pixels apart.
    private static func lines(exact: [Double], spans: [(low: Double, high: Double)], lanes: Int) -> [Double] {
        var least = 5.0
        while true {
            var chosen: [Double] = []
            func add(_ candidates: [Double], gap: Double) {
                var fresh: [Double] = []
                for value in candidates.sorted() where value - (fresh.last ?? -.infinity) >= gap {
                    let next = chosen.partitionPoint { $0 > value - gap }
                    if next == chosen.count || chosen[next] - value >= gap { fresh.append(value) }
                }
                chosen = (chosen + fresh).sorted()
            }
            add(exact, gap: least)
            add(spans.map { ($0.low + $0.high) / 2 }, gap: least)
            add(spans.flatMap { [$0.low - comfort, $0.high + comfort] }, gap: least)
            let step = pitch * least / 5
            let margin = step * Double(lanes + 1)
            let (first, last): (Double, Double) = (chosen.first ?? 0, chosen.last ?? 0)
            let ends: [Double] = [first - margin] + chosen + [last + margin]
            add(zip(ends, ends.dropFirst()).flatMap { filling(from: $0, to: $1, step: step, lanes: lanes) }, gap: least)
            if chosen.count <= mostLines { return chosen }
            least *= 1.3
        }
    }

    /// Even lines across a narrow stretch; for a wide one, some at either side and one in the middle.
    private static func filling(from low: Double, to high: Double, step: Double, lanes: Int) -> [Double] {
        let width = high - low
        let parts = (width / step).rounded(.down)
        guard parts > Double(2 * lanes + 1) else {
            return stride(from: 1, to: parts, by: 1).map { (part: Double) in low + (width * part / parts).rounded() }
        }
        let offsets = (1...lanes).map { step * Double($0) }
        return offsets.flatMap { [low + $0, high - $0] } + [(low + width / 2).rounded()]
    }

    func point(at cell: Int) -> XYPosition { XYPosition(x: xs[cell % xs.count], y: ys[cell / xs.count]) }

    /// The line nearest to a coordinate.
    static func nearest(to value: Double, in lines: [Double]) -> Int {
        let next = min(lines.partitionPoint { $0 >= value }, lines.count - 1)
        return next > 0 && value - lines[next - 1] < lines[next] - value ? next - 1 : next
    }

    mutating func block(_ box: FlowRect) {
        mark(.blocked, in: box.expanded(by: Self.clearance))
        mark(.cramped, in: box.expanded(by: Self.comfort - 0.5))
    }

    mutating func addBorder(of group: FlowRect) {
        for side in Position.allCases {
            let size =
                side.isLateral ? FlowSize(width: 12, height: group.height) : FlowSize(width: group.width, height: 12)
            let strip = FlowRect(center: group.point(on: side), size: size)
            mark(.cramped, in: strip, horizontal: !side.isLateral)
            mark(
                .border,
                in: FlowRect(
                    center: strip.center,
                    size: side.isLateral
                        ? FlowSize(width: 0.01, height: size.height) : FlowSize(width: size.width, height: 0.01)),
                horizontal: side.isLateral)
        }
    }

    /// Takes the stretches under the horizontal and vertical parts of a polyline.
    mutating func take(_ points: [XYPosition]) {
        for (from, to) in zip(points, points.dropFirst()) where abs(from.x - to.x) < 0.1 || abs(from.y - to.y) < 0.1 {
            let isHorizontal = abs(from.x - to.x) > abs(from.y - to.y)
            let box = FlowRect(spanning: from, to)
            mark(
                .taken,
                in: isHorizontal
                    ? FlowRect(x: box.x + 0.1, y: box.y - 2.6, width: box.width - 0.2, height: 5.2)
                    : FlowRect(x: box.x - 2.6, y: box.y + 0.1, width: 5.2, height: box.height - 0.2),
                horizontal: isHorizontal)
        }
    }

    /// Whether any stretch is taken between a crossing and a point that lies toward a side from it.
    func isTaken(from cell: Int, toward side: Position, upTo point: XYPosition) -> Bool {
        let (row, column) = cell.quotientAndRemainder(dividingBy: xs.count)
        let (lines, start, end) = side.isLateral ? (xs, column, point.x) : (ys, row, point.y)
        let stretches =
            side == .left || side == .top
            ? stride(from: max(0, lines.partitionPoint { $0 > end } - 1), to: start, by: 1)
            : stride(from: start, to: lines.partitionPoint { $0 >= end }, by: 1)
        return stretches.contains { line in
            let bits = side.isLateral ? marks[row * xs.count + line] : marks[line * xs.count + column] >> 4
            return Mark(rawValue: bits).contains(.taken)
        }
    }

    /// Marks the stretches that meet a box; only those that run one way, if `horizontal` is given.
    private mutating func mark(_ mark: Mark, in box: FlowRect, horizontal: Bool? = nil) {
        let left = xs.partitionPoint { $0 > box.x }
        let right = xs.partitionPoint { $0 >= box.maxX }
        let top = ys.partitionPoint { $0 > box.y }
        let bottom = ys.partitionPoint { $0 >= box.maxY }
        func apply(_ bits: UInt8, columns: (Int, Int), rows: (Int, Int)) {
            for row in stride(from: max(0, rows.0), to: rows.1, by: 1) {
                for column in stride(from: max(0, columns.0), to: columns.1, by: 1) {
                    marks[row * xs.count + column] |= bits
                }
            }
        }
        if horizontal != false { apply(mark.rawValue, columns: (left - 1, right), rows: (top, bottom)) }
        if horizontal != true { apply(mark.rawValue << 4, columns: (left, right), rows: (top - 1, bottom)) }
    }
}
