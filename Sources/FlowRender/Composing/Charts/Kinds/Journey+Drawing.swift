import FlowLayout
import FlowModel

extension Journey: DrawableChart {
    private static let usualScores: ClosedRange<Double> = 1...5
    private static let usualColumn: Double = 8.5
    private static let widestColumn: Double = 11
    private static let usualWidth: Double = 960
    private static let gap: Double = 8
    private static let gapOfRows: Double = 28
    private static let plotHeight: Double = 112
    /// A longer scale makes the plot taller.
    private static let leastStep: Double = 17
    private static let mostSteps: Double = 10
    private static let faceRadius: Double = 12
    private static let actorRadius: Double = 3.5
    /// The series whose colours are those of a bad, a middling and a good score.
    private static let moods: [Int] = [SeriesHue.red, .yellow, .green].map(\.rawValue)
    /// Actors start at a hue that no mood has.
    private static let firstActorSeries: Int = SeriesHue.purple.rawValue

    var items: [ChartItem] { sections + actors + tasks.map(\.item) }

    func draw(on canvas: inout ChartCanvas) {
        let low = tasks.reduce(Self.usualScores.lowerBound) { min($0, $1.score.rounded(.down)) }
        let high = tasks.reduce(Self.usualScores.upperBound) { max($0, $1.score.rounded(.up)) }
        let scale = NumberScale(from: low, to: high, ticks: Self.mostSteps)
        let plotHeight = max(Self.plotHeight, Self.leastStep * min(high - low, Self.mostSteps))
        let ticks = scale.ticks.filter { $0 == $0.rounded() }.map {
            (score: $0, text: canvas.text(words: NumberScale.text(of: $0)))
        }
        let room = min(canvas.room, Self.usualWidth) - ticks.map(\.text).widest - Self.gap
        let longestWord = max(
            (sections + tasks.map(\.item)).map { canvas.text($0.label, .strong, within: 0) }.widest + Self.gap,
            actors.map { canvas.text($0.label, .small, within: 0) }.widest + 3 * Self.gap)
        let share = (room + Self.gap) / Double(max(1, tasks.count)) - Self.gap
        let width = max(longestWord, share.clamped(Self.usualColumn * canvas.em, Self.widestColumn * canvas.em))
        let columns = Columns(sections: tasks.map(\.section), width: width.rounded(), gap: Self.gap, room: room)
        var top = 0.0
        for row in columns.rows {
            top += columns.drawSections(sections, over: row, top: top, on: &canvas) + Self.faceRadius + Self.gap
            let plot = columns.frame(of: row, in: row, top: top, height: plotHeight)
            func height(of score: Double) -> Double { plot.maxY - scale.share(of: score) * plot.height }
            for (score, text) in ticks {
                let (id, y) = ("\(row.lowerBound):" + text.content.plainText, height(of: score))
                canvas.stroke(from: point(0, y), to: point(plot.maxX, y), as: "grid", id: id, with: ChartLine(.grid))
                canvas.write(text, as: "tick", id: id, at: point(-Self.gap, y), anchor: .right, ink: .mutedText)
            }
            let places = row.map { point(columns.middle(of: $0, in: row), height(of: tasks[$0].score)) }
            let cards = plot.maxY + Self.faceRadius + Self.gap / 2
            for (index, place) in zip(row, places) {
                canvas.stroke(
                    from: place, to: point(place.x, cards), as: "guide", id: tasks[index].item.id,
                    with: ChartLine(.wash(.axis, strength: 0.5), dash: [2, 3]))
            }
            canvas.stroke(
                FlowPath(through: places), as: "line", id: "row:\(row.lowerBound)", with: ChartLine(.axis, width: 2))
            for (index, place) in zip(row, places) {
                drawFace(of: tasks[index], at: place, mood: scale.share(of: tasks[index].score), on: &canvas)
            }
            top = drawCards(of: row, columns: columns, top: cards, on: &canvas) + Self.gapOfRows
        }
    }

    /// The mood runs from 0 for the worst to 1 for the best.
    private func drawFace(of task: Task, at center: XYPosition, mood: Double, on canvas: inout ChartCanvas) {
        let ink = Ink.series(Self.moods[mood < 0.4 ? 0 : mood < 0.6 ? 1 : 2])
        let (id, unit) = (task.item.id, Self.faceRadius / 12)
        canvas.dot(
            at: center, radius: Self.faceRadius, as: "task", id: id, with: ink.medium,
            border: ChartLine(ink, width: 1.5))
        canvas.describe(
            task.item.called("task"),
            facts: [
                "scores": NumberScale.text(of: task.score), "is in": task.section.map { sections[$0].name.quoted },
                "involves": task.actors.map { actors[$0].name.quoted }.joined(separator: " and ").nilIfEmpty,
            ])
        for side in [-1.0, 1] {
            canvas.dot(at: center + point(4 * side, -3) * unit, radius: 1.5 * unit, as: "face", id: id, with: .text)
        }
        let smile = 2 * mood - 1
        let corner = point(5, 4.5 - 1.5 * smile) * unit
        let mouth = FlowPath(
            start: center + point(-corner.x, corner.y),
            segments: [.quadratic(control: center + point(0, corner.y + 6 * smile * unit), to: center + corner)])
        canvas.stroke(mouth, as: "face", id: id, with: ChartLine(.text, width: 1.4))
    }

    /// Each card has a task's name, and under it who takes part. Returns their bottom.
    private func drawCards(of row: Range<Int>, columns: Columns, top: Double, on canvas: inout ChartCanvas) -> Double {
        let indent = 2 * Self.actorRadius + Self.gap / 2
        let names = row.map { canvas.text(tasks[$0].item.label, within: columns.width - Self.gap) }
        let height = names.tallest + 2 * Self.gap
        var bottom = top + height
        for (index, name) in zip(row, names) {
            let task = tasks[index]
            let ink = canvas.ink(ofSeries: task.section ?? 0)
            let card = columns.frame(of: index..<index + 1, in: row, top: top, height: height)
            canvas.fill(
                card, radius: 5, as: "card", id: task.item.id, with: ink.light,
                border: ChartLine(.wash(ink, strength: 0.55)))
            canvas.write(name, as: "label", id: task.item.id, at: card.center, on: ink.light)
            let texts = task.actors.map {
                canvas.text(actors[$0].label, .small, within: card.width - indent, alignment: .left)
            }
            var corner = point(card.center.x - (texts.widest + indent) / 2, card.maxY + Self.gap / 2)
            for (actor, text) in zip(task.actors, texts) {
                let id = task.item.id + "/" + actors[actor].id
                canvas.dot(
                    at: corner + point(Self.actorRadius, 0.6 * canvas.em), radius: Self.actorRadius, as: "actor",
                    id: id, with: .series(Self.firstActorSeries + actor))
                corner.y =
                    canvas.write(
                        text, as: "label", id: id, at: corner + point(indent, 0), anchor: .topLeft, ink: .mutedText
                    ).maxY
            }
            bottom = max(bottom, corner.y)
        }
        return bottom
    }
}
