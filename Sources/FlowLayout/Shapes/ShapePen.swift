import FlowModel

/// Draws a shape in coordinates that start at its frame's top left corner. The first path is the outline.
struct ShapePen {
    typealias Point = (x: Double, y: Double)

    let frame: FlowRect
    let cornerRadius: Double
    private var paths: [FlowPath] = []
    private var solids: [FlowPath] = []
    private var isEllipse: Bool = false

    init(frame: FlowRect, cornerRadius: Double) {
        self.frame = frame
        self.cornerRadius = cornerRadius
    }

    var width: Double { frame.width }
    var height: Double { frame.height }

    /// A detail's usual length, or less in a frame that is too small for it.
    func fitting(_ length: Double) -> Double { min(length, width / 4, height / 4) }

    var drawing: ShapeDrawing {
        var outline = paths[0]
        outline.addLine(to: outline.start)
        return ShapeDrawing(outline: outline, details: Array(paths.dropFirst()), solids: solids, isEllipse: isEllipse)
    }

    /// Starts a path, and draws straight lines through the other points.
    mutating func start(_ points: Point...) { start(points) }

    mutating func start(_ points: [Point]) { paths.append(FlowPath(through: points.map(place))) }

    mutating func line(_ points: Point...) {
        for point in points { paths[paths.count - 1].addLine(to: place(point)) }
    }

    mutating func curve(_ first: Point, _ second: Point, to end: Point) {
        paths[paths.count - 1].segments.append(.cubic(control1: place(first), control2: place(second), to: place(end)))
    }

    /// A quarter of an ellipse that cuts off a corner.
    mutating func arc(round corner: Point, to end: Point) {
        paths[paths.count - 1].addArc(round: place(corner), to: place(end))
    }

    /// One period of a wave, which first swings `swing` below the straight way.
    mutating func wave(to end: Point, swing: Double) {
        let from = paths[paths.count - 1].end - frame.origin
        // A cubic's crest lies at about this share of the height of its control point.
        let reach = swing / 0.2887
        let step = (end.x - from.x) * 0.4
        curve((from.x + step, from.y + reach), (end.x - step, end.y - reach), to: end)
    }

    mutating func rectangle() { start((0, 0), (width, 0), (width, height), (0, height)) }
    mutating func ellipse() {
        if paths.isEmpty { isEllipse = true }
        roundedBox(across: width / 2, down: height / 2)
    }

    /// The whole frame, with a quarter of an ellipse in each corner.
    mutating func roundedBox(across: Double, down: Double) { paths.append(Self.box(frame, across: across, down: down)) }

    mutating func ring(round middle: Point, radius: Double) {
        paths.append(
            Self.box(FlowRect(origin: place(middle), size: .zero).expanded(by: radius), across: radius, down: radius))
    }

    mutating func solidEllipse(inset: Double) {
        let inner = frame.expanded(by: -inset)
        solids.append(Self.box(inner, across: inner.width / 2, down: inner.height / 2))
    }

    /// A polygon that is stretched to touch each side of the frame.
    mutating func stretch(_ corners: [XYPosition]) {
        guard let box = FlowRect(enclosing: corners.map { FlowRect(origin: $0, size: .zero) }) else { return }
        start(corners.map { (($0.x - box.x) / box.width * width, ($0.y - box.y) / box.height * height) })
    }

    /// Turns what was drawn so far into its mirror image, left for right.
    mutating func mirror() {
        let axis = frame.x + frame.maxX
        paths = paths.map { $0.mapPoints { XYPosition(x: axis - $0.x, y: $0.y) } }
    }

    /// Turns what was drawn so far upside down.
    mutating func flip() {
        let axis = frame.y + frame.maxY
        paths = paths.map { $0.mapPoints { XYPosition(x: $0.x, y: axis - $0.y) } }
    }

    private func place(_ point: Point) -> XYPosition { XYPosition(x: frame.x + point.x, y: frame.y + point.y) }

    private static func box(_ frame: FlowRect, across: Double, down: Double) -> FlowPath {
        var path = FlowPath(start: XYPosition(x: frame.x + across, y: frame.y))
        func corner(_ x: Double, _ y: Double, from: Point, to: Point) {
            let tip = XYPosition(x: x, y: y)
            let entry = tip + XYPosition(x: from.x, y: from.y)
            let exit = tip + XYPosition(x: to.x, y: to.y)
            path.addLine(to: entry)
            if entry != exit { path.addArc(round: tip, to: exit) }
        }
        corner(frame.maxX, frame.y, from: (-across, 0), to: (0, down))
        corner(frame.maxX, frame.maxY, from: (0, -down), to: (-across, 0))
        corner(frame.x, frame.maxY, from: (across, 0), to: (0, -down))
        corner(frame.x, frame.y, from: (0, down), to: (across, 0))
        return path
    }
}
