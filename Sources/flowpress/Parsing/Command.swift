import FlowPipeline

/// One row of the table of commands. A new command is one such value, listed in ``CommandLineTool/commands``.
struct Command: Sendable {
    let name: String
    /// The operands as help shows them.
    let operands: String
    let operandCount: ClosedRange<Int>
    /// One line, without a full stop.
    let summary: String
    /// A paragraph or so.
    let discussion: String
    /// What only this command takes.
    let options: [Option]
    /// What it shares with other commands.
    let groups: [OptionGroup]
    let examples: [String]
    /// Whether all arguments are operands, as they follow another program's rules.
    var parsesOwnArguments: Bool = false
    let run: @Sendable (Invocation) throws -> ExitCode

    var usage: String {
        ["flowpress", name, operands, allOptions.isEmpty ? "" : "[OPTIONS]"].filter { !$0.isEmpty }.joined(
            separator: " ")
    }
    var allOptions: [Option] { options + groups.flatMap(\.options) }
}

extension Option {
    static func output(_ placeholder: String, help: String) -> Option {
        Option("output", short: "o", .path(placeholder), help: help, isSetting: false)
    }

    static let jobs: Option = Option(
        "jobs", short: "j", .text("N"), help: "The most files to work on at once; by default one for each core")
    static let extensions: Option = Option(
        "extensions", .text("LIST", suggesting: ["csv", "tsv", "yml", "yaml", "xml"]),
        help: "More extensions to take from folders, with commas")
    static let watch: Option = Option(
        "watch", short: "w", help: "Keep running, and draw an input again when it is saved", isSetting: false)
    static let cache: Option = Option(
        "cache", .path("DIR"), help: "A folder in which pictures are kept, so that only changed diagrams are drawn")
    static let onError: Option = Option(
        "on-error", .choice(ErrorHandling.allCases.map(\.rawValue)),
        help: "Whether a faulty diagram stops its page, stays as code, or gives its place to the error")
    static let check: Option = Option(
        "check", help: "Write nothing, and exit 1 if a file is missing or stale", isSetting: false)
}

extension OptionGroup {
    static let general: OptionGroup = OptionGroup(
        "General",
        [
            Option("quiet", short: "q", help: "Print no progress, warnings or summary"),
            Option("timings", help: "Print the time that each step took"),
            Option(
                "project", .path("FILE", suggesting: ["none"]),
                help: "The file of default options, or none; by default the nearest \(ProjectFile.name)",
                isSetting: false),
        ])
}
