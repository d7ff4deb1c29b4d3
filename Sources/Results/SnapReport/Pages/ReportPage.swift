import SnapAnalysis
import SnapFiles
import SnapModel
import SnapStore

/// The page that `verify` and `merge` leave among their results.
package struct ReportPage: Encodable {
  /// A snapshot that has something to show.
  private struct Snapshot: Encodable {
    var name: SnapshotName
    var variant: VariantLabel
    var status: String
    var message: String?
    var source: String?
    var size: Size?
    var scale: Double?
    var regions: [PixelRegion]?
    var images: [SnapshotResult.Image]?
    var sentences: [Explanation.Sentence]
    /// Places in `causes`.
    var causes: [Int]
    var patch: [String]?
    var findings: [Finding]?
    var diagnostics: [String]?
    var canAccept: Bool
  }

  private struct Entry: Encodable {
    var id: String
    var title: String
    var details: [String]
    var source: String?
    /// Places in `snapshots`.
    var members: [Int]
  }

  /// What the page needs to make a command that accepts some of its snapshots.
  package struct Accepting: Encodable {
    /// The words for results that are where the run left them, already quoted.
    var command: String
    /// The same without the flag that names the results, for `--from` to follow.
    var commandElsewhere: String
    /// Where the run left them, from the project root.
    var folder: String
    /// If so, whoever opens the page has probably downloaded it.
    var isFromCI: Bool
    /// If not, the folder also holds open failures of other runs, which the page does not show.
    var isOnlyRun: Bool

    package init(command: String, commandElsewhere: String, folder: String, isFromCI: Bool, isOnlyRun: Bool) {
      (self.command, self.commandElsewhere) = (command, commandElsewhere)
      (self.folder, self.isFromCI, self.isOnlyRun) = (folder, isFromCI, isOnlyRun)
    }
  }

  /// Passing snapshots are only names, so that thousands cost next to nothing.
  private struct Passes: Encodable {
    var variant: VariantLabel
    var names: [String]
  }

  package static let file: String = "report.html"

  /// Holds the references of passing snapshots whose other system failed, so that a moved page can show both.
  private static let companionFolder: String = "other-systems"
  /// A page of thousands of snapshots stays quick to open.
  private static let mostSentences: Int = 40

  private let snapshots: [Snapshot]
  private let causes: [Entry]
  private let companions: [SnapshotName]
  private let accepting: Accepting
  private let passes: [Passes]
  /// `suite/case` by name, where the name does not show it.
  private let cases: [String: String]
  /// The names of the snapshots that are not pictures.
  private let texts: [String]
  private let errors: [String]
  private let orphans: [String]
  private let drift: [String]
  private let shard: String?
  /// The way from the page to the references.
  private let references: String

  package init(_ run: RunResults, references: String, accepting: Accepting) {
    var notable: [SnapshotResult] = []
    var passed: [(variant: VariantLabel, name: String)] = []
    for result in run.results {
      if result.isFailure || result.findings != nil || result.refusedCodes != nil || result.tolerated == true {
        notable.append(result)
      } else {
        passed.append((result.variant, result.name.description))
      }
    }
    let groups = CauseList(run.results).groups
    let places = Dictionary(notable.enumerated().map { ($1.name, $0) }) { first, _ in first }
    causes = groups.map { group in
      Entry(
        id: group.id, title: group.title, details: group.shortDetails(atMost: 8), source: group.location?.description,
        members: group.snapshots.compactMap { places[$0.name] })
    }
    var snapshots = notable.map(Self.snapshot)
    for (index, entry) in causes.enumerated() {
      for member in entry.members { snapshots[member].causes.append(index) }
    }
    self.snapshots = snapshots
    companions = Self.companions(among: run.results)
    self.accepting = accepting
    passes = passed.grouped(by: \.variant).map { Passes(variant: $0[0].variant, names: $0.map(\.name)) }
    let titles = run.results.filter(\.name.isMirrored).map {
      ($0.name.description, "\(FilePath.name(of: $0.suite))/\($0.caseName)")
    }
    cases = Dictionary(titles) { first, _ in first }
    texts = run.results.filter { !$0.name.isPicture }.map(\.name.description)
    errors = run.record.errors.map(\.description)
    orphans = run.orphans.map(\.file)
    drift = run.record.drift
    shard = run.record.shard?.description
    self.references = references
  }

  package func write(in output: Folder, references: Folder) throws(InputError) {
    try Self.removeCompanions(from: output)
    for name in companions {
      // The page says so if a picture is not there.
      guard let bytes = try? references.read(name.file) else { continue }
      try output.write(bytes, to: "\(Self.companionFolder)/\(name).companion.png")
    }
    try output.write(bytes, to: Self.file)
  }

  package static func remove(from output: Folder) throws(InputError) {
    try removeCompanions(from: output)
    try output.remove(file)
  }

  private static func removeCompanions(from output: Folder) throws(InputError) {
    for file in output.files(under: companionFolder) where file.hasSuffix(".companion.png") { try output.remove(file) }
  }

  private static func companions(among results: [SnapshotResult]) -> [SnapshotName] {
    guard results.contains(where: { $0.variant[.system] != Axis.system.defaultValue }) else { return [] }
    let screens = results.filter(\.name.isPicture).grouped { result in
      var variant = result.variant
      variant[.system] = Axis.system.defaultValue
      return [result.suite, result.caseName, variant.stem]
    }
    return screens.filter { $0.contains { $0.images != nil } }.joined()
      .filter { $0.images == nil && $0.status == .passed }.map(\.name)
  }

  private static func snapshot(_ result: SnapshotResult) -> Snapshot {
    Snapshot(
      name: result.name, variant: result.variant, status: status(of: result), message: result.message,
      source: result.location?.description, size: result.size, scale: result.scale, regions: result.regions,
      images: result.images, sentences: Array(result.explanation.sentences.prefix(mostSentences)), causes: [],
      patch: result.patch, findings: result.findings,
      diagnostics: result.diagnostics?.map { "\($0.message) [\($0.code.rawValue)]" }, canAccept: result.proposal != nil)
  }

  private var bytes: [UInt8] {
    Page(
      title: "Snapshot report", body: PackageResources.report_html, style: PackageResources.report_css,
      scripts: [PackageResources.viewer_js, PackageResources.details_js, PackageResources.report_js]
    ).bytes(showing: self)
  }

  private static func status(of result: SnapshotResult) -> String {
    if result.isFailure { return result.status.rawValue }
    return result.refusedCodes != nil ? "unsupported" : result.findings != nil ? "lint" : "tolerated"
  }
}
