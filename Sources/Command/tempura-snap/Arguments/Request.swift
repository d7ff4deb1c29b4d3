import SnapModel

/// What a command line asks for.
enum Request {
  case nothing
  case version
  case help(Command?)
  case command(Invocation)

  init(_ arguments: [String]) throws(InputError) {
    guard let first = arguments.first else {
      self = .nothing
      return
    }
    let flags = arguments.prefix { $0 != "--" }
    if flags.contains(Option.version.name) {
      self = .version
    } else if first == "help" || flags.contains(Option.help.name) || flags.contains("-h") {
      self = .help(try arguments.first { $0 != "help" && !$0.hasPrefix("-") }.map(Self.command))
    } else {
      self = .command(try Invocation(Self.command(first), arguments: Array(arguments.dropFirst())))
    }
  }

  private static func command(_ name: String) throws(InputError) -> Command {
    if name.hasPrefix("-") { throw InputError("the command comes first, as in `tempura-snap verify \(name)`") }
    guard let command = Command(rawValue: name) else {
      throw .unknown("command", name, among: Command.allCases.map(\.rawValue))
    }
    return command
  }
}

/// A command with its flags and operands, checked against its syntax.
struct Invocation {
  let command: Command
  private(set) var operands: [String] = []
  /// In the order typed. A switch's value is empty.
  private var flags: [(option: Option, value: String)] = []

  init(_ command: Command, arguments: [String]) throws(InputError) {
    self.command = command
    let syntax = command.syntax
    var rest = arguments[...]
    while let argument = rest.popFirst() {
      if argument == "--" {
        operands += rest
        break
      } else if argument.hasPrefix("-"), argument != "-" {
        try readFlag(argument, among: syntax.options, rest: &rest)
      } else {
        operands.append(argument)
      }
    }
    guard syntax.operandCount.contains(operands.count), !operands.contains("") else {
      throw InputError("usage: \(Help.usage(of: command))")
    }
  }

  func has(_ option: Option) -> Bool { self[option] != nil }

  func values(of option: Option) -> [String] {
    flags.filter { $0.option == option }.map(\.value)
  }

  /// The last one given, so that a flag added to a script's own wins.
  subscript(option: Option) -> String? { values(of: option).last }

  /// The words that give the chosen flags again.
  func words(where isChosen: (Option) -> Bool) -> [String] {
    flags.filter { isChosen($0.option) }.flatMap { [$0.option.name] + ($0.value.isEmpty ? [] : [$0.value]) }
  }

  private mutating func readFlag(_ argument: String, among options: [Option], rest: inout ArraySlice<String>)
    throws(InputError)
  {
    let parts = argument.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
    guard let option = options.first(where: { $0.name == parts[0] }) else {
      throw .unknown("\(command.rawValue) option", parts[0], among: (options + [.help]).map(\.name))
    }
    guard let placeholder = option.value.placeholder else {
      guard parts.count == 1 else { throw InputError("\(option.name) takes no value") }
      return flags.append((option, ""))
    }
    guard var value = parts.count == 2 ? parts[1] : rest.popFirst(), !value.isEmpty,
      parts.count == 2 || !value.hasPrefix("--")
    else { throw InputError("\(option.name) needs a value: \(placeholder)") }
    if case .choice(let choices) = option.value {
      guard choices.contains(value.lowercased()) else {
        throw .unknown("value", value, among: choices, at: SourceLocation(file: option.name))
      }
      value = value.lowercased()
    }
    flags.append((option, value))
  }
}
