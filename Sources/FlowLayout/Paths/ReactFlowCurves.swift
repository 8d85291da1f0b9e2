import FlowModel

/// The shapes of React Flow 12's edges.
struct ReactFlowCurves {
    var source: XYPosition
    var sourceSide: Position
    var target: XYPosition
    var targetSide: Position
    var options: EdgePathOptions = EdgePathOptions()

    func path(_ type: EdgeType) -> EdgePath {
        switch type {
        case .default, .bezier:
            curve { ahead in ahead >= 0 ? ahead / 2 : 25 * options.curvature * (-ahead).squareRoot() }
        case .simplebezier: curve { ahead in ahead / 2 }
        case .straight: EdgePath(lineFrom: source, to: target)
        case .step: steps(radius: 0)
        case .smoothstep: steps(radius: max(options.borderRadius, 0))
        }
    }

    /// `reach` turns the distance that the other end lies ahead of a side into its control point's distance.
    private func curve(reach: (Double) -> Double) -> EdgePath {
        let out = sourceSide.normal
        let back = targetSide.normal
        return EdgePath(
            Cubic(
                start: source, first: source + out * reach((target - source).dot(out)),
                second: target + back * reach((source - target).dot(back)), end: target))
    }

    private func steps(radius: Double) -> EdgePath {
        let turned = ReactFlowCurves(
            source: source.transposed, sourceSide: sourceSide.transposed, target: target.transposed,
            targetSide: targetSide.transposed, options: options)
        let inner = sourceSide.isLateral ? cornersLeavingSideways() : turned.cornersLeavingSideways().map(\.transposed)
        let exit = inner[0]
        let entry = inner[inner.count - 1]
        var label = inner.count == 4 ? (inner[1] + inner[2]) * 0.5 : (exit + entry) * 0.5
        if inner.count == 3 {
            // With one corner, the label sits on the longer leg.
            let corner = inner[1]
            let across = max(abs(exit.x - corner.x), abs(entry.x - corner.x))
            let down = max(abs(exit.y - corner.y), abs(entry.y - corner.y))
            if across >= down { label.y = corner.y } else { label.x = corner.x }
        }
        let middle = inner.dropFirst().dropLast()
        let points =
            [source] + (exit == middle.first ? [] : [exit]) + middle + (entry == middle.last ? [] : [entry]) + [target]
        return EdgePath(path: FlowPath(through: points, cornerRadius: radius), labelPoint: label)
    }

    /// The point clear of the source, the corners, and the point clear of the target.
    private func cornersLeavingSideways() -> [XYPosition] {
        var exit = source + sourceSide.normal * options.offset
        var entry = target + targetSide.normal * options.offset
        let isAhead = (exit.x < entry.x) == (sourceSide == .right)
        if targetSide == sourceSide.opposite {
            let middle = (exit + entry) * 0.5
            let step = exit.x + (entry.x - exit.x) * options.stepPosition
            return isAhead
                ? [exit, XYPosition(x: step, y: exit.y), XYPosition(x: step, y: entry.y), entry]
                : [exit, XYPosition(x: exit.x, y: middle.y), XYPosition(x: entry.x, y: middle.y), entry]
        }
        let entersFromBehind = (exit.y - entry.y) * targetSide.normal.y < 0
        let corner =
            isAhead && !entersFromBehind ? XYPosition(x: entry.x, y: exit.y) : XYPosition(x: exit.x, y: entry.y)
        if targetSide == sourceSide, abs(source.x - target.x) <= options.offset {
            let retreat = sourceSide.normal * min(options.offset - 1, options.offset - abs(source.x - target.x))
            if isAhead { exit = exit - retreat } else { entry = entry - retreat }
        }
        return [exit, corner, entry]
    }
}
