import SnapModel
import SnapStore

/// Completion scripts, made from the table of commands.
enum Completions {
  private static let shells: [String] = ["bash", "zsh", "fish"]

  static func print(for shell: String) throws(InputError) -> ExitStatus {
    switch shell {
    case "bash": Console.output.lines(bash)
    case "zsh": Console.output.lines(zsh)
    case "fish": Console.output.lines(fish)
    default: throw .unknown("shell", shell, among: shells)
    }
    return .success
  }

  private static var bash: [String] {
    func offer(_ words: [String]) -> String {
      "COMPREPLY=($(compgen -W \(Wording.shellWord(words.joined(separator: " "))) -- \"$word\"))"
    }
    var lines = [
      "_tempura_snap() {", "  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]}",
      "  COMPREPLY=()",
      "  if ((COMP_CWORD == 1)); then",
      "    " + offer(Command.allCases.map(\.rawValue) + [Option.help.name, Option.version.name]), "    return", "  fi",
      "  case ${COMP_WORDS[1]}:$previous:$word in", "    completions:*) \(offer(shells)) ;;",
    ]
    var valued: [Option] = []
    for option in Command.allCases.flatMap(options) where !option.value.suggestions.isEmpty && !valued.contains(option)
    {
      valued.append(option)
      lines.append("    *:\(option.name):*) \(offer(option.value.suggestions)) ;;")
    }
    lines += Command.allCases.map { "    \($0.rawValue):*:-*) \(offer(options(of: $0).map(\.name))) ;;" }
    return lines + ["  esac", "}", "complete -o default -F _tempura_snap tempura-snap"]
  }

  private static var zsh: [String] {
    var lines = ["#compdef tempura-snap", "_tempura_snap() {", "  local -a verbs=("]
    lines += Command.allCases.map { "    " + Wording.shellWord("\($0.rawValue):\($0.syntax.summary)") }
    lines += ["  )", "  if ((CURRENT == 2)); then _describe command verbs; return; fi", "  shift words; ((CURRENT--))"]
    lines.append("  case $words[1] in")
    for command in Command.allCases {
      var specifications = options(of: command).map(zshSpecification)
      if command == .completions {
        specifications.append(":shell:(\(shells.joined(separator: " ")))")
      } else if !command.syntax.operands.isEmpty {
        specifications.append("*:path:_files")
      }
      lines.append(
        "    \(command.rawValue)) _arguments \(specifications.map(Wording.shellWord).joined(separator: " ")) ;;")
    }
    return lines + [
      "  esac", "}",
      "if [[ $funcstack[1] == _tempura-snap ]]; then _tempura_snap; else compdef _tempura_snap tempura-snap; fi",
    ]
  }

  private static func zshSpecification(_ option: Option) -> String {
    let action =
      switch option.value {
      case .none: ""
      case .text: ":value: "
      case .path: ":path:_files"
      case .choice, .suggested: ":value:(\(option.value.suggestions.joined(separator: " ")))"
      }
    return "\(option.repeats ? "*" : "")\(option.name)[\(option.help)]\(action)"
  }

  private static var fish: [String] {
    let start = "complete -c tempura-snap"
    var lines = ["\(start) -n '__fish_seen_subcommand_from completions' -f -a '\(shells.joined(separator: " "))'"]
    for command in Command.allCases {
      lines.append(
        "\(start) -n __fish_use_subcommand -f -a \(command.rawValue) -d \(Wording.shellWord(command.syntax.summary))")
      for option in options(of: command) {
        let value =
          switch option.value {
          case .none: ""
          case .text: " -x"
          case .path: " -r"
          case .choice, .suggested: " -x -a '\(option.value.suggestions.joined(separator: " "))'"
          }
        lines.append(
          "\(start) -n '__fish_seen_subcommand_from \(command.rawValue)' -l \(option.name.dropFirst(2))\(value)"
            + " -d \(Wording.shellWord(option.help))")
      }
    }
    return lines
  }

  private static func options(of command: Command) -> [Option] {
    command.syntax.options + [.help]
  }
}
