import FlowLayout
import FlowModel

extension PieChart: DrawableChart {
    var items: [ChartItem] { slices.map(\.item) }

    func draw(on canvas: inout ChartCanvas) { PieDrawing(self, canvas: canvas).draw(on: &canvas) }
}

/// Slices run clockwise from the top in written order. Each has its share inside it, and its name beside it.
private struct PieDrawing {
    private struct Slice {
        let number: Int
        /// In turns from the top.
        let start: Double
        let end: Double
        let name: ChartText
        /// Nil if the slice is too thin for it, so that it stands with the name.
        let share: ChartText?

        var way: XYPosition { PieDrawing.way(at: (start + end) / 2) }
    }

    private static let usualRadius: Double = 140
    private static let smallestRadius: Double = 60
    /// From the rim to a name, and between two names.
    private static let reach: Double = 20
    private static let gap: Double = 4
    /// Where a share stands, from the middle or the hole to the rim.
    private static let placeOfShare: Double = 0.64
    private static let widestName: Double = 15
    /// The most turns that one curve follows closely.
    private static let longestArc: Double = 0.125

    private let pie: PieChart
    private let radius: Double
    private var slices: [Slice] = []

    private var radiusOfShares: Double { radius * (pie.hole > 0 ? (1 + pie.hole) / 2 : Self.placeOfShare) }

    init(_ pie: PieChart, canvas: ChartCanvas) {
        self.pie = pie
        radius = (canvas.room / 5).clamped(Self.smallestRadius, Self.usualRadius)
        let width = min(Self.widestName * canvas.em, canvas.room / 2 - radius - Self.reach - 3 * Self.gap)
        let total = pie.slices.reduce(0) { $0 + $1.value }
        var start = 0.0
        for (number, (item, value)) in pie.slices.enumerated() {
            let turns = total > 0 ? value / total : 0
            let percent =
                NumberScale.text(of: turns < 0.01 ? (turns * 1000).rounded() / 10 : (turns * 100).rounded()) + "%"
            let share = canvas.text(words: percent, .strong)
            let thickness = min(turns * 2 * .pi * radiusOfShares, radius * (1 - pie.hole))
            let fits = thickness >= point(share.width, share.height).length + 2 * Self.gap
            let notes = (pie.showsValues ? ["(\(NumberScale.text(of: value)))"] : []) + (fits ? [] : [percent])
            let isRight = start + turns / 2 <= 0.5
            let name = canvas.text(item.label.followed(by: notes), within: width, alignment: isRight ? .left : .right)
            slices.append(
                Slice(number: number, start: start, end: start + turns, name: name, share: fits ? share : nil))
            start += turns
        }
    }

    func draw(on canvas: inout ChartCanvas) {
        if slices.last?.end ?? 0 == 0 { canvas.dot(at: .zero, radius: radius, as: "band", id: "empty", with: .band) }
        for slice in slices {
            let (item, value) = pie.slices[slice.number]
            let seam =
                slice.end - slice.start > 0.005 && slice.end - slice.start < 1 ? ChartLine(.page, width: 1.5) : nil
            canvas.fill(
                outline(of: slice), as: "slice", id: item.id, with: canvas.ink(ofSeries: slice.number), border: seam)
            canvas.describe(item.called("slice"), facts: ["is": NumberScale.text(of: value)])
        }
        for slice in slices {
            guard let share = slice.share else { continue }
            let place = slice.end - slice.start == 1 && pie.hole == 0 ? .zero : slice.way * radiusOfShares
            canvas.write(
                share, as: "value", id: pie.slices[slice.number].item.id, at: place,
                on: canvas.ink(ofSeries: slice.number))
        }
        drawNames(of: slices.filter { $0.start + $0.end <= 1 }, side: 1, on: &canvas)
        drawNames(of: slices.filter { $0.start + $0.end > 1 }.reversed(), side: -1, on: &canvas)
    }

    /// The slices are those of one side, from the top.
    private func drawNames(of slices: [Slice], side: Double, on canvas: inout ChartCanvas) {
        let outer = radius + Self.reach
        let wishes = slices.map { $0.way.y * outer }
        let heights = Self.spread(wishes, sizes: slices.map { $0.name.height + Self.gap })
        // Where names are pushed far, they stand in one column, so that no line runs through another name.
        let isCrowded = zip(heights, wishes).contains { abs($0 - $1) > Self.reach / 2 }
        for (slice, y) in zip(slices, heights) {
            let id = pie.slices[slice.number].item.id
            let nearest = max(0, abs(y) - slice.name.height / 2)
            let clear = max(0, outer * outer - nearest * nearest).squareRoot()
            let x = side * (isCrowded ? outer + Self.gap : max(clear, abs(slice.way.x) * outer + Self.gap))
            let bend = slice.way * (radius + Self.reach / 2)
            let knee = point(side * max(abs(bend.x), min(abs(x) - Self.gap, abs(bend.x) + abs(y - bend.y))), y)
            let leader = FlowPath(through: [slice.way * radius, bend, knee, point(x, y)])
            canvas.stroke(
                leader, as: "leader", id: id, with: ChartLine(canvas.ink(ofSeries: slice.number), width: 1.25))
            canvas.write(
                slice.name, as: "label", id: id, at: point(x + side * Self.gap, y), anchor: side > 0 ? .left : .right)
        }
    }

    /// The middles nearest to some wishes, in their order, at which things of some sizes do not overlap.
    private static func spread(_ wishes: [Double], sizes: [Double]) -> [Double] {
        // Each block of neighbours that touch sits where its members want its top on average.
        var blocks: [(count: Double, sum: Double, size: Double)] = []
        for (wish, size) in zip(wishes, sizes) {
            var block = (count: 1.0, sum: wish - size / 2, size: size)
            while let last = blocks.last, last.sum / last.count + last.size > block.sum / block.count {
                block = (
                    last.count + block.count, last.sum + block.sum - block.count * last.size, last.size + block.size
                )
                blocks.removeLast()
            }
            blocks.append(block)
        }
        var middles: [Double] = []
        for block in blocks {
            var top = block.sum / block.count
            for size in sizes[middles.count...].prefix(Int(block.count)) {
                middles.append(top + size / 2)
                top += size
            }
        }
        return middles
    }

    private func outline(of slice: Slice) -> FlowPath {
        var path = FlowPath(start: Self.way(at: slice.start) * radius)
        Self.addArc(from: slice.start, to: slice.end, radius: radius, to: &path)
        if pie.hole > 0 || slice.end - slice.start < 1 {
            path.segments.append(.line(to: Self.way(at: slice.end) * radius * pie.hole))
        }
        if pie.hole > 0 { Self.addArc(from: slice.end, to: slice.start, radius: radius * pie.hole, to: &path) }
        return path
    }

    private static func addArc(from start: Double, to end: Double, radius: Double, to path: inout FlowPath) {
        let count = max(1, (abs(end - start) / longestArc).rounded(.up))
        let step = (end - start) / count
        let quarter = XYPosition(turns: step / 4)
        let handle = 4 / 3 * quarter.y / quarter.x
        for index in 0..<Int(count) {
            let from = way(at: start + Double(index) * step) * radius
            let to = way(at: start + Double(index + 1) * step) * radius
            path.segments.append(
                .cubic(control1: from + from.perpendicular * handle, control2: to - to.perpendicular * handle, to: to))
        }
    }

    private static func way(at turns: Double) -> XYPosition { XYPosition(turns: turns - 0.25) }
}
