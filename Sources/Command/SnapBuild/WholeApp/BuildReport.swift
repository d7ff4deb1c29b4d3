import SnapAdapterJob
import SnapFiles
import SnapModel
import SnapRunner

/// What the last build of an app's project had to leave out.
package struct BuildReport: Codable {
  private struct Module: Codable {
    let name: String
    let bodyCount: Int
    let declarationCount: Int
    let repairs: [Repair]
    let placeholders: [String]

    var isChanged: Bool { !repairs.isEmpty || !placeholders.isEmpty }

    var trappedCount: Int {
      Set(repairs.filter { [.trap, .initialValue].contains($0.kind) }.map { [$0.location?.file, $0.fullName] }).count
    }

    var droppedCount: Int { repairs.filter { $0.kind == .declaration }.reduce(0) { $0 + max($1.members.count, 1) } }
  }

  private static let file: String = "build-report.json"
  private static let namesInSummary: Int = 5

  private let modules: [Module]
  private let absentModules: [String]

  init(_ adapted: AdapterJob.Result, states: [String: ModuleRepairs], naming: (SourceLocation?) -> SourceLocation?) {
    absentModules = adapted.absentImports.keys.sorted()
    modules = adapted.builtModules.map { module in
      // Generated code has no place in the app, and fails only where the app's own has.
      let repairs = (states[module.name]?.repairs ?? []).filter { $0.location != nil }.map { repair in
        var repair = repair
        repair.location = naming(repair.location)
        return repair
      }
      return Module(
        name: module.name, bodyCount: module.bodyCount, declarationCount: module.declarationCount, repairs: repairs,
        placeholders: states[module.name]?.placeholders.map(\.name) ?? [])
    }
  }

  /// Nil before the first build.
  package init?(in project: Project) {
    guard let bytes = try? project.workFolder.read(Self.file), let stored: BuildReport = StoredJSON.decode(bytes) else {
      return nil
    }
    self = stored
  }

  func save(in work: Folder) throws(InputError) { try work.update(StoredJSON.encode(self), at: Self.file) }

  private var repairs: [Repair] { modules.flatMap(\.repairs) }

  /// A test that is dropped would otherwise pass for one that has run.
  var lostTests: [InputError] {
    repairs.filter(\.losesTests).map {
      let subject = $0.kind == .conformance ? $0.owner ?? "" : $0.fullName
      return InputError("\(subject) does not build here, so its tests cannot run: \($0.error)", at: $0.location)
    }
  }

  /// For each type that is not whole, by its own name, a warning for the snapshots that show one.
  var losses: [String: Diagnostic] {
    let lost = repairs.filter { $0.kind != .trap && $0.owner != nil }
    return Dictionary(grouping: lost) { String($0.owner?.split(separator: ".").last ?? "") }.compactMapValues { all in
      guard let first = all.first(where: { $0.kind != .declaration }) ?? all.first else { return nil }
      let more = all.count > 1 ? " and \(all.count - 1) more" : ""
      let message = "\(first.owner ?? "") is drawn without \(first.loss)\(more): \(first.error)"
      return Diagnostic(.unbuiltCode, message, at: first.location)
    }
  }

  /// A few lines for the end of a run. `blockers` has the missing name that stopped each test.
  func summary(blockers: [String: String]) -> [String] {
    guard modules.contains(where: \.isChanged) else { return [] }
    let names = Self.ranked(blockers.values.filter { !$0.isEmpty }).prefix(Self.namesInSummary)
    let blocking = names.map { "\($0.name) (\(Wording.count($0.count, "test")))" }.joined(separator: ", ")
    return [Self.share(of: modules) + " `tempura-snap doctor` lists them."]
      + (names.isEmpty ? [] : ["Missing names that block most tests: \(blocking)."])
  }

  package var share: String { Self.share(of: modules) }

  /// Every missing name and every change.
  package var details: [String] {
    var lines = absentModules.isEmpty ? [] : ["absent modules: " + absentModules.joined(separator: ", ")]
    let names = Self.ranked(repairs.compactMap(\.missing))
    if !names.isEmpty {
      lines += ["missing names:"] + names.map { "  \($0.name): \(Wording.count($0.count, "place"))" }
    }
    for module in modules where module.isChanged {
      lines.append("\(module.name): \(Self.share(of: [module]))")
      if !module.placeholders.isEmpty { lines.append("  placeholders: " + module.placeholders.joined(separator: ", ")) }
      lines += module.repairs.map { repair in
        let change =
          repair.kind == .trap ? "trap in \(repair.fullName)" : "\(repair.owner ?? module.name) lost \(repair.loss)"
        return "  \(repair.location?.description ?? ""): \(change): \(repair.error)"
      }
    }
    return lines
  }

  private static func share(of modules: [Module]) -> String {
    func sum(_ count: KeyPath<Module, Int>) -> Int { modules.reduce(0) { $0 + $1[keyPath: count] } }
    let (bodies, trapped) = (sum(\.bodyCount), sum(\.trappedCount))
    let percent = max(bodies - trapped, 0) * 100 / max(bodies, 1)
    return "Built \(percent)% of \(bodies) bodies; \(trapped) have a trap, and "
      + "\(sum(\.droppedCount)) of \(sum(\.declarationCount)) declarations were dropped."
  }

  private static func ranked(_ names: some Sequence<String>) -> [(name: String, count: Int)] {
    Dictionary(names.map { ($0, 1) }, uniquingKeysWith: +).sorted { ($1.value, $0.key) < ($0.value, $1.key) }
      .map { ($0.key, $0.value) }
  }
}

extension Repair {
  fileprivate var loss: String {
    switch kind {
    case .trap, .declaration: name.isEmpty ? (members.isEmpty ? "a declaration" : "an extension") : name
    case .initialValue: "the first value of \(name)"
    case .override: "its override of \(name)"
    case .conformance: "its conformance to \(name)"
    case .attribute: "an attribute of \(name)"
    case .requirement: "calls to \(name)"
    }
  }
}
