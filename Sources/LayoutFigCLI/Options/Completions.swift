/// A shell, and the script that teaches it the commands and the options.
enum Shell: String, CaseIterable {
    case bash, zsh, fish

    var completions: String {
        switch self {
        case .bash: Self.bashScript
        case .zsh: Self.zshScript
        case .fish: Self.fishScript
        }
    }

    private static var options: [Option] { Option.all.filter { $0.scope != .comment } }
    private static var commands: String { Invocation.Command.listed.map(\.rawValue).joined(separator: " ") }
    private static var shells: String { allCases.map(\.rawValue).joined(separator: " ") }

    private static var bashScript: String {
        let values = options.filter { $0.value != nil && !$0.takesPath }.map {
            "        \($0.spellings.joined(separator: "|"))) words='\($0.choices.joined(separator: " "))' ;;"
        }
        return """
            _layoutfig() {
                local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words
                COMPREPLY=()
                # Bash makes three words of --scheme=dark.
                [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
                [[ $current == = ]] && current=
                case $previous in
            \(values.joined(separator: "\n"))
                    completions) words='\(shells)' ;;
                    *)
                        if ((COMP_CWORD == 1)); then
                            words='\(commands) --help --version'
                        elif [[ $current == -* ]]; then
                            words='\(options.map(\.name).joined(separator: " ")) --help'
                        elif [[ ${COMP_WORDS[1]} != doctor && ${COMP_WORDS[1]} != completions ]]; then
                            compopt -o default 2>/dev/null
                            return 0
                        fi ;;
                esac
                mapfile -t COMPREPLY < <(compgen -P "${current%"${current##*,}"}" -W "$words" -- "${current##*,}")
            }
            complete -F _layoutfig layoutfig

            """
    }

    private static var zshScript: String {
        let specifications = options.flatMap { option in
            let choices = option.choices.joined(separator: " ")
            let action =
                option.takesPath
                ? #"{compset -P "*="; _files}"#
                : choices.isEmpty
                    ? " " : option.takesList ? #"{compset -P "*,"; compadd - \#(choices)}"# : "(\(choices))"
            return option.spellings.map { spelling in
                "*" + spelling + (option.value != nil && spelling == option.name ? "=" : "") + "[\(option.help)]"
                    + (option.value.map { ":\($0):\(action)" } ?? "")
            }
        }
        return """
            #compdef layoutfig
            if ((CURRENT == 2)); then
                compadd -- \(commands) --help --version
            elif [[ $words[2] == completions ]]; then
                ((CURRENT == 3)) && compadd \(shells)
            elif [[ $words[2] != doctor ]]; then
                _arguments \\
            \(specifications.map { "        \(quoted($0)) \\" }.joined(separator: "\n"))
                    '--help[Show the help]' '*:input:_files'
            fi

            """
    }

    private static var fishScript: String {
        let commands = Invocation.Command.listed.map {
            "-f -n __fish_use_subcommand -a \($0.rawValue) -d \(quoted($0.usage.help))"
        }
        let options = options.map { option in
            let choices = option.choices.joined(separator: " ")
            let words = option.takesList ? #"(__fish_append , \#(choices))"# : choices
            let value = option.value == nil ? "" : option.takesPath ? " -r" : " -x -a \(quoted(words))"
            return
                "-l \(option.name.dropFirst(2))\(option.short.map { " -s \($0.dropFirst())" } ?? "")\(value) -d \(quoted(option.help))"
        }
        let rest = [
            "-f -n '__fish_seen_subcommand_from completions' -a '\(shells)'",
            "-f -n '__fish_seen_subcommand_from doctor'", "-l help", "-l version",
        ]
        return (commands + options + rest).map { "complete -c layoutfig \($0)\n" }.joined()
    }

    private static func quoted(_ text: String) -> String { "'" + text.replacing("'", with: "'\\''") + "'" }
}

extension Option {
    fileprivate var spellings: [String] { [name] + (short.map { [$0] } ?? []) }
    fileprivate var takesPath: Bool { value?.hasSuffix("PATH") == true }
    fileprivate var takesList: Bool { value == "LIST" }
}
