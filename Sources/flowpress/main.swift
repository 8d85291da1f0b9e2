import FileAccess

Interruptions.tidyUpFirst()
// `CommandLine.arguments` would mend the names of files that are not UTF-8, and so name other files.
let commandLine: [String] = (0..<Int(CommandLine.argc)).compactMap {
    CommandLine.unsafeArgv[$0].map { String(systemName: $0) }
}
CommandLineTool.run(CommandLineTool.arguments(of: commandLine)).exit()
