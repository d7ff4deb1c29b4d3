import SnapModel

/// Turns the compiler's many errors about API that is not here into one short list.
enum MissingAPI {
  private typealias Kind = ToolMessage.Missing

  private static let longestList: Int = 25
  private static let filesNamed: Int = 3

  static func summarizing(_ errors: [InputError]) -> [InputError] {
    var users: [Kind: [String: Set<String>]] = [:]
    var affectedFiles: Set<String> = []
    var others: [InputError] = []
    for error in errors {
      guard let file = error.location?.file, let (kind, name) = ToolMessage.missing(in: error.message) else {
        others.append(error)
        continue
      }
      users[kind, default: [:]][name, default: []].insert(file)
      affectedFiles.insert(file)
    }
    guard !users.isEmpty else { return errors }
    var lines = ["the app's sources use API that is not available here"]
    for kind in Kind.allCases {
      guard let entries = users[kind]?.sorted(by: { ($1.value.count, $0.key) < ($0.value.count, $1.key) }) else {
        continue
      }
      lines.append("missing \(kind.rawValue):")
      for (name, files) in entries.prefix(longestList) {
        let more = files.count > filesNamed ? " and \(files.count - filesNamed) more" : ""
        lines.append("  \(name): \(files.sorted().prefix(filesNamed).joined(separator: ", "))\(more)")
      }
      if entries.count > longestList { lines.append("  and \(entries.count - longestList) more") }
    }
    lines.append("In tempura-snap.yaml, list a file that the screens do not need under its module's 'exclude',")
    lines.append("or declare what is missing in a Swift file of your own and list that under 'shims'.")
    // Other errors in those files mostly follow from what is missing.
    return others.filter { !affectedFiles.contains($0.location?.file ?? "") } + [
      InputError(lines.joined(separator: "\n"))
    ]
  }
}
