extension Command {
    static let worker: Command = Command(
        name: "worker", operands: "", operandCount: 0...0, summary: "Run many commands in one process",
        discussion: """
            Each line of standard input is a JSON request, with `args`, any `id`, and the command's standard input as
            `input` or, for bytes that are not UTF-8, as `inputBase64`. Each gets one line back, in order, with the
            same `id`, the `exit` code, standard `output` in Base64, and the `messages`. A bad line gets exit code 2,
            and the worker goes on until its input ends.
            """,
        options: [], groups: [],
        examples: [#"echo '{"id": 1, "args": ["render", "-"], "input": "digraph { a -> b }"}' | flowpress worker"#]
    ) { _ in
        try Worker.refuse("another worker")
        try Worker.serve()
        return .success
    }
}
