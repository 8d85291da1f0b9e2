import FlowGraphviz

extension Command {
    static let dot: Command = Command(
        name: "dot", operands: "[ARGUMENTS]", operandCount: 0...Int.max,
        summary: "Stand in for Graphviz, with its arguments and output formats",
        discussion: """
            The program does the same when it is called as `dot`, `neato`, `fdp`, `sfdp`, `twopi` or `circo`, so a tool that runs Graphviz
            needs only another path. `flowpress dot -?` lists the arguments. The exit codes are Graphviz's, and no project
            file is read.
            """,
        options: [], groups: [], examples: ["flowpress dot -Tpng graph.dot -o graph.png -Tcmapx -o graph.map"],
        parsesOwnArguments: true
    ) { invocation in
        ExitCode(rawValue: GraphvizCommand.run(invocation.operands)) ?? .checkFailed
    }
}
