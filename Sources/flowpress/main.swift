CommandLineTool.run(CommandLineTool.arguments(of: CommandLine.arguments)).exit()
