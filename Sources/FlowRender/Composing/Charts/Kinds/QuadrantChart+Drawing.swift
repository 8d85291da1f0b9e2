import FlowLayout
import FlowModel

extension QuadrantChart: DrawableChart {
    var items: [ChartItem] { points.map(\.item) }

    func draw(on canvas: inout ChartCanvas) { QuadrantDrawing(self, canvas: canvas).draw(on: &canvas) }
}

/// The quadrants' titles stand on bands above and below the plot, which leaves all of it to the points.
private struct QuadrantDrawing {
    private static let usualSize: FlowSize = FlowSize(width: 600, height: 460)
    /// What a stated size loses to the titles and the names of the axes.
    private static let surround: FlowSize = FlowSize(width: 60, height: 140)
    private static let smallestSide: Double = 160
    /// With more points than this, the plot grows.
    private static let usualCount: Double = 30
    private static let gap: Double = 8
    private static let seam: Double = 2
    private static let pointRadius: Double = 5
    private static let widestAxisName: Double = 7
    /// The series whose colours tint the quadrants.
    private static let tints: [Int] = [0, 2, 9, 1]
    private static let tintStrength: Double = 0.1

    private let square: QuadrantChart
    private let size: FlowSize
    private let yNames: [ChartText?]

    init(_ square: QuadrantChart, canvas: ChartCanvas) {
        self.square = square
        yNames = [square.yAxis.low, square.yAxis.high].map { name in
            name.map { canvas.text($0, .smallStrong, within: Self.widestAxisName * canvas.em, alignment: .right) }
        }
        let growth = max(1, (Double(square.points.count) / Self.usualCount).squareRoot())
        let width = square.width.map { $0 - Self.surround.width } ?? Self.usualSize.width * growth
        let height = square.height.map { $0 - Self.surround.height } ?? Self.usualSize.height * growth
        let room = canvas.room - yNames.compactMap(\.self).widest - 3 * Self.gap
        size = FlowSize(
            width: max(Self.smallestSide, min(width, room)).rounded(), height: max(Self.smallestSide, height).rounded())
    }

    private func frame(ofQuadrant number: Int) -> FlowRect {
        FlowRect(
            x: number == 0 || number == 3 ? size.width / 2 : 0, y: number < 2 ? 0 : size.height / 2,
            width: size.width / 2,
            height: size.height / 2)
    }

    private func ink(ofQuadrant number: Int, canvas: ChartCanvas) -> Ink {
        canvas.statedInk(number) ?? .wash(.series(Self.tints[number]), strength: Self.tintStrength)
    }

    private func quadrant(at place: XYPosition) -> Int { (0..<4).first { frame(ofQuadrant: $0).contains(place) } ?? 0 }

    func draw(on canvas: inout ChartCanvas) {
        for number in 0..<4 {
            canvas.fill(
                frame(ofQuadrant: number).expanded(by: -Self.seam / 2), as: "band", id: "quadrant:\(number + 1)",
                with: ink(ofQuadrant: number, canvas: canvas))
        }
        _ = drawTitles(of: [1, 0], on: &canvas)
        let bottom = drawAxes(below: size.height + drawTitles(of: [2, 3], on: &canvas), on: &canvas)
        drawPoints(listingFrom: bottom + 2 * Self.gap, on: &canvas)
    }

    /// Returns the height of their band.
    private func drawTitles(of numbers: [Int], on canvas: inout ChartCanvas) -> Double {
        let texts = numbers.map { canvas.text(square.titles[$0] ?? "", .strong, within: size.width / 2 - 2 * Self.gap) }
        guard texts.tallest > 0 else { return 0 }
        let height = texts.tallest + 2 * Self.gap
        for (number, text) in zip(numbers, texts) {
            let id = "quadrant:\(number + 1)"
            let band = FlowRect(
                x: frame(ofQuadrant: number).x, y: number < 2 ? -height : size.height, width: size.width / 2,
                height: height)
            let ink = canvas.statedInk(number) ?? Ink.series(Self.tints[number]).medium
            canvas.fill(band.expanded(by: -Self.seam / 2), as: "quadrant", id: id, with: ink)
            canvas.describe("quadrant \(number + 1)", facts: ["is called": text.content.plainText.quoted])
            canvas.write(text, as: "label", id: id, at: band.center, on: ink)
        }
        return height
    }

    /// Each axis is an arrow toward its high end. Returns the bottom of what was drawn.
    private func drawAxes(below top: Double, on canvas: inout ChartCanvas) -> Double {
        let corner = point(-Self.gap, top + Self.gap)
        for (id, tip) in [("x", point(size.width, corner.y)), ("y", point(corner.x, 0))] {
            let way = (tip - corner).unit
            canvas.stroke(from: corner, to: tip - way * Self.gap, as: "axis", id: id, with: ChartLine(.axis))
            let wing = way.perpendicular * (Self.gap / 2 - 0.5)
            canvas.fill(
                FlowPath(through: [tip, tip - way * Self.gap + wing, tip - way * Self.gap - wing]), as: "axis", id: id,
                with: .axis)
        }
        let xNames = [square.xAxis.low, square.xAxis.high].map {
            $0.map { canvas.text($0, .smallStrong, within: size.width / 2 - Self.gap) }
        }
        for (axis, names) in [("x", xNames), ("y", yNames)] {
            for case (let index, let name?) in names.enumerated() {
                let share = names[1] == nil ? 0.5 : 0.25 + 0.5 * Double(index)
                let end = index == 0 ? "low" : "high"
                let place =
                    axis == "x"
                    ? point(share * size.width, corner.y + Self.gap)
                    : point(corner.x - Self.gap, (1 - share) * size.height)
                canvas.write(
                    name, as: "axisTitle", id: "\(axis):\(end)", at: place, anchor: axis == "x" ? .top : .right,
                    ink: .mutedText)
                canvas.describe(
                    "the \(end) end of the \(axis)-axis", facts: ["is called": name.content.plainText.quoted])
            }
        }
        return corner.y + Self.gap + xNames.compactMap(\.self).tallest
    }

    /// A name that has no room near its point is listed below the plot, with its place.
    private func drawPoints(listingFrom top: Double, on canvas: inout ChartCanvas) {
        let centers = square.points.map { point($0.place.x * size.width, (1 - $0.place.y) * size.height) }
        let radii = square.points.map { $0.style.radius ?? Self.pointRadius }
        func coordinates(_ place: XYPosition) -> String {
            "[\(NumberScale.text(of: place.x)), \(NumberScale.text(of: place.y))]"
        }
        var labels = PointLabels(count: centers.count)
        for (index, entry) in square.points.enumerated() {
            let quadrant = quadrant(at: centers[index])
            let usual = canvas.statedInk(quadrant).map { Ink.standingOut(from: $0) } ?? .hue(.blue)
            let border = ChartLine(entry.style.border.map(Ink.stated) ?? .page, width: entry.style.borderWidth ?? 1)
            let isFaint =
                entry.style.border == nil && canvas.statedInk(quadrant) == nil && entry.style.fill?.isDark == false
            canvas.dot(
                at: centers[index], radius: radii[index], as: "point", id: entry.item.id,
                with: entry.style.fill.map(Ink.stated) ?? usual, border: isFaint ? ChartLine(.axis) : border)
            canvas.describe(entry.item.called("point"), facts: ["is at": coordinates(entry.place)])
            labels.avoid(FlowRect(origin: centers[index], size: .zero).expanded(by: radii[index]))
        }
        // No one colour of text need show on two fills that the file chose.
        let fields =
            square.basis.colors.isEmpty ? [FlowRect(origin: .zero, size: size)] : (0..<4).map(frame(ofQuadrant:))
        let areas = fields.map { $0.expanded(by: -Self.seam - 1) }
        var bottom = top
        for (index, entry) in square.points.enumerated() {
            let text = canvas.text(entry.item.label, .small, within: min(size.width / 2 - 2 * Self.gap, 16 * canvas.em))
            guard let (frame, leader) = labels.place(text.size, by: centers[index], radius: radii[index], inside: areas)
            else {
                let line = canvas.text(
                    entry.item.label.followed(by: [coordinates(entry.place)]), .small, within: size.width,
                    alignment: .left)
                bottom = canvas.write(line, as: "label", id: entry.item.id, at: point(0, bottom), anchor: .topLeft).maxY
                continue
            }
            let backdrop = ink(ofQuadrant: quadrant(at: frame.center), canvas: canvas)
            if let leader {
                canvas.stroke(
                    from: leader.from, to: leader.to, as: "leader", id: entry.item.id,
                    with: ChartLine(.standingOut(from: backdrop), width: 0.75))
            }
            canvas.write(text, as: "label", id: entry.item.id, at: frame.center, on: backdrop)
        }
    }
}
