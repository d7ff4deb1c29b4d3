import SnapAnalysis
import SnapFiles
import SnapModel
import SnapStore

/// The documents of `--format json`. Their fields are a promise: add, but never rename or remove.
enum JSONOutput {
  /// A command's own fields, beside `version` and `diagnostics`.
  struct Document<Body: Encodable>: Encodable {
    var body: Body
    var diagnostics: [Note]

    private enum CodingKeys: CodingKey { case version, diagnostics }

    func encode(to encoder: any Encoder) throws {
      try body.encode(to: encoder)
      var container = encoder.container(keyedBy: CodingKeys.self)
      try container.encode(1, forKey: .version)
      try container.encode(diagnostics, forKey: .diagnostics)
    }
  }

  struct Note: Encodable {
    var code: String
    var message: String
    var file: String?
    var line: Int?
    var column: Int?
    var id: String?

    init(code: String, message: String, at location: SourceLocation?, id: String? = nil) {
      (self.code, self.message, self.id) = (code, message, id)
      (file, line, column) = (location?.file, location?.line, location?.column)
    }

    init(_ diagnostic: Diagnostic) {
      self.init(code: diagnostic.code.rawValue, message: diagnostic.message, at: diagnostic.location, id: diagnostic.id)
    }

    init(_ error: InputError) {
      self.init(code: "error", message: error.message, at: error.location)
    }
  }

  static func print(
    _ body: some Encodable, errors: [InputError] = [], diagnostics: [Diagnostic] = [], notices: [Notice]? = nil
  ) {
    let notes = (notices ?? []).map {
      Note(code: $0.code.rawValue, message: "\($0.caseTitle): \($0.message)", at: $0.location)
    }
    Console.output.json(Document(body: body, diagnostics: errors.map(Note.init) + diagnostics.map(Note.init) + notes))
  }

  /// For `verify`, `record`, `render`, `merge` and `list`.
  struct Run: Encodable {
    var snapshots: [Snapshot]
    var causes: [CauseEntry]?
    var orphans: [String]
    var drift: [String]?
    var run: String?
  }

  struct CauseEntry: Encodable {
    var id: String
    var kind: String
    var message: String
    var details: [String]
    var file: String?
    var line: Int?
    var snapshots: [SnapshotName]

    init(_ group: CauseGroup) {
      (id, kind, message, details) = (group.id, group.kind, group.title, group.details)
      (file, line) = (group.location?.file, group.location?.line)
      snapshots = group.snapshots.map(\.name).sorted()
    }
  }

  struct Snapshot: Encodable {
    var name: SnapshotName
    var suite: String
    var `case`: String
    var variant: VariantLabel
    var status: SnapshotResult.Status?
    var differentPixels: Int?
    var tolerated: Bool?
    var reference: String
    var actual: String?
    var diff: String?
    var regions: [PixelRegion]?
    var causes: [String]?
    var changes: [ViewChange]?
    var patch: [String]?
    var findings: [LintFinding]?
    var unsupported: [Diagnostic.Code]?
    var message: String?

    init(_ result: SnapshotResult, causes: [CauseGroup], mode: RunMode, references: Folder, results: ResultsFolder) {
      (name, suite, self.case, variant) = (result.name, result.suite, result.caseName, result.variant)
      status = mode == .list ? nil : result.status
      differentPixels = mode == .verify ? result.differentPixels ?? 0 : nil
      reference = references.label(of: name.file)
      let isRendered = mode == .render && result.status == .rendered
      actual = isRendered ? results.folder.label(of: name.file) : results.label(of: .actual, in: result)
      diff = results.label(of: .diff, in: result)
      (tolerated, regions, changes, patch) = (result.tolerated, result.regions, result.changes, result.patch)
      self.causes = causes.isEmpty ? nil : causes.map(\.id)
      findings = result.findings == nil ? nil : LintFinding.all(in: result)
      (unsupported, message) = (result.refusedCodes, result.message)
    }
  }

  struct LintFinding: Encodable {
    var snapshot: SnapshotName
    var rule: String
    var id: String
    var message: String
    var severity: String
    var file: String?
    var line: Int?

    init(_ finding: Finding, in result: SnapshotResult) {
      (snapshot, rule, id, message) = (result.name, finding.rule, finding.id, finding.message)
      severity = finding.isError ? "error" : "warning"
      let location = finding.location ?? result.location
      (file, line) = (location?.file, location?.line)
    }

    static func all(in result: SnapshotResult) -> [LintFinding] {
      (result.findings ?? []).map { LintFinding($0, in: result) }
    }
  }

  struct Layout: Encodable {
    var name: SnapshotName
    var suite: String
    var `case`: String
    var size: [Double]
    var views: [View]

    init?(_ result: SnapshotResult) {
      guard let size = result.size, let tree = result.views.flatMap(StoredView.tree) else { return nil }
      (name, suite, self.case) = (result.name, result.suite, result.caseName)
      self.size = [size.width, size.height].map(StoredView.rounded)
      views = tree.map { View(view: $0, parent: $0.parent.map { tree[$0].id }) }
    }
  }

  struct View: Encodable {
    var view: CapturedView
    var parent: String?

    private enum CodingKeys: CodingKey { case id, parent, type, frame, text, lines, truncated, hidden }

    func encode(to encoder: any Encoder) throws {
      var container = encoder.container(keyedBy: CodingKeys.self)
      try container.encode(view.id, forKey: .id)
      try container.encode(parent, forKey: .parent)
      try container.encode(view.type, forKey: .type)
      try container.encode([view.frame.x, view.frame.y, view.frame.width, view.frame.height], forKey: .frame)
      try container.encodeIfPresent(view.text?.string, forKey: .text)
      try container.encodeIfPresent(view.text?.lines, forKey: .lines)
      try container.encodeIfPresent(view.text?.isTruncated, forKey: .truncated)
      if view.flags.contains(.hidden) { try container.encode(true, forKey: .hidden) }
    }
  }
}
