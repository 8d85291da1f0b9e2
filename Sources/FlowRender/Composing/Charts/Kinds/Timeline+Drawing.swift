import FlowLayout
import FlowModel

extension Timeline: DrawableChart {
    private static let usualColumn: Double = 11.5
    private static let widestColumn: Double = 14
    /// Of the column of events, where the timeline runs down.
    private static let widestEvent: Double = 26
    private static let usualWidth: Double = 980
    private static let gap: Double = 12
    private static let gapOfEvents: Double = 6
    private static let gapOfRows: Double = 32
    private static let padding: FlowSize = FlowSize(width: 8, height: 7)
    private static let dotRadius: Double = 6

    var items: [ChartItem] { sections + periods.flatMap { [$0.item] + $0.events } }

    func draw(on canvas: inout ChartCanvas) {
        if runsDown { drawDown(on: &canvas) } else { drawAcross(on: &canvas) }
    }

    private func ink(ofPeriod index: Int, canvas: ChartCanvas) -> Ink {
        canvas.ink(ofSeries: periods[index].section ?? (hasOneColor || !sections.isEmpty ? 0 : index))
    }

    private func drawAcross(on canvas: inout ChartCanvas) {
        let room = min(canvas.room, Self.usualWidth)
        let strong = (sections + periods.map(\.item)).map { canvas.text($0.label, .strong, within: 0) }
        let longestWord = (strong + periods.flatMap(\.events).map { canvas.text($0.label, within: 0) }).widest
        let share = (room + Self.gap) / Double(max(1, periods.count)) - Self.gap
        let width = max(
            longestWord + 2 * Self.padding.width,
            share.clamped(Self.usualColumn * canvas.em, Self.widestColumn * canvas.em))
        let columns = Columns(sections: periods.map(\.section), width: width.rounded(), gap: Self.gap, room: room)
        var top = 0.0
        for row in columns.rows {
            let band = columns.drawSections(sections, over: row, top: top, on: &canvas)
            let names = row.map { canvas.text(periods[$0].item.label, .strong, within: columns.width) }
            let axis = top + (band > 0 ? band + Self.gap : 0) + names.tallest + Self.gap
            drawAxis(
                from: point(0, axis), to: point(columns.frame(of: row, in: row).maxX, axis),
                id: "row:\(row.lowerBound)", on: &canvas)
            for (index, name) in zip(row, names) {
                let dot = point(columns.middle(of: index, in: row), axis)
                let column = columns.frame(of: index..<index + 1, in: row, top: axis + 1.5 * Self.gap)
                top = max(
                    top,
                    drawPeriod(index, at: dot, stemTo: point(dot.x, column.y), column: column, on: &canvas)
                        + Self.gapOfRows)
                canvas.write(
                    name, as: "label", id: periods[index].item.id, at: dot - point(0, Self.gap), anchor: .bottom)
            }
        }
    }

    private func drawDown(on canvas: inout ChartCanvas) {
        let names = periods.map {
            canvas.text($0.item.label, .strong, within: Self.widestColumn * canvas.em, alignment: .right)
        }
        let left = -names.widest - Self.gap
        let longestWord = periods.flatMap(\.events).map { canvas.text($0.label, within: 0) }.widest
        let width = max(
            longestWord + 2 * Self.padding.width, min(Self.widestEvent * canvas.em, canvas.room + left - 2 * Self.gap))
        var top = 0.0
        var previous: XYPosition?
        for (index, name) in names.enumerated() {
            if let section = periods[index].section, index == 0 || periods[index - 1].section != section {
                let heading = Columns(sections: [section], width: width + 2 * Self.gap - left, gap: 0, room: 0)
                top += heading.drawSections(sections, over: 0..<1, top: top, left: left, on: &canvas) + Self.gap
                previous = nil
            }
            let dot = point(0, top + max(name.height, 1.25 * canvas.em + 2 * Self.padding.height) / 2)
            if let previous {
                canvas.stroke(
                    from: previous + point(0, Self.dotRadius), to: dot, as: "axis", id: periods[index].item.id,
                    with: ChartLine(.axis, width: 1.5))
            }
            let column = FlowRect(x: 2 * Self.gap, y: top, width: width, height: 0)
            let bottom = drawPeriod(index, at: dot, stemTo: point(column.x, dot.y), column: column, on: &canvas)
            canvas.write(name, as: "label", id: periods[index].item.id, at: dot - point(Self.gap, 0), anchor: .right)
            (top, previous) = (max(bottom, 2 * dot.y - top) + Self.gap, dot)
        }
    }

    private func drawAxis(from start: XYPosition, to tip: XYPosition, id: String, on canvas: inout ChartCanvas) {
        let head = point(9, 4.5)
        canvas.stroke(from: start, to: tip - point(head.x, 0), as: "axis", id: id, with: ChartLine(.axis, width: 2))
        canvas.fill(
            FlowPath(through: [tip, tip - head, tip - point(head.x, -head.y)]), as: "axis", id: id, with: .axis)
    }

    /// Draws a period's dot and its events, and returns their bottom.
    private func drawPeriod(
        _ index: Int, at dot: XYPosition, stemTo end: XYPosition, column: FlowRect, on canvas: inout ChartCanvas
    ) -> Double {
        let (period, ink) = (periods[index], ink(ofPeriod: index, canvas: canvas))
        if !period.events.isEmpty {
            canvas.stroke(from: dot, to: end, as: "leader", id: period.item.id, with: ChartLine(ink, width: 2))
        }
        canvas.dot(
            at: dot, radius: Self.dotRadius, as: "period", id: period.item.id, with: ink,
            border: ChartLine(.page, width: 1.5))
        canvas.describe(period.item.called("period"), facts: ["is in": period.section.map { sections[$0].name.quoted }])
        var card = column
        for event in period.events {
            let text = canvas.text(event.label, within: card.width - 2 * Self.padding.width)
            card.height = text.height + 2 * Self.padding.height
            canvas.fill(
                card, radius: 5, as: "event", id: event.id, with: ink.light,
                border: ChartLine(.wash(ink, strength: 0.55)))
            canvas.describe(event.called("event"), facts: ["is in": period.item.name.quoted])
            canvas.write(text, as: "label", id: event.id, at: card.center, on: ink.light)
            card.y = card.maxY + Self.gapOfEvents
        }
        return card.y - Self.gapOfEvents
    }
}
