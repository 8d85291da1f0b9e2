import FlowModel

/// The shapes of SwiftFlow 0.1's edges.
struct SwiftFlowCurves {
    var source: XYPosition
    var sourceSide: Position
    var target: XYPosition
    var targetSide: Position
    /// False for what the canvas draws when the app places no handles.
    var hasSides: Bool

    private var middle: XYPosition { (source + target) * 0.5 }

    func path(_ type: EdgeType) -> EdgePath {
        switch type {
        case .default, .bezier: bezier
        case .simplebezier: quadratic
        case .straight: EdgePath(lineFrom: source, to: target)
        case .step: EdgePath(path: FlowPath(through: stepCorners), labelPoint: middle)
        case .smoothstep: smoothStep
        }
    }

    private var bezier: EdgePath {
        let reach = max(50, hasSides ? source.distance(to: target) / 4 : abs(target.x - source.x) / 2)
        return EdgePath(
            Cubic(
                start: source, first: source + sourceSide.normal * reach, second: target + targetSide.normal * reach,
                end: target))
    }

    private var quadratic: EdgePath {
        let control: XYPosition =
            switch (sourceSide.isLateral, targetSide.isLateral) {
            case (true, true): middle
            case (true, false): XYPosition(x: middle.x, y: source.y)
            case (false, true): XYPosition(x: middle.x, y: target.y)
            case (false, false): XYPosition(x: source.x, y: middle.y)
            }
        return EdgePath(
            path: FlowPath(start: source, segments: [.quadratic(control: control, to: target)]),
            labelPoint: (middle + control) * 0.5)
    }

    private var stepCorners: [XYPosition] {
        sourceSide.isLateral
            ? [source, XYPosition(x: middle.x, y: source.y), XYPosition(x: middle.x, y: target.y), target]
            : [source, XYPosition(x: source.x, y: middle.y), XYPosition(x: target.x, y: middle.y), target]
    }

    private var smoothStep: EdgePath {
        let across = abs(target.x - source.x)
        let down = abs(target.y - source.y)
        guard (sourceSide.isLateral ? down : across) < 1 else {
            let corners = stepCorners
            var path = FlowPath(start: source)
            for index in 1...2 {
                path.addCorner(
                    at: corners[index], from: corners[index - 1], toward: corners[index + 1],
                    reach: min(5, across / 2, down / 2))
            }
            path.addLine(to: target)
            return EdgePath(path: path, labelPoint: middle)
        }
        var line = EdgePath(lineFrom: source, to: target)
        if hasSides, sourceSide.isLateral { line.labelPoint.y = source.y }
        if hasSides, !sourceSide.isLateral { line.labelPoint.x = source.x }
        return line
    }
}
