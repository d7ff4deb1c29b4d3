import SnapDevices
import SnapStore

/// A flag. Parsing, help and completions all read these entries.
struct Option: Equatable, Sendable {
  enum Value: Equatable, Sendable {
    case none
    /// With what help calls it.
    case text(String)
    case path(String)
    case choice([String])
    /// Any text, with some to offer.
    case suggested(String, @Sendable () -> [String])

    static func == (left: Value, right: Value) -> Bool { left.placeholder == right.placeholder }

    var placeholder: String? {
      switch self {
      case .none: nil
      case .text(let name), .path(let name), .suggested(let name, _): name
      case .choice(let choices): choices.joined(separator: "|")
      }
    }

    var suggestions: [String] {
      switch self {
      case .none, .text, .path: []
      case .choice(let choices): choices
      case .suggested(_, let suggest): suggest()
      }
    }
  }

  let name: String
  let value: Value
  let help: String
  let repeats: Bool

  init(_ name: String, _ value: Value, repeats: Bool = false, _ help: String) {
    self.name = name
    self.value = value
    self.repeats = repeats
    self.help = help
  }

  /// A switch.
  init(_ name: String, _ help: String) {
    self.init(name, .none, help)
  }

  /// The flag that replaces an axis of every matrix.
  init(_ axis: Axis) {
    let placeholder = axis.placeholder ?? axis.field.uppercased()
    let value: Value =
      switch axis.values {
      case .devices: .suggested(placeholder) { Device.all.map(\.id) }
      case .locales: .text(placeholder)
      case .choice(let names): axis.placeholder == nil ? .choice(names) : .suggested(placeholder) { names }
      }
    self.init(axis.flag, value, repeats: true, axis.help)
  }

  static let filter: Option = Option(
    "--filter", .text("GLOB"), repeats: true, "Take only the snapshots, cases or suites whose names match")
  static let onlyTesting: Option = Option(
    "--only-testing", .text("NAME"), repeats: true, "Run only this Swift test, class or target, and no case file")
  static let shard: Option = Option("--shard", .text("I/N"), "Take only part I of N, counting from 1")
  static let runID: Option = Option("--run-id", .text("ID"), "Name the run in its results, the same for all its shards")
  static let wantedRun: Option = Option("--run-id", .text("ID"), "Refuse the results of any run but this one")
  static let jobs: Option = Option("--jobs", .text("N"), "Use N threads (default: one for each core)")
  static let snapshots: Option = Option("--snapshots", .path("DIR"), "The references (default: snapshots)")
  static let output: Option = Option("--output", .path("DIR"), "The results (default: snapshot-results)")
  static let diffOutput: Option = Option(
    "--output", .path("FILE"), "Write the diff image here; for two folders, a folder of them")
  static let format: Option = Option("--format", .choice(["text", "json"]), "How to print results (default: text)")
  static let verbose: Option = Option("--verbose", "List every warning, file and orphan")
  static let watch: Option = Option("--watch", "Stay running, and take again what a saved file affects")
  static let maxPixels: Option = Option("--max-different-pixels", .text("N"), "Pass when at most N pixels differ")
  static let maxPercent: Option = Option(
    "--max-different-percent", .text("P"), "Pass when at most P percent of the pixels differ")
  static let maxDelta: Option = Option(
    "--max-channel-delta", .text("N"), "Overlook a pixel whose channels each differ by at most N of 255")
  static let orphans: Option = Option(
    "--orphans", .choice(["warn", "fail"]), "What a reference with no case does (default: warn)")
  static let lint: Option = Option("--lint", "Apply the lint rules too")
  static let writeBaseline: Option = Option("--write-baseline", "Store today's findings, so that only new ones fail")
  static let noBaseline: Option = Option("--no-baseline", "Show the findings that the baseline has, too")
  static let ci: Option = Option("--ci", .choice(["github", "gitlab"]), "Write a job for this service too")
  static let release: Option = Option(
    "--release", .text("URL"), "Where that job gets our .deb or tarball: a URL, or a path in the repository")
  static let junit: Option = Option("--junit", .path("FILE"), "Write the results here as JUnit XML")
  static let summary: Option = Option("--summary", .path("FILE"), "Write a summary here as Markdown, grouped by cause")
  static let cause: Option = Option(
    "--cause", .text("ID"), repeats: true, "Take only the changes with this cause, as verify names it")
  static let from: Option = Option("--from", .path("DIR"), "Read the results downloaded to this folder")
  static let force: Option = Option("--force", "Accept even if files have changed since the results were made")
  static let dryRun: Option = Option("--dry-run", "Say what would change, and change nothing")
  static let diffTool: Option = Option("--diff-tool", .text("COMMAND"), "What opens the reference and the new image")
  static let minimum: Option = Option("--min", .text("P"), "Fail when under P percent of the pictures agree")
  static let help: Option = Option("--help", "Show this help")
  static let version: Option = Option("--version", "Show the versions of the tool, the renderer and the format")

  /// For commands that act on results, where an axis's flag narrows what is taken.
  static let narrowing: [Option] = [.cause] + Axis.all.map(Option.init) + [.filter]
  static let selecting: [Option] = Axis.all.map(Option.init) + [.filter, .shard]
  static let running: [Option] = selecting + [.onlyTesting, .jobs, .snapshots, .output, .format, .verbose]
  static let tolerances: [Option] = [.maxPixels, .maxPercent, .maxDelta]
}
