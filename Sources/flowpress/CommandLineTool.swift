import FileAccess
import FlowGraphviz
import FlowModel
import FlowPipeline

/// Finds the command that the arguments name, and runs it.
enum CommandLineTool {
    static let version: String = Product.version
    static let summary: String = "lay out and draw graphs, with no window and no browser"

    /// In the order in which help lists them.
    static let commands: [Command] = [
        .render, .layout, .convert, .check, .diff, .snapshot, .markdown, .mdbook, .pandoc, .dot, .mmdc, .worker,
        .completions, .manual,
    ]

    /// The arguments of a command line. Under the name of a program that it stands in for, the name is the command.
    static func arguments(of commandLine: [String]) -> [String] {
        let name = commandLine.first?.fileName ?? ""
        let command = ["mmdc": ["mmdc"], "flowpress-pandoc": ["pandoc"]][name] ?? []
        return (GraphvizCommand.programNames.contains(name) ? ["dot", "-K" + name] : command) + commandLine.dropFirst()
    }

    static func run(_ arguments: [String]) -> ExitCode {
        var helpTopic = ""
        do {
            switch arguments.first {
            case nil:
                Files.writeToStandardError(HelpText.overview)
                return .usage
            case "--version", "-V", "version":
                return try Console.print("flowpress \(version)\n")
            case "--help", "-h", "help":
                return try Console.print(
                    arguments.count > 1 ? HelpText.page(of: command(named: arguments[1])) : HelpText.overview)
            case let name?:
                let command = try command(named: name)
                helpTopic = name + " "
                let parsed = try Arguments(parsing: arguments.dropFirst(), for: command)
                if parsed.wantsHelp { return try Console.print(HelpText.page(of: command)) }
                let invocation = try Invocation(command, arguments: parsed)
                defer { invocation.reportTimings() }
                return try command.run(invocation)
            }
        } catch {
            let code = Console(isQuiet: false).report(FlowError(wrapping: error), file: nil)
            if code == .usage { Files.writeToStandardError("Try 'flowpress \(helpTopic)--help'.\n") }
            return code
        }
    }

    private static func command(named name: String) throws -> Command {
        if let command = commands.first(where: { $0.name == name }) { return command }
        let guess = FileStatus(name) == nil ? name.nearest(among: commands.map(\.name)) : "render \(name)"
        throw FlowError(
            .usage, "unknown command \(name.quoted)" + (guess.map { "; did you mean 'flowpress \($0)'?" } ?? ""))
    }
}
