CommandLineTool.run(Array(CommandLine.arguments.dropFirst())).exit()
