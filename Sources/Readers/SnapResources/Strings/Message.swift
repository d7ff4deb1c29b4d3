import SnapModel

/// What a key stands for in one language.
indirect enum Message: Sendable {
  /// A format, whose `%#@name@` specifiers stand for variables.
  case text(String, variables: [String: Variable] = [:])
  /// Forms by CLDR category, of which a number among the arguments chooses one.
  case plural([String: Message])
  /// Forms by `iphone`, `ipad` or `other`.
  case device([String: Message])

  struct Variable: Sendable {
    /// Which argument it takes, from 0; nil for the one at the specifier's place.
    var argument: Int?
    var message: Message
  }

  /// The message with every choice of device made.
  func resolved(for idiom: Screen.Idiom) -> Message {
    switch self {
    case .text(let format, let variables):
      let chosen = variables.mapValues { Variable(argument: $0.argument, message: $0.message.resolved(for: idiom)) }
      return .text(format, variables: chosen)
    case .plural(let forms):
      return .plural(forms.mapValues { $0.resolved(for: idiom) })
    case .device(let forms):
      let form = forms[idiom == .pad ? "ipad" : "iphone"] ?? forms["other"] ?? forms["iphone"]
      return (form ?? forms.min { $0.key < $1.key }?.value)?.resolved(for: idiom) ?? .text("")
    }
  }
}

/// A parsed strings file of any format.
struct StringTable: Sendable {
  /// The language of a file outside any `.lproj` folder, which serves every locale.
  static let anyLanguage: String = ""

  /// By language, then key.
  var messages: [String: [String: Message]]
  var sourceLanguage: String?
  /// Keys marked as not to be translated.
  var untranslatedKeys: Set<String> = []
}

extension ResourceStore {
  func table(in file: ResourceFile) throws(InputError) -> StringTable {
    try tables.value(for: file) { () throws(InputError) in
      if file.pathExtension == "xcstrings" { return try StringCatalog(json(in: file)).table }
      do throws(InputError) {
        return StringTable(messages: [file.language ?? StringTable.anyLanguage: try messages(in: file)])
      } catch {
        throw error.namingConflictMarkers(in: ((try? text(of: file)) ?? "").utf8)
      }
    }
  }

  /// A `.stringsdict` file is an XML property list, and a `.strings` file may be one.
  private func messages(in file: ResourceFile) throws(InputError) -> [String: Message] {
    let data = try bytes(of: file)
    if data.starts(with: "bplist".utf8) {
      throw InputError("a compiled property list; use the source file, or 'plutil -convert xml1'", at: file.location())
    }
    guard file.pathExtension == "strings" else { return try PluralDictionary.messages(data, in: file) }
    if let entries = try StringsFile.entries(text(of: file), in: file) { return entries.mapValues { .text($0) } }
    return try PropertyList.root(of: data, in: file).strings().mapValues { .text($0) }
  }
}
