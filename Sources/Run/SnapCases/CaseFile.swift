import SnapModel
import SnapRunner
import SnapYAML
import UIKit

/// Turns a `.snap.yaml` or `.snap.json` file into snapshot cases.
///
/// Each case is expanded and checked once, into a plan. A variant then only makes views and calls setters.
@MainActor package struct CaseFile {
  private let source: SourceFile
  private let root: YAMLMapping
  private let suite: String
  private let matrix: Matrix
  private let context: Context
  private let cases: [YAMLMapping.Entry]
  private let shared: SharedInputs

  package static func load(_ source: SourceFile) -> LoadedCases {
    var loaded = LoadedCases()
    var reported: Set<SourceLocation?> = []
    func attempt(_ work: () throws -> Void) {
      do {
        try work()
      } catch {
        let error = error as? InputError ?? InputError("\(error)", at: SourceLocation(file: source.name))
        // A slip in the view would otherwise be reported once for every case.
        if reported.insert(error.location).inserted { loaded.errors.append(error) }
      }
    }
    attempt {
      let file = try CaseFile(source)
      for entry in file.cases { attempt { loaded.cases.append(try file.snapshotCase(entry)) } }
    }
    return loaded
  }

  private init(_ source: SourceFile) throws {
    self.source = source
    root = try YAMLNode.read(at: source.url, name: source.name).mapping(keys: Schema.caseFileKeys.map(\.name))
    if let version = root["version"], try version.int() != 1 {
      throw version.error("this release reads case files of version 1 only")
    }
    _ = try root.required("view")
    suite = try root["suite"]?.string() ?? source.suite
    matrix = try root["matrix"].map { try Matrix($0) } ?? Matrix()
    context = try root["context"].map { try Context($0) } ?? Context()
    let listed = try root["cases"]?.mapping().entries ?? []
    let only = YAMLMapping.Entry(key: "default", keyLocation: root.location, value: YAMLNode(.null, at: root.location))
    cases = listed.isEmpty ? [only] : listed
    shared = SharedInputs(caseFile: root)
  }

  private func snapshotCase(_ entry: YAMLMapping.Entry) throws -> SnapshotCase {
    let own = try entry.value.mapping(keys: Schema.caseKeys.map(\.name))
    let planner = planner(for: entry.key)
    let models = try [root["model"], own["model"]].compactMap { try $0?.mapping() }
    let plan = try planner.plan(root, models: models)
    shared.plannedNodes += planner.nodeCount
    // Many cases of one large view would fill the memory, so the later ones are planned again when their turn comes.
    let kept = shared.plannedNodes <= Limit.nodes.maximum ? plan : nil
    let context = try own["context"].map { try Context($0).overriding(self.context) } ?? self.context
    return SnapshotCase(
      suite: suite, name: entry.key, location: entry.keyLocation, inputs: planner.inputs,
      matrix: try own["matrix"].map { try Matrix($0).overriding(matrix) } ?? matrix,
      context: context
    ) { _ in
      try (kept ?? self.planner(for: entry.key).plan(root, models: models)).makeSubject(in: context.container)
    }
  }

  private func planner(for caseName: String) -> Planner {
    Planner(caseName: caseName, file: InputFile(url: source.url, name: source.name), shared: shared)
  }
}
