import FlowModel

/// Places a sequence diagram from top to bottom, one step after another, between lifelines that are already known.
struct SequenceLayout {
    private typealias Measures = SequenceMeasures

    private struct OpenFrame {
        let node: Int
        let top: Double
        /// The titles and the dividing lines, which learn their x when the frame closes.
        var tags: [(node: Int, y: Double)] = []
        var dividers: [(edge: Int, y: Double)] = []
        /// From the left to the right of all that it holds.
        var extent: ClosedRange<Double>?
    }

    private let problem: SequenceProblem
    private let xs: [Double]
    private var drawing: Drawing
    /// The bottom of what has been placed.
    private var y: Double = 0
    /// Where a bar that starts or ends now does so: at the last message, unless something came after it.
    private var moment: Double = 0
    private var frames: [OpenFrame] = []
    /// For each column, its bars that are open, the outermost first.
    private var bars: [[Int]]
    private var deaths: [Int: Double] = [:]

    static func draw(_ problem: SequenceProblem) -> Drawing {
        var layout = SequenceLayout(problem)
        layout.placeHeads()
        for index in problem.steps.indices { layout.place(stepAt: index) }
        layout.placeEnds()
        return layout.drawing
    }

    private init(_ problem: SequenceProblem) {
        self.problem = problem
        xs = problem.lifelinePositions()
        bars = xs.map { _ in [] }
        drawing = Drawing(
            frames: problem.sizes.map { FlowRect(origin: .zero, size: $0) },
            routes: problem.labels.map { _ in EdgeRoute(path: FlowPath(start: .zero)) })
    }

    /// The heads stand on one line, so that all lifelines start together.
    private mutating func placeHeads() {
        var created = Set<Int>()
        for case .message(_, _, let to, true, _) in problem.steps { created.insert(to) }
        let heights = problem.columns.indices.filter { !created.contains($0) }.map {
            problem.sizes[problem.columns[$0].head].height
        }
        y = (problem.boxes.map { GroupInsets.header(for: problem.sizes[$0.node]) }.max() ?? 0) + (heights.max() ?? 0)
        for (column, x) in zip(problem.columns, xs) {
            put(column.head, middle: x, top: y - problem.sizes[column.head].height)
        }
        y += Measures.labelLift
        moment = y + Measures.stepGap / 2
    }

    private mutating func place(stepAt index: Int) {
        switch problem.steps[index] {
        case .message(let edge, let from, let to, let creates, let destroys):
            // A message that activates its target ends on the new bar.
            var isActivating = false
            if case .activate(to, _)? = problem.steps.dropFirst(index + 1).first { isActivating = true }
            y +=
                Measures.stepGap + (problem.labels[edge].map { $0.height + Measures.labelLift } ?? Measures.bareMessage)
            if from == to {
                placeLoop(edge, on: from, isActivating: isActivating)
            } else {
                placeMessage(edge, from: from, to: to, creates: creates, isActivating: isActivating)
            }
            for column in destroys { deaths[column] = moment + Measures.deathDrop }
            if !destroys.isEmpty { y = max(y, moment + Measures.deathDrop) }
        case .note(let node, let place, let columns): placeNote(node, place, at: columns)
        case .activate(let column, let bar):
            let left = xs[column] + Measures.barWidth / 2 * Double(bars[column].count - 1)
            drawing.frames[bar] = FlowRect(x: left, y: moment, width: Measures.barWidth, height: 0)
            bars[column].append(bar)
        case .deactivate(let column): endBar(of: column, at: moment)
        case .open(let frame, let tag):
            y += Measures.stepGap + Measures.labelLift
            frames.append(OpenFrame(node: frame, top: y))
            startSection(titled: tag)
        case .divide(let line, let tag):
            y += Measures.stepGap + Measures.labelLift
            frames[frames.count - 1].dividers.append((line, y))
            startSection(titled: tag)
        case .close: closeFrame()
        }
    }

    private mutating func placeMessage(_ edge: Int, from: Int, to: Int, creates: Bool, isActivating: Bool) {
        let start = side(of: from, facingRight: to > from)
        var end = side(of: to, facingRight: to < from, isActivating: isActivating)
        moment = y
        if creates {
            let head = problem.columns[to].head
            let half = problem.sizes[head].height / 2
            moment = max(y, y - (problem.labels[edge]?.height ?? Measures.bareMessage) + half - Measures.labelLift)
            put(head, middle: xs[to], top: moment - half)
            end = to > from ? drawing.frames[head].x : drawing.frames[head].maxX
            y = moment + half
            include(drawing.frames[head].x...drawing.frames[head].maxX)
        }
        let label = problem.labels[edge].map {
            XYPosition(
                x: middleOfGap(for: $0, from: from, to: to) ?? (start + end) / 2,
                y: moment - Measures.labelLift - $0.height / 2)
        }
        drawing.routes[edge] = EdgeRoute(
            path: FlowPath(through: [XYPosition(x: start, y: moment), XYPosition(x: end, y: moment)]), label: label)
        include(min(xs[from], xs[to]) - Measures.frameReach...max(xs[from], xs[to]) + Measures.frameReach)
        if creates { moment = y }
    }

    /// For a label that would hide an activation's bar at the middle of its message, the first gap that has room for it.
    private func middleOfGap(for label: FlowSize, from: Int, to: Int) -> Double? {
        let passed = min(from, to) + 1..<max(from, to)
        let middle = (xs[from] + xs[to]) / 2
        guard
            passed.contains(where: { !bars[$0].isEmpty && abs(xs[$0] - middle) < label.width / 2 + Measures.barWidth })
        else { return nil }
        let step = (to - from).signum()
        for column in stride(from: from, to: to, by: step) {
            let near = side(of: column, facingRight: step > 0)
            let far = side(of: column + step, facingRight: step < 0)
            if abs(far - near) >= label.width + 2 * Measures.labelLift { return (near + far) / 2 }
        }
        return nil
    }

    private mutating func placeLoop(_ edge: Int, on column: Int, isActivating: Bool) {
        let start = side(of: column, facingRight: true)
        let end = side(of: column, facingRight: true, isActivating: isActivating)
        let right = end + Measures.selfLoop.width
        let bottom = y + Measures.selfLoop.height
        let corners = [(start, y), (right, y), (right, bottom), (end, bottom)].map { XYPosition(x: $0, y: $1) }
        let size = problem.labels[edge]
        drawing.routes[edge] = EdgeRoute(
            path: FlowPath(through: corners, cornerRadius: LineStyle.rounded.cornerRadius),
            label: size.map {
                XYPosition(x: start + Measures.labelLift + $0.width / 2, y: y - Measures.labelLift - $0.height / 2)
            })
        include(xs[column] - Measures.frameReach...max(right, start + (size?.width ?? 0)))
        y = bottom
        moment = bottom
    }

    private mutating func placeNote(_ node: Int, _ place: SequenceScript.NotePlace, at columns: ClosedRange<Int>) {
        let first = columns.lowerBound
        let last = columns.upperBound
        if first < last {
            drawing.frames[node].width = max(
                drawing.frames[node].width, xs[last] - xs[first] + 2 * Measures.noteOverhang)
        }
        let half = drawing.frames[node].width / 2
        let middle =
            switch place {
            case .left: side(of: first, facingRight: false) - Measures.margin - half
            case .right: side(of: last, facingRight: true) + Measures.margin + half
            case .over: (xs[first] + xs[last]) / 2
            }
        put(node, middle: middle, top: y + Measures.stepGap)
        include(
            min(middle - half, xs[first] - Measures.frameReach)...max(middle + half, xs[last] + Measures.frameReach))
        y = drawing.frames[node].maxY
        moment = y + Measures.stepGap / 2
    }

    private mutating func startSection(titled tag: Int?) {
        if let tag { frames[frames.count - 1].tags.append((tag, y)) }
        y += (tag.map { problem.sizes[$0].height } ?? Measures.labelLift) - Measures.labelLift
        moment = y + Measures.stepGap / 2
    }

    private mutating func closeFrame() {
        let frame = frames.removeLast()
        let extent = frame.extent ?? ((xs.first ?? 0) - Measures.frameReach)...((xs.last ?? 0) + Measures.frameReach)
        let left = extent.lowerBound - Measures.frameInset
        let widestTag = frame.tags.map { problem.sizes[$0.node].width }.max() ?? 0
        let right = max(extent.upperBound, left + widestTag) + Measures.frameInset
        y += Measures.stepGap + Measures.labelLift
        moment = y + Measures.stepGap / 2
        drawing.frames[frame.node] = FlowRect(x: left, y: frame.top, width: right - left, height: y - frame.top)
        for (tag, top) in frame.tags { (drawing.frames[tag].x, drawing.frames[tag].y) = (left, top) }
        for (edge, y) in frame.dividers {
            drawing.routes[edge].path = FlowPath(through: [XYPosition(x: left, y: y), XYPosition(x: right, y: y)])
        }
        include(left...right)
    }

    private mutating func placeEnds() {
        let end = y + 2 * Measures.stepGap
        var bottom = end
        for (index, column) in problem.columns.enumerated() {
            let death = deaths[index]
            while !bars[index].isEmpty { endBar(of: index, at: (death ?? end) - Measures.stepGap) }
            let top = drawing.frames[column.head].maxY
            drawing.routes[column.lifeline].path = FlowPath(through: [
                XYPosition(x: xs[index], y: top), XYPosition(x: xs[index], y: max(top, death ?? end)),
            ])
            guard let foot = column.foot else { continue }
            put(foot, middle: xs[index], top: end)
            bottom = max(bottom, drawing.frames[foot].maxY)
        }
        for (box, members) in problem.boxes {
            let left = drawing.frames[problem.columns[members.lowerBound].head].x - Measures.frameInset
            let right = drawing.frames[problem.columns[members.upperBound].head].maxX + Measures.frameInset
            let width = max(right - left, problem.sizes[box].width + 2 * GroupInsets.titleOrigin.x)
            drawing.frames[box] = FlowRect(x: left, y: 0, width: width, height: bottom + Measures.frameInset)
        }
    }

    private mutating func endBar(of column: Int, at end: Double) {
        guard let bar = bars[column].popLast() else { return }
        drawing.frames[bar].height = max(end - drawing.frames[bar].y, Measures.shortestBar)
        y = max(y, drawing.frames[bar].maxY - Measures.stepGap / 2)
    }

    /// Where a message meets a lifeline, or the innermost bar on it.
    private func side(of column: Int, facingRight: Bool, isActivating: Bool = false) -> Double {
        let count = bars[column].count + (isActivating ? 1 : 0)
        guard count > 0 else { return xs[column] }
        return xs[column] + Measures.barWidth / 2 * Double(facingRight ? count : count - 2)
    }

    private mutating func put(_ node: Int, middle: Double, top: Double) {
        drawing.frames[node].x = middle - drawing.frames[node].width / 2
        drawing.frames[node].y = top
    }

    private mutating func include(_ range: ClosedRange<Double>) {
        guard let old = frames.last.map({ $0.extent ?? range }) else { return }
        frames[frames.count - 1].extent = min(old.lowerBound, range.lowerBound)...max(old.upperBound, range.upperBound)
    }
}
