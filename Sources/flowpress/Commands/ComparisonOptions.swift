import FlowModel
import FlowPipeline
import FlowRender
import FlowSnapshot

/// What `check`, `diff` and `snapshot` share.
extension Option {
    /// A project file's `format` is that of pictures, so it is no setting here.
    static let report: Option = Option(
        "format", short: "f", .choice(["text", "json"]), help: "How to print the findings", isSetting: false)
}

extension OptionGroup {
    static let comparison: OptionGroup = OptionGroup(
        "Comparison",
        [
            Option("strategy", .choice(["geometry", "png", "svg"]), help: "What is compared"),
            Option("tolerance", .text("PIXELS"), help: "How far a position or size may be off in geometry; 0"),
            Option("channel-tolerance", .text("0-255"), help: "How far a channel of a PNG's pixel may be off; 0"),
            Option("pixel-share", .text("0-1"), help: "The share of a PNG's pixels that may be off by more; 0"),
        ])
}

extension Invocation {
    func wantsJSON() throws -> Bool { try self["format"]?.word() == "json" }

    /// The strategy that the options name, or else the one for a stored format.
    func strategy(orFor format: PictureFormat = .geometry) throws -> SnapshotStrategy {
        let name = try self["strategy"]?.word() ?? (format == .webSVG ? "svg" : format.rawValue)
        for (option, owner) in [("tolerance", "geometry"), ("channel-tolerance", "png"), ("pixel-share", "png")]
        where states(option) && owner != name {
            throw FlowError(.usage, "--\(option) only applies to --strategy \(owner)")
        }
        let channelTolerance = Int(min(try self["channel-tolerance"]?.number() ?? 0, 256))
        let strategy: SnapshotStrategy =
            switch name {
            case "png": .png(channelTolerance: channelTolerance, pixelShare: try self["pixel-share"]?.number() ?? 0)
            case "svg": .svg
            default: .geometry(tolerance: try self["tolerance"]?.number() ?? 0)
            }
        try strategy.validate()
        return strategy
    }
}

extension JSONObject {
    /// A fault or a change, as the JSON output has it.
    init(kind: String, subject: Diagnostic.Subject?, message: String) {
        self.init([("kind", .string(kind))])
        if case .node(let id) = subject { self["node"] = .string(id) }
        if case .edge(let id) = subject { self["edge"] = .string(id) }
        self["message"] = .string(message)
    }
}
