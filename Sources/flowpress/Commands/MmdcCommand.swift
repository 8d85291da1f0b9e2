import FileAccess
import FlowModel
import FlowPipeline
import FlowRender

extension Command {
    static let mmdc: Command = Command(
        name: "mmdc", operands: "[ARGUMENTS]", operandCount: 0...Int.max,
        summary: "Stand in for Mermaid's command line, with its arguments and names of files",
        discussion: """
            The program does the same when it is called as `mmdc`. `flowpress mmdc --help` lists the arguments. Any
            failure exits with 1, and no project file is read.
            """,
        options: [], groups: [], examples: ["flowpress mmdc -i graphs/checkout.mmd -o checkout.png -t dark -s 2"],
        parsesOwnArguments: true
    ) { invocation in
        do {
            return try run(MmdcArguments(parsing: invocation.operands)) == .success ? .success : .checkFailed
        } catch {
            invocation.console.report(FlowError(wrapping: error), file: nil)
            return .checkFailed
        }
    }

    private static func run(_ arguments: MmdcArguments) throws -> ExitCode {
        if arguments["help"] != nil { return try Console.print(MmdcArguments.usage) }
        if arguments["version"] != nil {
            return try Console.print("\(MmdcArguments.matchedVersion) (FlowPress \(Product.version))\n")
        }
        let console = Console(isQuiet: arguments["quiet"] != nil)
        let input = arguments["input"] ?? Files.standardStream
        let format = try arguments.format()
        let named = arguments["output"].map { $0 == "/dev/stdout" ? Files.standardStream : $0 }
        let output = named ?? "\(input == Files.standardStream ? "out" : input).\(format.fileExtension)"
        let pipeline = try arguments.pipeline()
        console.report(arguments.warnings, file: "mmdc")
        let report: FileReport
        if MmdcArguments.pageExtensions.contains(input.lowercasedExtension) {
            guard output != Files.standardStream else {
                throw FlowError(.usage, "the pictures of a Markdown file cannot go to standard output")
            }
            report = NumberedPictures(output: output, folder: arguments["artefacts"])
                .draw(input, as: format, with: pipeline)
        } else {
            report = pipeline.drawForPage(
                input, to: output, isOutputNamed: named != nil, as: format, shrinkingTo: try arguments.number("width"))
        }
        // Mermaid would have drawn what is left, so a script must not take the run for whole.
        return max(console.report([report], isChecking: false), report.leftDiagrams > 0 ? .checkFailed : .success)
    }
}
