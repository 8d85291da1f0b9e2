import FlowPipeline

/// The whole reference, which is written as a man page and as Markdown.
struct Manual {
    private enum Block {
        case heading(String)
        case subheading(String)
        case paragraph(String)
        case code([String], language: String)
        case definitions(of: String, [(term: String, text: String)])
    }

    private var blocks: [Block] = []

    init(commands: [Command]) {
        func add(_ options: [Option]) {
            if !options.isEmpty { blocks.append(.definitions(of: "Option", options.map { ($0.syntax, $0.fullHelp) })) }
        }
        blocks += [.heading("Synopsis"), .code(commands.map(\.usage), language: "text"), .heading("Conventions")]
        blocks += Self.conventions.map(Block.paragraph)
        blocks.append(.heading("Commands"))
        for command in commands {
            blocks += [.subheading(command.name), .paragraph("\(command.summary). \(command.discussion)")]
            add(command.options)
            if !command.groups.isEmpty {
                blocks.append(.paragraph("Shared options: \(command.groups.map(\.title).joined(separator: ", "))."))
            }
            if !command.examples.isEmpty { blocks.append(.code(command.examples, language: "sh")) }
        }
        blocks.append(.heading("Shared options"))
        var seen: Set<String> = []
        for group in commands.flatMap(\.groups) where seen.insert(group.title).inserted {
            blocks.append(.subheading(group.title))
            add(group.options)
        }
        blocks += [
            .heading("Project file"), .paragraph(Self.projectFile),
            .code([#"{"theme": "docs/theme.json", "direction": "right", "svg-text": true}"#], language: "json"),
            .heading("Exit status"),
            .definitions(of: "Code", ExitCode.allCases.map { (String($0.rawValue), $0.meaning) }),
        ]
    }

    var markdown: String {
        let parts = blocks.map { block in
            switch block {
            case .heading(let title): "## \(title)"
            case .subheading(let title): "### \(title)"
            case .paragraph(let text): text.wrapped(to: 118).joined(separator: "\n")
            case .code(let lines, let language): "```\(language)\n\(lines.joined(separator: "\n"))\n```"
            case .definitions(let kind, let rows):
                "| \(kind) | Meaning |\n|---|---|" + rows.map { "\n| `\($0.term)` | \($0.text) |" }.joined()
            }
        }
        let title = "# The command line\n\n<!-- Written by `flowpress manual --markdown`. -->"
        return ([title] + parts).joined(separator: "\n\n") + "\n"
    }

    var roff: String {
        func escaped(_ text: String) -> String {
            // The zero-width start keeps a leading dot from being read as a request.
            "\\&"
                + text.map {
                    $0 == "\\" ? "\\e" : $0 == "-" ? "\\-" : $0 == "'" ? "\\(aq" : $0 == "`" ? "" : String($0)
                }.joined()
        }
        let parts = blocks.map { block in
            switch block {
            case .heading(let title): ".SH \(title.uppercased())"
            case .subheading(let title): ".SS \(title)"
            case .paragraph(let text): ".PP\n" + text.wrapped(to: 76).map(escaped).joined(separator: "\n")
            case .code(let lines, _): ".PP\n.nf\n\(lines.map(escaped).joined(separator: "\n"))\n.fi"
            case .definitions(_, let rows):
                rows.map { ".TP\n\\fB\(escaped($0.term))\\fR\n\(escaped($0.text))" }.joined(separator: "\n")
            }
        }
        let head = """
            .TH FLOWPRESS 1 "" "flowpress \(CommandLineTool.version)" "User Commands"
            .SH NAME
            flowpress \\- \(CommandLineTool.summary)
            """
        return ([head] + parts).joined(separator: "\n") + "\n"
    }

    private static let conventions: [String] = [
        """
        `-` is standard input or output. Standard output carries only the result. Messages go to standard error as
        `file:line:column: warning: text`, and name the node or edge.
        """,
        """
        FlowPress replaces or removes only a file that it wrote, or that `-o` names. It refuses any other by name, with
        exit code 2. A folder after `-o` names none of the files in it. An input that is saved while it is rewritten is
        done again.
        """,
        """
        Files are replaced in one step, and left alone if their bytes would not change. A file keeps its owner, its mode and
        the symbolic links to it, and a read-only one is refused. Neither a failure nor Control-C leaves a partial file.
        Only another user's file is written in place, after a trial beside it.
        """,
        """
        Options and operands may come in any order, and `--` ends the options. A value follows its option after a
        space or `=`. `--no-NAME` turns a flag off.
        """,
    ]

    private static let projectFile: String = """
        The nearest `\(ProjectFile.name)` in or above the first input's folder, or else the current folder, holds
        default options under their long names. The command line overrides them, and paths start from the file's folder.
        """
}
