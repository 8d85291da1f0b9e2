import FileAccess
import FlowLayout
import FlowModel
import FlowPipeline
import FlowRender

/// What a command runs with: its operands, and the project file's options overridden by the command line's.
struct Invocation: Sendable {
    let operands: [String]
    /// Set up by the options of ``OptionGroup/drawing``.
    private(set) var pipeline: Pipeline = Pipeline()
    private(set) var console: Console = Console(isQuiet: false)
    private var values: [OptionValue]
    private let stated: Set<String>
    private let command: Command
    private let arguments: Arguments

    /// - Parameters:
    ///   - command: What is run.
    ///   - arguments: Its command line.
    ///   - defaults: Options that win over the project file's, and give way to the command line's.
    init(_ command: Command, arguments: Arguments, defaults: [OptionValue] = []) throws {
        self.command = command
        self.arguments = arguments
        operands = arguments.operands
        values = defaults + arguments.values
        stated = Set(arguments.values.map(\.option.name))
        let named = self["project"]?.text
        if !command.groups.isEmpty, named != "none",
            let path = named ?? ProjectFile.find(near: self["page"]?.path ?? operands.first)
        {
            let known = CommandLineTool.commands.flatMap(\.allOptions)
            values = try ProjectFile.values(at: path, accepted: command.allOptions, known: known) + values
        }
        pipeline.imageFolders = []
        try pipeline.apply(values)
        if try flag("timings") { pipeline.timer = StepTimer() }
        console = Console(isQuiet: try flag("quiet"))
    }

    func errorHandling() throws -> ErrorHandling { try self[Option.onError.name]?.choice() ?? .fail }

    /// The same with options that an input brings along.
    func withDefaults(_ words: [String]) throws -> Invocation {
        try Invocation(command, arguments: arguments, defaults: Arguments(parsing: words[...], for: command).values)
    }

    /// An option's last value.
    subscript(name: String) -> OptionValue? { values.last { $0.option.name == name } }

    func flag(_ name: String) throws -> Bool { try self[name]?.flag() ?? false }

    /// Whether the command line itself gave an option, and not only the project file.
    func states(_ name: String) -> Bool { stated.contains(name) }

    func reportTimings() {
        for (step, time) in pipeline.timer?.steps ?? [] {
            let milliseconds = (time / .milliseconds(1)).roundedToHundredths.shortText
            Files.writeToStandardError("\(step.padded(to: 22))\(milliseconds) ms\n")
        }
    }
}

/// The graphs in folders.
extension Invocation {
    var extensions: [String] {
        (self["extensions"]?.text ?? "").split(separator: ",").map { $0.trimmed.drop { $0 == "." }.lowercased() }
    }

    func notePassedOver(_ summary: String?) {
        if let summary { console.note("flowpress: \(summary); --extensions takes more") }
    }

    /// - Returns: The graphs, and the exit code so far, which is a failure if a subfolder could not be listed.
    func graphFiles(excluding excluded: String? = nil) throws -> (files: [GraphFile], code: ExitCode) {
        let found = try GraphFiles(in: operands, extensions: extensions, excluding: excluded)
        notePassedOver(found.passedOverSummary)
        // A run that tests nothing must not pass.
        guard !found.files.isEmpty else {
            throw FlowError(.usage, "there are no graphs in \(operands.joined(separator: ", "))")
        }
        return (found.files, found.unlisted.flatMap(\.errors).map { console.report($0, file: nil) }.max() ?? .success)
    }
}
