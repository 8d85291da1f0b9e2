import FlowModel

/// Whose formulas and default sides an edge between fixed nodes follows.
public enum CurveStyle: String, Hashable, Sendable, CaseIterable {
    case reactflow, swiftflow
}

/// The line that an editor draws between two points.
public struct EdgePath: Hashable, Sendable {
    /// The line. It also gives the bounds, the end tangents and the SVG text.
    public var path: FlowPath
    /// Where the editor puts the label.
    public var labelPoint: XYPosition

    /// Shapes an edge.
    ///
    /// Without sides, React Flow joins bottom to top, and SwiftFlow draws what its canvas does.
    public init(
        _ type: EdgeType, from source: XYPosition, side sourceSide: Position? = nil, to target: XYPosition,
        side targetSide: Position? = nil, curves: CurveStyle = .reactflow
    ) {
        switch curves {
        case .reactflow:
            self = ReactFlowCurves(
                source: source, sourceSide: sourceSide ?? .bottom, target: target, targetSide: targetSide ?? .top
            ).path(type)
        case .swiftflow:
            self = SwiftFlowCurves(
                source: source, sourceSide: sourceSide ?? .right, target: target, targetSide: targetSide ?? .left,
                hasSides: sourceSide != nil || targetSide != nil
            ).path(type)
        }
    }

    init(path: FlowPath, labelPoint: XYPosition) {
        self.path = path
        self.labelPoint = labelPoint
    }

    init(_ curve: Cubic) {
        self.init(path: FlowPath(start: curve.start, segments: [curve.segment]), labelPoint: curve.point(at: 0.5))
    }

    init(lineFrom source: XYPosition, to target: XYPosition) {
        self.init(path: FlowPath(start: source, segments: [.line(to: target)]), labelPoint: (source + target) * 0.5)
    }
}
