import FlowLayout
import FlowModel

/// The plot of an XY chart: its size, its two axes and its grid. Its top left corner is the origin.
struct XYAxes {
    private static let usualSize: FlowSize = FlowSize(width: 620, height: 320)
    private static let smallestSide: Double = 100
    /// What a stated size loses to the axes and the title.
    private static let surround: FlowSize = FlowSize(width: 80, height: 120)
    static let gap: Double = 8
    /// In a level chart, the shares of the room that the bars count on and that the names may take.
    private static let shareOfBars: Double = 0.6
    private static let shareOfNames: Double = 0.25
    /// The room for each tick, along a level axis and an upright one.
    private static let tickPitch: FlowSize = FlowSize(width: 85, height: 46)
    /// The least room for a bar: in an upright chart, and in a level one, where its value stands beside it.
    private static let barPitch: FlowSize = FlowSize(width: 4, height: 22)
    private static let leastLevelBand: Double = 40
    private static let mostLinesOfName: Double = 3
    private static let mostRowsOfNames: Int = 2

    let plot: XYChart
    let values: NumberScale
    private(set) var size: FlowSize
    /// The name of each category, or the ticks of a range, each at its share of the axis.
    private var names: [(item: ChartItem, share: Double, text: ChartText)] = []
    /// Names take turns on this many rows, and only one of each so many is shown.
    private var rowsOfNames: Int = 1
    private var strideOfNames: Int = 1

    var frame: FlowRect { FlowRect(origin: .zero, size: size) }
    /// The room for each category.
    var band: Double { (plot.isHorizontal ? size.height : size.width) / Double(max(1, plot.placeCount)) }

    init(_ plot: XYChart, canvas: ChartCanvas) {
        self.plot = plot
        let wish = FlowSize(
            width: max(Self.smallestSide, plot.width.map { $0 - Self.surround.width } ?? Self.usualSize.width),
            height: max(Self.smallestSide, plot.height.map { $0 - Self.surround.height } ?? Self.usualSize.height))
        size = wish
        let length =
            plot.isHorizontal
            ? min(wish.width, canvas.room * Self.shareOfBars) / Self.tickPitch.width
            : wish.height / Self.tickPitch.height
        values = Self.scale(of: plot, ticks: length.clamped(2, 10))
        let bars = Double(plot.series.count { !$0.isLine })
        let places = Double(plot.placeCount)
        if plot.isHorizontal {
            nameCategories(within: canvas.room * Self.shareOfNames, alignment: .right, canvas: canvas)
            let band = max(
                Self.leastLevelBand, bars * Self.barPitch.height + 2 * Self.gap, names.map(\.text).tallest + Self.gap)
            size.height =
                plot.height == nil
                ? max(Self.smallestSide, places * band) : max(wish.height, places * names.map(\.text).tallest)
            let beside = names.map(\.text).widest + Self.gap + Self.widestTick(of: values, canvas: canvas) + Self.gap
            size.width = max(Self.smallestSide, min(wish.width, canvas.room - beside))
        } else {
            let room = max(Self.smallestSide, canvas.room - Self.widestTick(of: values, canvas: canvas) - 3 * Self.gap)
            size.width = max(min(wish.width, room), min(room, places * bars * 2 * Self.barPitch.width))
            fitNames(in: room, canvas: canvas)
        }
    }

    /// Where a value lies, at some distance along the axis of categories.
    func place(_ value: Double, along distance: Double) -> XYPosition {
        let share = values.share(of: value)
        return plot.isHorizontal ? point(share * size.width, distance) : point(distance, (1 - share) * size.height)
    }

    func middle(ofPlace index: Int) -> Double { (Double(index) + 0.5) * band }

    /// Where bars start.
    var base: Double { 0.0.clamped(min(values.first, values.last), max(values.first, values.last)) }

    private static func scale(of plot: XYChart, ticks: Double) -> NumberScale {
        if let (first, last) = plot.valueAxis.range { return NumberScale(from: first, to: last, ticks: ticks) }
        let all = plot.series.flatMap { $0.points.map(\.value) }
        let (least, most) = (all.min() ?? 0, all.max() ?? 1)
        // A bar's length must say its value. A line may leave out an empty half of the plot.
        let holdsZero = plot.series.contains { !$0.isLine } || least < most / 2
        return NumberScale(holding: holdsZero ? min(0, least) : least, holdsZero ? max(0, most) : most, ticks: ticks)
    }

    private static func widestTick(of scale: NumberScale, canvas: ChartCanvas) -> Double {
        scale.ticks.map { canvas.text(words: NumberScale.text(of: $0)) }.widest
    }

    private mutating func nameCategories(within width: Double, alignment: LabelAlignment, canvas: ChartCanvas) {
        guard plot.categoryAxis.showsLabels else { return }
        let count = Double(max(1, plot.placeCount))
        guard plot.categories.isEmpty else {
            names = plot.categories.enumerated().map { index, item in
                (
                    item, (Double(index) + 0.5) / count,
                    canvas.text(item.label, .small, within: width, alignment: alignment)
                )
            }
            return
        }
        let (first, last) = plot.categoryAxis.range ?? (1, count)
        let scale = NumberScale(
            from: first, to: last, ticks: min(size.width / Self.tickPitch.width, max(1, count - 1), 10))
        names = (count > 1 ? scale.ticks : [first]).map { tick in
            let words = NumberScale.text(of: tick)
            let share = (0.5 + scale.share(of: tick) * (count - 1)) / count
            return (ChartItem(id: "x:" + words, label: FlowContent(words)), share, canvas.text(words: words))
        }
    }

    /// Names stay level. They wrap, then the plot widens, then they take two rows, and at last some are left out.
    private mutating func fitNames(in room: Double, canvas: ChartCanvas) {
        let widths = [size.width, (size.width + room) / 2, room]
        for (rows, width) in (1...Self.mostRowsOfNames).flatMap({ rows in widths.map { (rows, $0) } }) {
            (rowsOfNames, size.width) = (rows, width)
            let pitch = Double(rows) * (plot.categories.isEmpty ? Self.tickPitch.width : band) - Self.gap / 2
            nameCategories(within: pitch - Self.gap / 2, alignment: .center, canvas: canvas)
            let texts = names.map(\.text)
            if texts.widest <= pitch, texts.tallest <= Self.mostLinesOfName * canvas.lineHeight { return }
        }
        (rowsOfNames, size.width) = (1, widths[1])
        nameCategories(within: Self.tickPitch.width, alignment: .center, canvas: canvas)
        strideOfNames = Int(
            ((names.map(\.text).widest + Self.gap) / (size.width / Double(max(1, names.count)))).rounded(.up))
    }

    /// Draws the grid, the ticks and the names. Returns the top of what was drawn.
    func draw(on canvas: inout ChartCanvas) -> Double {
        let length = plot.isHorizontal ? size.height : size.width
        var bottom = size.height
        var left = 0.0
        func write(_ text: ChartText, as role: String, id: String, at place: XYPosition, isBelow: Bool, ink: Ink) {
            let offset = isBelow ? point(0, Self.gap) : point(-Self.gap, 0)
            let frame = canvas.write(
                text, as: role, id: id, at: place + offset, anchor: isBelow ? .top : .right, ink: ink)
            (bottom, left) = (max(bottom, frame.maxY), min(left, frame.x))
        }
        for tick in values.ticks {
            let words = NumberScale.text(of: tick)
            let (start, end) = (place(tick, along: 0), place(tick, along: length))
            canvas.stroke(from: start, to: end, as: "grid", id: "y:" + words, with: ChartLine(.grid))
            guard plot.valueAxis.showsLabels else { continue }
            write(
                canvas.text(words: words), as: "tick", id: "y:" + words, at: plot.isHorizontal ? end : start,
                isBelow: plot.isHorizontal, ink: .mutedText)
        }
        let rowHeight = names.map(\.text).tallest + Self.gap / 2
        for (index, name) in names.enumerated() where index.isMultiple(of: strideOfNames) {
            let drop = Double(index % rowsOfNames) * rowHeight
            let place =
                plot.isHorizontal ? point(0, name.share * length) : point(name.share * length, size.height + drop)
            write(name.text, as: "category", id: name.item.id, at: place, isBelow: !plot.isHorizontal, ink: .text)
        }
        return drawTitles(left: left, bottom: bottom, on: &canvas)
    }

    /// The upright axis has its title above it, where it can stay level.
    private func drawTitles(left: Double, bottom: Double, on canvas: inout ChartCanvas) -> Double {
        let (level, upright) =
            plot.isHorizontal ? (plot.valueAxis, plot.categoryAxis) : (plot.categoryAxis, plot.valueAxis)
        if let title = level.title {
            let text = canvas.text(title, .smallStrong, within: size.width)
            canvas.write(
                text, as: "axisTitle", id: "level", at: point(size.width / 2, bottom + 1.5 * Self.gap), anchor: .top,
                ink: .mutedText)
            canvas.describe("the title of the level axis", facts: ["is": title.plainText.quoted])
        }
        let top = -2.5 * Self.gap
        guard let title = upright.title else { return top }
        let text = canvas.text(title, .smallStrong, within: size.width, alignment: .left)
        canvas.write(text, as: "axisTitle", id: "upright", at: point(left, top), anchor: .bottomLeft, ink: .mutedText)
        canvas.describe("the title of the upright axis", facts: ["is": title.plainText.quoted])
        return top - text.height
    }
}
