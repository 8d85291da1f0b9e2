import FlowModel

enum Router {
    static func route(_ problem: Problem, frames: [FlowRect], curves: CurveStyle, monitor: LayoutMonitor?) throws
        -> Outcome
    {
        Outcome(drawing: Drawing(frames: frames, routes: PlainRoutes(problem, frames: frames, curves: curves).routes))
    }
}
