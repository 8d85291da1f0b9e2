import FlowModel

extension NodeHandle {
    /// A handle where edges end, on a side that is given as SwiftFlow's `Position`.
    @_disfavoredOverload
    public static func input(_ id: String, side: some RawRepresentable<String>, at distance: Double? = nil)
        -> NodeHandle
    {
        input(id, side: Position(rawValue: side.rawValue) ?? .left, at: distance)
    }

    /// A handle where edges start, on a side that is given as SwiftFlow's `Position`.
    @_disfavoredOverload
    public static func output(_ id: String, side: some RawRepresentable<String>, at distance: Double? = nil)
        -> NodeHandle
    {
        output(id, side: Position(rawValue: side.rawValue) ?? .right, at: distance)
    }
}
