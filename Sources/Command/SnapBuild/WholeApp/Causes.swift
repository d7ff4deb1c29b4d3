import SnapAdapterJob

/// Traces an error about a declaration that was dropped back to the name whose absence started it.
struct Causes {
  private var dropped: [String: Repair] = [:]
  let placeholders: Set<String>

  init(states: [ModuleRepairs]) {
    placeholders = Set(states.flatMap(\.placeholders).map(\.name))
    for repair in states.flatMap(\.repairs) where repair.kind == .declaration {
      for name in [repair.name] + repair.members { dropped[String(name.prefix { $0 != "(" })] = repair }
    }
  }

  func explaining(_ error: CompilerError) -> CompilerError {
    var error = error
    let quoted = error.message.matches(of: /'([\w.]+)[^']*'/).map { String($0.1) }
    if let name = error.missing?.split(separator: ".").last, let cause = dropped[String(name)] {
      // Each step would otherwise repeat all those before it.
      let first = cause.error.split(separator: ", which was dropped: ").last ?? ""
      error.message += ", which was dropped: \(first)"
      error.missing = cause.missing
    } else if let type = quoted.first(where: placeholders.contains) {
      error.message += "; \(type) is not available here"
      error.missing = type
    }
    return error
  }
}
