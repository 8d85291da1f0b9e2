import FlowModel

/// One row of the table that drives parsing, help, the manual and completions.
///
/// The command line, the project file and a Markdown fence all spell options by this table.
package struct Option: Sendable {
    package enum Value: Sendable {
        case flag
        /// One of these words, the default first.
        case choice([String])
        /// Any text, shown in help by a placeholder. The words are offered for completion.
        case text(String, suggesting: [String] = [])
        /// A file's path, or one of the words.
        case path(String, suggesting: [String] = [])
    }

    package let name: String
    package let shortName: Character?
    package let value: Value
    package let help: String
    /// False for an option that only makes sense for one run, which a project file may therefore not hold.
    package let isSetting: Bool
    /// Nil for an option that a command reads for itself.
    let apply: (@Sendable (inout Pipeline, OptionValue) throws -> Void)?

    package init(
        _ name: String, short: Character? = nil, _ value: Value = .flag, help: String, isSetting: Bool = true,
        apply: (@Sendable (inout Pipeline, OptionValue) throws -> Void)? = nil
    ) {
        self.name = name
        shortName = short
        self.value = value
        self.help = help
        self.isSetting = isSetting
        self.apply = apply
    }

    package var isFlag: Bool { if case .flag = value { true } else { false } }

    /// The values that are known by name.
    package var words: [String] {
        switch value {
        case .flag: []
        case .choice(let words), .text(_, let words), .path(_, let words): words
        }
    }
}

extension [Option] {
    /// - Throws: `FlowError` that suggests the nearest name.
    package func option(named name: String, spelledWith prefix: String = "--") throws -> Option {
        if let option = first(where: { $0.name == name }) { return option }
        let hint = name.nearest(among: map(\.name)).map { "; did you mean \(prefix)\($0)?" } ?? ""
        throw FlowError(.usage, "unknown option \((prefix + name).quoted)\(hint)")
    }
}

extension Pipeline {
    /// Applies options in order, so that a later one wins.
    package mutating func apply(_ values: [OptionValue]) throws {
        for value in values { try value.option.apply?(&self, value) }
        try renderOptions.validate()
    }
}
