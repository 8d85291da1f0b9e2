import FlowPipeline

/// What `--help` prints.
enum HelpText {
    private static let width: Int = 100

    static var overview: String {
        let commands = CommandLineTool.commands
        return """
            flowpress: \(CommandLineTool.summary)

            Usage: flowpress COMMAND [OPTIONS]

            Commands:
            \(columns(commands.map { ($0.name, $0.summary) }, at: 16))
            Examples:
            \(commands.compactMap(\.examples.first).map { "  \($0)\n" }.joined())
            Exit codes:
            \(columns(ExitCode.allCases.map { (String($0.rawValue), $0.meaning) }, at: 6))
            Run 'flowpress COMMAND --help' for a command's options, and 'flowpress --version' for the version.

            """
    }

    static func page(of command: Command) -> String {
        let groups = ([OptionGroup("Options", command.options)] + command.groups).filter { !$0.options.isEmpty }
        let sections = groups.map {
            "\($0.title):\n" + columns($0.options.map { ($0.syntax, $0.fullHelp) }, at: 26) + "\n"
        }
        let examples = command.examples.map { "  \($0)\n" }.joined()
        return """
            \(command.summary).

            Usage: \(command.usage)

            \(command.discussion.wrapped(to: width).joined(separator: "\n"))

            \(sections.joined())\(examples.isEmpty ? "" : "Examples:\n" + examples)
            """
    }

    private static func columns(_ rows: [(term: String, text: String)], at indent: Int) -> String {
        let margin = "\n" + "".padded(to: indent)
        return rows.map { term, text in
            let start = term.count + 4 > indent ? "  " + term + margin : ("  " + term).padded(to: indent)
            return start + text.wrapped(to: width - indent).joined(separator: margin) + "\n"
        }.joined()
    }
}

extension Option {
    /// As in `-o, --output FILE`.
    var syntax: String {
        let names = (shortName.map { "-\($0), " } ?? "") + "--" + name
        return switch value {
        case .flag: names
        case .choice: names + " NAME"
        case .text(let placeholder, _), .path(let placeholder, _): names + " " + placeholder
        }
    }

    var valueSyntax: String {
        switch value {
        case .flag: "true or false"
        case .choice(let words): words.joined(separator: ", ")
        case .text(let placeholder, _), .path(let placeholder, _): placeholder
        }
    }

    /// The help, with the choices if there are any.
    var fullHelp: String { if case .choice = value { "\(help). One of: \(valueSyntax)" } else { help } }
}
