/// A string catalog may name a format's arguments, as in `%1$(count)lld`. Xcode drops the names when it compiles it.
enum NamedSpecifiers {
  /// A name with no position takes the next free one, and keeps it when it comes again.
  static func numbered(in format: String) -> String {
    guard format.contains("("), format.contains("%") else { return format }
    var names: [Substring] = []
    return format.replacing(/%%|%([0-9]+\$)?\((\w+)\)(?=[-+#0-9.]*[hlqLztj]*[@diuUxXfFeEgGsS])/) { match in
      guard let name = match.2 else { return String(match.0) }
      if !names.contains(name) { names.append(name) }
      let next = names.prefix { $0 != name }.count + 1
      return "%" + (match.1.map(String.init) ?? "\(next)$")
    }
  }
}
