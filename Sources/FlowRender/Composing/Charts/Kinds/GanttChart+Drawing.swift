import FlowLayout
import FlowModel

extension GanttChart: DrawableChart {
    var items: [ChartItem] { sections + tasks.map(\.item) }

    func draw(on canvas: inout ChartCanvas) { GanttDrawing(self, canvas: canvas).draw(on: &canvas) }
}

/// Names have a column of their own, left of the bars and the grid. A section starts with a band that has its name.
private struct GanttDrawing {
    private static let usualWidth: Double = 900
    /// The most of the width that names take, and the least that is left for the bars.
    private static let shareOfNames: Double = 0.36
    private static let narrowestPlot: Double = 120
    private static let gap: Double = 8
    private static let rowPadding: Double = 4
    private static let barHeight: Double = 14
    private static let shortestBar: Double = 3
    private static let milestoneRadius: Double = 7.5
    /// With more rows than this, the axis is repeated below them.
    private static let mostRowsForOneAxis: Int = 22
    /// A day off that is narrower than this is not shaded.
    private static let narrowestDay: Double = 2
    /// Markers skip the bands of sections, unless there are more than this.
    private static let mostBrokenMarkers: Int = 20

    private let chart: GanttChart
    private let names: [ChartText]
    /// The bars lie from 0 to `width`, and the names from `left` to 0.
    private let left: Double
    private let width: Double
    private let axis: TimeAxis

    init(_ chart: GanttChart, canvas: ChartCanvas) {
        self.chart = chart
        // The last tick's name may reach past the bars.
        let total = min(canvas.room - 2.5 * canvas.em, Self.usualWidth)
        names = chart.tasks.map { canvas.text($0.item.label, within: total * Self.shareOfNames, alignment: .left) }
        left = -(names.widest + 3 * Self.gap).rounded()
        width = max(Self.narrowestPlot, total + left).rounded(.down)
        axis = TimeAxis(chart, width: width, canvas: canvas)
    }

    func draw(on canvas: inout ChartCanvas) {
        guard !chart.tasks.isEmpty else { return }
        let starts = chart.tasks.indices.filter { $0 == 0 || chart.tasks[$0].section != chart.tasks[$0 - 1].section }
        let markers = chart.tasks.filter { $0.tags.contains(.vert) }
        var top = 0.0
        var areas: [FlowRect] = []
        for (start, end) in zip(starts, starts.dropFirst() + [chart.tasks.count]) {
            if let section = chart.tasks[start].section {
                top = drawBand(of: chart.sections[section], top: top, on: &canvas)
            }
            let heights = names[start..<end].map { max($0.height, Self.barHeight) + 2 * Self.rowPadding }
            let area = FlowRect(x: 0, y: top, width: width, height: heights.reduce(0, +))
            drawGrid(in: area, on: &canvas)
            for (index, height) in zip(start..<end, heights) {
                drawTask(index, in: FlowRect(x: left, y: top, width: width - left, height: height), on: &canvas)
                top += height
            }
            areas.append(area)
        }
        if markers.count > Self.mostBrokenMarkers { areas = [FlowRect(x: 0, y: 0, width: width, height: top)] }
        for area in areas { drawMarkers(markers, in: area, on: &canvas) }
        let height = axis.ticks.compactMap(\.name).tallest
        drawTicks(top: -Self.gap / 2 - height, on: &canvas)
        if chart.tasks.count > Self.mostRowsForOneAxis {
            drawTicks(top: top + Self.gap / 2, on: &canvas)
            top += height + Self.gap / 2
        }
        legend(canvas: canvas).draw(at: point(0, top + 1.5 * Self.gap), on: &canvas)
    }

    private func drawBand(of section: ChartItem, top: Double, on canvas: inout ChartCanvas) -> Double {
        let name = canvas.text(section.label, .strong, within: width - left - 2 * Self.gap, alignment: .left)
        let band = FlowRect(x: left, y: top, width: width - left, height: name.height + 2 * Self.rowPadding)
        let ink = Ink.wash(.mutedText, strength: 0.09)
        canvas.fill(band, as: "section", id: section.id, with: ink)
        canvas.describe(section.called("section"))
        canvas.write(
            name, as: "label", id: section.id, at: point(left + Self.gap, band.center.y), anchor: .left, on: ink)
        return band.maxY
    }

    private func drawTicks(top: Double, on canvas: inout ChartCanvas) {
        for case (let moment, let name?) in axis.ticks {
            canvas.write(
                name, as: "tick", id: axis.phrase(for: moment), at: point(axis.x(of: moment), top), anchor: .top,
                ink: .mutedText)
        }
    }

    private func drawGrid(in area: FlowRect, on canvas: inout ChartCanvas) {
        let oneDay = Moment.Span(1, .day)
        if !chart.daysOff.isEmpty, axis.pixels(in: oneDay) >= Self.narrowestDay {
            for day in sequence(first: axis.first.startOfDay, next: { $0.adding(oneDay) }).prefix(while: {
                $0 < axis.last
            })
            where chart.daysOff.contains(day) {
                let (start, end) = (max(0, axis.x(of: day)), min(width, axis.x(of: day) + axis.pixels(in: oneDay)))
                canvas.fill(
                    FlowRect(x: start, y: area.y, width: end - start, height: area.height), as: "band",
                    id: "day:\(day.day)", with: .band)
            }
        }
        for (number, tick) in axis.ticks.enumerated() {
            let x = axis.x(of: tick.moment)
            canvas.stroke(
                from: point(x, area.y), to: point(x, area.maxY), as: "grid", id: "tick:\(number)",
                with: ChartLine(.grid))
        }
    }

    private func drawMarkers(_ markers: [GanttChart.Task], in area: FlowRect, on canvas: inout ChartCanvas) {
        let today = chart.today.flatMap { (axis.first...axis.last).contains($0) ? ("today", $0, Ink.hue(.red)) : nil }
        for (id, moment, ink) in markers.map({ ($0.item.id, $0.start, Ink.text) }) + [today].compactMap(\.self) {
            let x = axis.x(of: moment)
            canvas.stroke(
                from: point(x, area.y), to: point(x, area.maxY), as: "marker", id: id,
                with: ChartLine(ink, width: 1.5, dash: [4, 3]))
        }
    }

    private func drawTask(_ index: Int, in row: FlowRect, on canvas: inout ChartCanvas) {
        let task = chart.tasks[index]
        let (id, y) = (task.item.id, row.center.y)
        canvas.stroke(
            from: point(row.x, row.maxY), to: point(row.maxX, row.maxY), as: "grid", id: id, with: ChartLine(.band))
        canvas.write(names[index], as: "label", id: id, at: point(row.x + 2 * Self.gap, y), anchor: .left)
        let look = TaskLook(task.tags, canvas: canvas)
        let (start, end) = (axis.x(of: task.start), axis.x(of: task.end))
        if task.tags.contains(.milestone) || task.tags.contains(.vert) {
            let middle = point(task.tags.contains(.vert) ? start : (start + end) / 2, y)
            let frame = FlowRect(origin: middle, size: .zero).expanded(by: Self.milestoneRadius)
            canvas.fill(FlowShape.diamond.outline(in: frame), as: "task", id: id, with: look.milestone)
        } else {
            let bar = FlowRect(
                x: start, y: y - Self.barHeight / 2, width: max(Self.shortestBar, end - start), height: Self.barHeight)
            canvas.fill(
                bar, radius: bar.width > Self.barHeight ? 3 : 1, as: "task", id: id, with: look.fill,
                border: look.border)
        }
        canvas.describe(
            task.item.called("task"),
            facts: [
                "starts": axis.phrase(for: task.start), "ends": axis.phrase(for: task.end),
                "is marked": task.tags.map(\.rawValue).joined(separator: " and ").nilIfEmpty,
                "is in": task.section.map { chart.sections[$0].name.quoted },
            ], href: task.href)
    }

    /// It has the kinds of task that occur, if there is more than one.
    private func legend(canvas: ChartCanvas) -> Legend {
        let bars = chart.tasks.filter { !$0.tags.contains(.milestone) && !$0.tags.contains(.vert) }
        let kinds: [(name: String, tag: GanttChart.Task.Tag?)] = [
            ("Planned", nil), ("Active", .active), ("Done", .done), ("Critical", .crit),
        ]
        var entries = kinds.filter { _, tag in
            bars.contains { task in tag.map(task.tags.contains) ?? task.tags.isEmpty }
        }.map { name, tag in
            let look = TaskLook(tag.map { [$0] } ?? [], canvas: canvas)
            return (name, Legend.Swatch.box(look.fill, border: look.border))
        }
        if chart.tasks.contains(where: { $0.tags.contains(.milestone) }) {
            entries.append(("Milestone", .diamond(.text)))
        }
        let items = entries.map { (ChartItem(id: "legend:" + $0, label: FlowContent($0)), $1) }
        return Legend(items.count > 1 ? items : [], width: width, canvas: canvas)
    }
}

/// An active task is solid, one that is done grey, and a critical one red or with a red border.
private struct TaskLook {
    private static let doneStrength: Double = 0.45
    private static let plannedStrength: Double = 0.42

    let fill: Ink
    let border: ChartLine
    let milestone: Ink

    init(_ tags: [GanttChart.Task.Tag], canvas: ChartCanvas) {
        func stated(_ color: GanttChart.StatedColor) -> Ink? { canvas.statedInk(color.rawValue) }
        let blue = Ink.hue(.blue)
        let red = stated(.critical) ?? .hue(.red)
        let grey = Ink.hue(.grey)
        let isCritical = tags.contains(.crit)
        let isDone = tags.contains(.done)
        let isActive = tags.contains(.active)
        if isDone {
            fill = stated(.done) ?? .wash(grey, strength: Self.doneStrength)
        } else if isActive {
            fill = stated(.active) ?? blue
        } else {
            fill = isCritical ? red : stated(.planned) ?? .wash(blue, strength: Self.plannedStrength)
        }
        border = ChartLine(isCritical ? red : isDone ? grey : blue, width: isCritical && (isDone || isActive) ? 2 : 1)
        milestone = isCritical ? red : isDone ? grey : isActive ? blue : .text
    }
}
