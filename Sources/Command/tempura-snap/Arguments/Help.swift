import SnapModel

enum Help {
  static var overview: [String] {
    ["Snapshot tests for iOS screens, with no Mac and no simulator.", "", "Usage: tempura-snap COMMAND [OPTION…]", ""]
      + ["Commands:"] + indentedTable(Command.allCases.map { [$0.rawValue, $0.syntax.summary] })
      + ["", "Options:"] + indentedTable([Option.help, .version].map(row))
      + ["", "Exit codes:"]
      + indentedTable([
        ["0", "All is well"], ["1", "A snapshot differs or has no reference, or a rule fails"],
        ["2", "Bad usage or input, or something could not be compared"],
      ])
      + ["", "Run `tempura-snap COMMAND --help` for a command's options."]
  }

  static func text(for command: Command) -> [String] {
    let syntax = command.syntax
    return [syntax.summary + ".", "", "Usage: " + usage(of: command), ""] + syntax.details
      + (syntax.details.isEmpty ? [] : [""]) + ["Options:"] + indentedTable((syntax.options + [.help]).map(row))
  }

  static func usage(of command: Command) -> String {
    let syntax = command.syntax
    return ["tempura-snap", command.rawValue, syntax.options.isEmpty ? "" : "[OPTION…]", syntax.operands]
      .filter { !$0.isEmpty }.joined(separator: " ")
  }

  private static func row(_ option: Option) -> [String] {
    [
      option.name + (option.value.placeholder.map { " " + $0 } ?? ""),
      option.help + (option.repeats ? "; repeats" : ""),
    ]
  }

  private static func indentedTable(_ rows: [[String]]) -> [String] {
    Wording.table(rows).map { "  " + $0 }
  }
}
