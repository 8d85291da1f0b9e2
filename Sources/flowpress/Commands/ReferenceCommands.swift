import FlowModel
import FlowPipeline

extension Command {
    static let completions: Command = Command(
        name: "completions", operands: "SHELL", operandCount: 1...1, summary: "Print a shell's completion script",
        discussion: "The shell is bash, zsh or fish. The packages install all three scripts.", options: [], groups: [],
        examples: ["flowpress completions bash > flowpress.bash"]
    ) { invocation in
        guard let shell = Shell(rawValue: invocation.operands[0]) else {
            throw FlowError(.usage, "the shell must be bash, zsh or fish, not \(invocation.operands[0].quoted)")
        }
        return try Console.print(shell.completions(for: CommandLineTool.commands))
    }

    static let manual: Command = Command(
        name: "manual", operands: "", operandCount: 0...0, summary: "Print the man page",
        discussion: "It covers every command and option.",
        options: [Option("markdown", help: "Print Markdown instead of roff", isSetting: false)], groups: [],
        examples: ["flowpress manual > flowpress.1"]
    ) { invocation in
        let manual = Manual(commands: CommandLineTool.commands)
        return try Console.print(invocation.flag("markdown") ? manual.markdown : manual.roff)
    }
}
