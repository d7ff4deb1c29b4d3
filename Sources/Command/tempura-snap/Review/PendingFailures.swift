import SnapAnalysis
import SnapDevices
import SnapModel
import SnapRunner
import SnapStore

/// The failures that `accept` or `review` was asked about.
struct PendingFailures {
  let project: Project
  let acceptance: Acceptance
  let failures: [Acceptance.Pending]
  /// The causes that were asked about, or all of them.
  let groups: [CauseGroup]
  /// Of the settled failures too, so that accepting one cause changes no other's id.
  let causes: CauseList

  init(_ invocation: Invocation) throws(InputError) {
    let project = try invocation.project()
    self.project = project
    try project.checkFolders()
    let results = ResultsFolder(project.folder(at: invocation[.from].map(Invocation.path) ?? project.output))
    guard try results.latestRecord() != nil else {
      let location = SourceLocation(file: results.folder.label)
      throw InputError("holds no results of a finished run; run `tempura-snap verify` first", at: location)
    }
    acceptance = Acceptance(results: results, projectRoot: project.root, runID: invocation[.wantedRun])
    let inputs = InputCheck(project)
    let pending = try acceptance.pending { record throws(InputError) in
      let references = try Self.references(of: record, in: project, invocation: invocation)
      return Acceptance.Standing(references: references, changedInput: inputs.firstChange(since: record))
    }
    var selection = Selection()
    selection.filters = invocation.filters
    let isByCause = invocation.has(.cause) || invocation.command == .review
    let causes = CauseList(isByCause ? try acceptance.latestResults() : [])
    self.causes = causes
    groups = try Self.groups(among: causes.groups, named: invocation.values(of: .cause))
    let members = Set(groups.flatMap { $0.snapshots.map(\.name) })
    let axes = Axis.all.map { ($0, Self.values(of: $0, in: invocation)) }.filter { !$1.isEmpty }
    failures = pending.filter { failure in
      let result = failure.result
      return selection.passesFilters(result.name) && (!isByCause || members.contains(result.name))
        && axes.allSatisfy { axis, values in values.contains(result.variant[axis].lowercased()) }
    }
    let narrowing = invocation.words { $0 == .filter || $0 == .cause || Axis.all.map(Option.init).contains($0) }
    if failures.isEmpty, !narrowing.isEmpty {
      let asked = narrowing.count == 2 ? narrowing[1] : narrowing.joined(separator: " ")
      throw InputError("no failure that is still open matches '\(asked)'")
    }
  }

  /// Notes that the user accepts these causes of a failure, and returns those of its others that they have not.
  ///
  /// A picture is accepted whole, so taking it for one cause would let the others through unseen.
  func approve(_ chosen: [CauseGroup], of failure: Acceptance.Pending, isDryRun: Bool = false) throws(InputError)
    -> [CauseGroup]
  {
    let own = causes.groups(of: failure.result.name)
    let ids = chosen.map(\.id).filter(own.map(\.id).contains)
    let approved = try acceptance.approvedCauses(of: failure) + ids
    let others = own.filter { !approved.contains(where: $0.isKnown) }
    if !others.isEmpty, !isDryRun { try acceptance.approve(causes: ids, of: failure) }
    return others
  }

  private static func groups(among all: [CauseGroup], named ids: [String]) throws(InputError) -> [CauseGroup] {
    for id in ids where !all.contains(where: { $0.isKnown(as: id) }) {
      throw .unknown("cause", id, among: all.map(\.id))
    }
    return all.filter { ids.isEmpty || ids.contains(where: $0.isKnown) }
  }

  /// In lower case. A device may be given by its name in Xcode.
  private static func values(of axis: Axis, in invocation: Invocation) -> Set<String> {
    let typed = invocation.values(of: Option(axis)).flatMap { value -> [String] in
      if axis == .locale { return [value.replacing("_", with: "-")] }
      return axis == .device ? [value, (try? Device.named(value))?.id ?? value] : [value]
    }
    return Set(typed.map { $0.lowercased() })
  }

  /// The folder that the run compared with, unless the user names another.
  ///
  /// Results from another place have no say: their paths are another machine's, and must not steer a write here.
  private static func references(of record: RunRecord, in project: Project, invocation: Invocation)
    throws(InputError) -> ReferenceStore
  {
    var project = project
    let isNamed = invocation.has(.snapshots) || Console.variable(Project.referencesVariable) != nil
    if let compared = record.references, !isNamed, !invocation.has(.from) { project.snapshots = project.path(compared) }
    try project.checkFolders()
    return ReferenceStore(project.referenceFolder)
  }
}
