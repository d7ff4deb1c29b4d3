import SnapModel
import SnapStore

/// One finding in one case, with the variants where it holds.
package struct FindingGroup: Sendable {
  /// As the first of the snapshots has it.
  package let finding: Finding
  package let snapshots: [SnapshotResult]
  /// Such as `4 of 24 variants: iphone-se-3, de or fr`.
  package let variants: String

  package var location: SourceLocation? { finding.location ?? snapshots[0].location }
  package var caseTitle: String { "\(snapshots[0].suite)/\(snapshots[0].caseName)" }

  package static func all(in results: [SnapshotResult]) -> [FindingGroup] {
    guard results.contains(where: { $0.findings != nil }) else { return [] }
    return results.grouped { [$0.suite, $0.caseName] }.flatMap { results in
      let occurrences = results.flatMap { result in (result.findings ?? []).map { (finding: $0, result: result) } }
      return occurrences.grouped { key(of: $0.finding) }.map { group in
        let snapshots = group.grouped(by: \.result.name).map { $0[0].result }
        return FindingGroup(
          finding: group[0].finding, snapshots: snapshots,
          variants: describe(snapshots.map(\.variant), among: results.map(\.variant)))
      }
    }
  }

  /// One view can lack several translations, or break several constraints.
  private static func key(of finding: Finding) -> [String] {
    let repeats = [LintRule.missingTranslation, .conflictingConstraints].contains { $0.rawValue == finding.rule }
    return [finding.rule, finding.id, repeats ? finding.message : ""]
  }

  private static func describe(_ some: [VariantLabel], among all: [VariantLabel]) -> String {
    if some.count == all.count { return all.count == 1 ? all[0].stem : "all \(all.count) variants" }
    // An app that supports both has to tell a fault of its own from one that a system's look brings.
    let alike = all.filter { $0[.system] == some[0][.system] }
    if alike.count < all.count, some.allSatisfy(alike.contains) {
      let count = "\(some.count) of \(all.count) variants: only on \(some[0][.system])"
      return some.count == alike.count ? count : count + ", " + narrowing(some, among: alike)
    }
    return "\(some.count) of \(all.count) variants: " + narrowing(some, among: all)
  }

  /// By the axes that narrow them down if that is exact, else one by one.
  private static func narrowing(_ some: [VariantLabel], among all: [VariantLabel]) -> String {
    var matching = all
    var parts: [String] = []
    for axis in Axis.all {
      let values = some.map { $0[axis] }.grouped { $0 }.map { $0[0] }
      let narrowed = matching.filter { values.contains($0[axis]) }
      if narrowed.count < matching.count { parts.append(values.joined(separator: " or ")) }
      matching = narrowed
    }
    let mostListed = 4
    if matching.count != some.count {
      parts = some.prefix(mostListed).map(\.stem) + (some.count > mostListed ? ["…"] : [])
    }
    return parts.joined(separator: ", ")
  }
}
