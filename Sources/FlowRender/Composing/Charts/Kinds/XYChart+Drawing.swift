import FlowLayout
import FlowModel

extension XYChart: DrawableChart {
    var items: [ChartItem] { categories + series.map(\.item) }

    func draw(on canvas: inout ChartCanvas) {
        var drawing = XYDrawing(plot: self, axes: XYAxes(self, canvas: canvas))
        drawing.draw(on: &canvas)
    }
}

/// Bars stand side by side, and lines lie over them.
private struct XYDrawing {
    /// The share of a category's room that its bars take, and the most that one takes.
    private static let barShare: Double = 0.74
    private static let thickestBar: Double = 72
    private static let lineWidth: Double = 2.25
    private static let dotRadius: Double = 3.5
    /// Dots that are closer than this would hide their line.
    private static let leastDotPitch: Double = 14
    private static let gapToValue: Double = 3

    let plot: XYChart
    let axes: XYAxes
    private var labels: PointLabels

    init(plot: XYChart, axes: XYAxes) {
        self.plot = plot
        self.axes = axes
        labels = PointLabels(count: plot.placeCount * plot.series.count)
    }

    mutating func draw(on canvas: inout ChartCanvas) {
        let top = axes.draw(on: &canvas)
        let bars = drawBars(on: &canvas)
        let length = plot.isHorizontal ? axes.size.height : axes.size.width
        canvas.stroke(
            from: axes.place(axes.base, along: 0), to: axes.place(axes.base, along: length), as: "axis", id: "base",
            with: ChartLine(.axis))
        for number in plot.series.indices where plot.series[number].isLine { drawLine(number, on: &canvas) }
        if plot.showsValues ?? plot.series.allSatisfy({ !$0.isLine }) { drawValues(of: bars, on: &canvas) }
        drawPointLabels(on: &canvas)
        let named = plot.series.enumerated().filter { !$1.item.name.isEmpty }.map { number, series in
            let ink = canvas.ink(ofSeries: number)
            return (series.item, series.isLine ? Legend.Swatch.line(ink) : .box(ink))
        }
        let legend = Legend(named, width: axes.size.width, canvas: canvas)
        legend.draw(at: point(0, top - XYAxes.gap - legend.height), on: &canvas)
    }

    private func id(ofPlace index: Int, in series: XYChart.Series) -> String {
        series.item.id + "/" + (plot.categories.dropFirst(index).first?.id ?? String(index + 1))
    }

    private func describe(_ index: Int, ofSeries number: Int, on canvas: inout ChartCanvas) {
        let series = plot.series[number]
        let noun = series.isLine ? "line" : "bar"
        let name = series.item.name.isEmpty ? "\(noun) \(number + 1)" : series.item.called(noun)
        let place = plot.categories.dropFirst(index).first?.name.quoted ?? "place \(index + 1)"
        canvas.describe("\(name) at \(place)", facts: ["is": NumberScale.text(of: series.points[index].value)])
    }

    private mutating func drawBars(on canvas: inout ChartCanvas) -> [(id: String, frame: FlowRect, value: Double)] {
        let numbers = plot.series.indices.filter { !plot.series[$0].isLine }
        let pitch = min(Self.thickestBar, axes.band * Self.barShare / Double(max(1, numbers.count)))
        let thickness = numbers.count > 1 && pitch > 8 ? pitch - 2 : pitch
        var bars: [(id: String, frame: FlowRect, value: Double)] = []
        for (slot, number) in numbers.enumerated() {
            for (index, (value, _)) in plot.series[number].points.enumerated() {
                let middle = axes.middle(ofPlace: index) + (Double(slot) - Double(numbers.count - 1) / 2) * pitch
                let frame = FlowRect(
                    spanning: axes.place(axes.base, along: middle - thickness / 2),
                    axes.place(value, along: middle + thickness / 2))
                bars.append((id(ofPlace: index, in: plot.series[number]), frame, value))
                canvas.fill(frame, as: "value", id: bars[bars.count - 1].id, with: canvas.ink(ofSeries: number))
                describe(index, ofSeries: number, on: &canvas)
                labels.avoid(frame)
            }
        }
        return bars
    }

    private mutating func drawLine(_ number: Int, on canvas: inout ChartCanvas) {
        let series = plot.series[number]
        let ink = canvas.ink(ofSeries: number)
        let places = series.points.enumerated().map { axes.place($1.value, along: axes.middle(ofPlace: $0)) }
        guard let first = places.first else { return }
        let path = FlowPath(start: first, segments: places.dropFirst().map { .line(to: $0) })
        canvas.stroke(path, as: "line", id: series.item.id, with: ChartLine(ink, width: Self.lineWidth))
        let hasDots = axes.band >= Self.leastDotPitch
        for (index, place) in places.enumerated() {
            canvas.dot(
                at: place, radius: hasDots ? Self.dotRadius + 0.5 : Self.lineWidth / 2, as: "value",
                id: id(ofPlace: index, in: series), with: ink, border: hasDots ? ChartLine(.page) : nil)
            describe(index, ofSeries: number, on: &canvas)
        }
        guard plot.showsValues == true || plot.series.contains(where: { $0.points.contains { $0.label != nil } }) else {
            return
        }
        for (start, end) in zip(places, places.dropFirst()) { labels.avoidLine(from: start, to: end) }
    }

    /// Values stand past the ends of their bars, if all have room there or the file asks for them.
    private mutating func drawValues(
        of bars: [(id: String, frame: FlowRect, value: Double)], on canvas: inout ChartCanvas
    ) {
        let texts = bars.map { canvas.text(words: NumberScale.text(of: $0.value)) }
        let isSingle = plot.series.count { !$0.isLine } == 1
        func fits(_ text: ChartText, _ bar: FlowRect) -> Bool {
            plot.isHorizontal
                ? text.height <= (isSingle ? axes.band : bar.height + 2)
                : text.width <= (isSingle ? axes.band - 2 : bar.width + 2)
        }
        guard plot.showsValues == true || zip(texts, bars).allSatisfy({ fits($0, $1.frame) }) else { return }
        for (text, bar) in zip(texts, bars) {
            guard fits(text, bar.frame) else {
                canvas.warn("some values have no room at their bars, and are left out", about: bar.id)
                continue
            }
            let isForward = axes.values.share(of: bar.value) >= axes.values.share(of: axes.base)
            let side: Position = plot.isHorizontal ? (isForward ? .right : .left) : (isForward ? .top : .bottom)
            func place(on side: Position) -> FlowRect {
                let anchor = ChartCanvas.Anchor(x: (1 - side.normal.x) / 2, y: (1 - side.normal.y) / 2)
                return anchor.frame(of: text.size, at: bar.frame.point(on: side) + side.normal * Self.gapToValue)
            }
            // Past the plot's left and bottom stand the names of the axes, so a value goes to its bar's foot instead.
            let frame = place(on: isForward || axes.frame.contains(place(on: side)) ? side : side.opposite)
            canvas.fill(frame, as: "band", id: bar.id, with: .page)
            canvas.write(text, as: "label", id: bar.id, at: frame.center)
            labels.avoid(frame)
        }
    }

    private mutating func drawPointLabels(on canvas: inout ChartCanvas) {
        let area = FlowRect(x: 0, y: -2 * XYAxes.gap, width: axes.size.width, height: axes.size.height + 2 * XYAxes.gap)
        for series in plot.series {
            for case (let index, let (value, label?)) in series.points.enumerated() {
                let (text, id) = (canvas.text(label, .small), id(ofPlace: index, in: series))
                let center = axes.place(value, along: axes.middle(ofPlace: index))
                guard let (frame, leader) = labels.place(text.size, by: center, radius: Self.dotRadius, inside: [area])
                else {
                    canvas.warn(
                        "the label \(label.plainText.quoted) has no room, and is left out", about: series.item.id)
                    continue
                }
                if let leader {
                    canvas.stroke(from: leader.from, to: leader.to, as: "leader", id: id, with: ChartLine(.axis))
                }
                canvas.write(text, as: "label", id: id, at: frame.center)
            }
        }
    }
}
