import FlowPipeline

/// A shell that a completion script can be written for.
enum Shell: String, CaseIterable {
    case bash, zsh, fish

    func completions(for commands: [Command]) -> String {
        switch self {
        case .bash: Self.bash(commands)
        case .zsh: Self.zsh(commands)
        case .fish: Self.fish(commands)
        }
    }

    private static func bash(_ commands: [Command]) -> String {
        let values = commands.flatMap { command in
            command.allOptions.filter { !$0.isFlag }.map { option in
                let patterns = option.spellings.map { "\(command.name):\($0)" }.joined(separator: "|")
                let files = option.takesPath ? "" : "; compopt +o default 2>/dev/null"
                return "        \(patterns)) words=\(quoted(option.words.joined(separator: " ")))\(files) ;;\n"
            }
        }
        let names = commands.map { command in
            let words = (command.allOptions.flatMap(\.spellings) + ["--help"]).joined(separator: " ")
            return "        \(command.name):*) [[ $current == -* ]] && words=\(quoted(words)) ;;\n"
        }
        return """
            _flowpress() {
                local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} words=
                if ((COMP_CWORD == 1)); then
                    words='\(commands.map(\.name).joined(separator: " ")) --help --version'
                else
                    case ${COMP_WORDS[1]}:$previous in
            \(values.joined())\(names.joined())        esac
                fi
                COMPREPLY=($(compgen -W "$words" -- "$current"))
            }
            complete -o default -F _flowpress flowpress

            """
    }

    private static func zsh(_ commands: [Command]) -> String {
        let cases = commands.map { command in
            let specifications = command.allOptions.flatMap { option in
                let action = option.takesPath ? "_files" : "(\(option.words.joined(separator: " ")))"
                let help = option.help.filter { $0 != "[" && $0 != "]" }
                return option.spellings.map { quoted("\($0)[\(help)]" + (option.isFlag ? "" : ":value:\(action)")) }
            }
            let arguments = (specifications + ["'--help[Show help]'", "'*:file:_files'"]).joined(
                separator: " \\\n        ")
            return "    \(command.name)) _arguments \\\n        \(arguments) ;;\n"
        }
        return """
            #compdef flowpress

            if ((CURRENT == 2)); then
                local -a subcommands=(
            \(commands.map { "        " + quoted("\($0.name):\($0.summary)") + "\n" }.joined())    )
                _describe command subcommands
                return
            fi
            shift words
            ((CURRENT--))
            case $words[1] in
            \(cases.joined())esac

            """
    }

    private static func fish(_ commands: [Command]) -> String {
        commands.map { command in
            let options = command.allOptions.map { option in
                let words = option.words.isEmpty ? "" : " -a " + quoted(option.words.joined(separator: " "))
                return "complete -c flowpress -n '__fish_seen_subcommand_from \(command.name)' -l \(option.name)"
                    + (option.shortName.map { " -s \($0)" } ?? "")
                    + (option.isFlag ? "" : option.takesPath ? " -r" : " -x")
                    + "\(words) -d \(quoted(option.help))\n"
            }
            return
                "complete -c flowpress -f -n __fish_use_subcommand -a \(command.name) -d \(quoted(command.summary))\n"
                + options.joined()
        }.joined()
    }

    /// Single quotes, which all three shells read alike.
    private static func quoted(_ text: String) -> String {
        "'" + text.map { $0 == "'" ? #"'\''"# : String($0) }.joined() + "'"
    }
}

extension Option {
    fileprivate var spellings: [String] { ["--" + name] + (shortName.map { ["-\($0)"] } ?? []) }
    fileprivate var takesPath: Bool { if case .path = value { true } else { false } }
}
