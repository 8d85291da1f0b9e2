import FileAccess
import FlowModel
import FlowPipeline

/// A command's arguments, split into options and operands, which may come in any order.
struct Arguments {
    private(set) var values: [OptionValue] = []
    private(set) var operands: [String] = []
    private(set) var wantsHelp: Bool = false

    init(parsing arguments: ArraySlice<String>, for command: Command) throws {
        let options = command.allOptions
        var rest = command.parsesOwnArguments ? ["--"] + arguments : arguments
        while let argument = rest.popFirst() {
            if argument == "--" {
                operands += rest
                break
            } else if argument == "--help" || argument == "-h" {
                wantsHelp = true
                return
            } else if argument.hasPrefix("-"), argument != Files.standardStream {
                let (option, attached) = try Self.option(in: argument, among: options)
                guard let text = attached ?? (option.isFlag ? "true" : rest.popFirst()), !text.isEmpty,
                    attached != nil || !text.hasPrefix("--")
                else { throw FlowError(.usage, "--\(option.name) needs a value: \(option.valueSyntax)") }
                values.append(OptionValue(option, text: text))
            } else {
                operands.append(argument)
            }
        }
        guard command.operandCount.contains(operands.count) else {
            let fault = operands.count < command.operandCount.lowerBound ? "too few" : "too many"
            throw FlowError(.usage, "\(fault) arguments for: \(command.usage)")
        }
    }

    /// Reads `--name`, `--name=value`, `--no-name`, `-n` and `-nvalue`.
    private static func option(in argument: String, among options: [Option]) throws -> (Option, attached: String?) {
        guard argument.hasPrefix("--") else {
            let name = argument.dropFirst()
            let tail = argument.dropFirst(2)
            if let long = options.first(where: { $0.name == name }) {
                throw FlowError(.usage, "unknown option \(argument.quoted); did you mean --\(long.name)?")
            }
            guard let option = options.first(where: { $0.shortName == name.first }), tail.isEmpty || !option.isFlag
            else {
                throw FlowError(.usage, "unknown option \(argument.quoted)")
            }
            return (option, tail.isEmpty ? nil : String(tail.dropFirst(tail.hasPrefix("=") ? 1 : 0)))
        }
        let name = String(argument.dropFirst(2).prefix { $0 != "=" })
        let attached = argument.firstIndex(of: "=").map { String(argument[$0...].dropFirst()) }
        if attached == nil, name.hasPrefix("no-"),
            let flag = options.first(where: { $0.isFlag && $0.name == name.dropFirst(3) })
        {
            return (flag, "false")
        }
        return (try options.option(named: name), attached)
    }
}
