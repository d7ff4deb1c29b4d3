import SnapModel
import SnapStore

/// A run's diagnostics, each once, however many snapshots gave it.
struct DiagnosticSummary {
  /// Up to this many are listed in full. Past it, each code shows a few examples.
  private static let mostListed: Int = 20
  private static let examples: Int = 3

  let diagnostics: [Diagnostic]
  private let refused: Set<Diagnostic.Code>

  init(_ results: [SnapshotResult]) {
    var seen: Set<Diagnostic> = []
    diagnostics = results.flatMap { $0.diagnostics ?? [] }.filter { seen.insert($0).inserted }
    refused = Set(results.flatMap { $0.refusedCodes ?? [] })
  }

  func print(hiding allowed: Set<Diagnostic.Code>, verbose: Bool) {
    let shown = diagnostics.filter { verbose || !allowed.contains($0.code) }
    guard !verbose, shown.count > Self.mostListed else {
      for diagnostic in shown {
        print(Self.text(of: diagnostic) + " [\(diagnostic.code.rawValue)]", for: diagnostic.code)
      }
      return
    }
    for code in Diagnostic.Code.allCases {
      let group = shown.filter { $0.code == code }
      if group.isEmpty { continue }
      let files = Set(group.compactMap(\.location?.file)).count
      let spread = files > 1 ? " in \(files) files" : ""
      print("\(code.rawValue): \(Wording.count(group.count, "place"))\(spread)", for: code)
      var messages: Set<String> = []
      let examples = group.filter { messages.insert($0.message).inserted }.prefix(Self.examples)
      Console.errors.lines(examples.map { "  " + Self.text(of: $0) })
    }
    Console.errors.line(
      "Add --verbose to list all \(shown.count), or put a code under unsupported.allow to hide it.", style: .dim)
  }

  private func print(_ text: String, for code: Diagnostic.Code) {
    Console.errors.line(refused.contains(code) ? "error:" : "warning:", refused.contains(code) ? .red : .yellow, text)
  }

  private static func text(of diagnostic: Diagnostic) -> String {
    let view = diagnostic.id.flatMap { diagnostic.message.contains($0) ? nil : "\($0): " } ?? ""
    return (diagnostic.location.map { "\($0): " } ?? "") + view + diagnostic.message
  }
}
