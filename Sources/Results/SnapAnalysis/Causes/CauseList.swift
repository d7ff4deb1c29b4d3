import SnapModel
import SnapStore

/// A run's failures by cause, across files, cases and variants.
package struct CauseList: Sendable {
  /// One cause of one snapshot.
  private struct Occurrence {
    var cause: Cause
    /// Its index among the failures.
    var snapshot: Int
    /// Occurrences that share one are one edit.
    var keys: [String]
  }

  /// Errors, then changes with the widest first, then missing references.
  package let groups: [CauseGroup]
  private let positions: [SnapshotName: [Int]]

  /// More edits than this to the same cases are a redesign, and more suites with no references are a new matrix.
  private static let mostApart: Int = 4

  package init(_ results: [SnapshotResult]) {
    let failures = results.filter(\.isFailure).sorted { $0.name < $1.name }
    let isWidelyMissing = Set(failures.filter { $0.status == .missing }.map(\.suite)).count > Self.mostApart
    let occurrences = failures.enumerated().flatMap { index, result in
      (result.causes ?? [Self.cause(of: result, isWidelyMissing: isWidelyMissing)]).map {
        Occurrence(cause: $0, snapshot: index, keys: Self.keys(of: $0, in: result))
      }
    }
    let edits = Self.joiningRedesigns(Self.linked(occurrences), among: failures)
    var counts = Array(repeating: 0, count: failures.count)
    for edit in edits {
      for snapshot in Set(edit.map(\.snapshot)) { counts[snapshot] += 1 }
    }
    groups = edits.map { Self.group(of: $0, among: failures, causeCounts: counts) }.sorted {
      Self.rank($0) < Self.rank($1)
    }
    var positions: [SnapshotName: [Int]] = [:]
    for (position, group) in groups.enumerated() {
      for result in group.snapshots { positions[result.name, default: []].append(position) }
    }
    self.positions = positions
  }

  package func groups(of name: SnapshotName) -> [CauseGroup] {
    (positions[name] ?? []).map { groups[$0] }
  }

  private static func rank(_ group: CauseGroup) -> (Int, Int, String, String) {
    let status = group.status == .error ? 0 : group.status == .changed ? 1 : 2
    return (status, -group.snapshots.count, group.snapshots[0].name.description, group.id)
  }

  // MARK: Telling edits apart

  /// For a failure that has no trees to compare, or that an earlier release wrote.
  private static func cause(of result: SnapshotResult, isWidelyMissing: Bool) -> Cause {
    let title = "\(result.suite)/\(result.caseName)"
    switch result.status {
    case .error:
      let message = result.message ?? "error"
      return Cause(.error, String(message.prefix { !$0.isNewline }), general: message)
    case .missing:
      let text = "there is no reference" + (isWidelyMissing ? "" : " for `\(result.suite)`")
      return Cause(.missing, text, general: text)
    default:
      guard let patch = result.patch else {
        return Cause(.pixels, result.changes?.first?.message ?? "`\(title)` changed", place: "")
      }
      let lines = patch.filter { $0.hasPrefix("+") || $0.hasPrefix("-") }
      var cause = Cause(.text, "the text of `\(title)` changed", place: "")
      cause.aliases = lines.isEmpty ? [] : [lines.joined(separator: "\n")]
      return cause
    }
  }

  private static func keys(of cause: Cause, in result: SnapshotResult) -> [String] {
    let place = cause.place.map { [cause.kind, result.suite, result.caseName, $0].joined(separator: "\n") }
    let keys = [cause.general, place].compactMap { $0 } + cause.aliases
    return keys.isEmpty ? [cause.text] : keys
  }

  /// Two names are never one edit, but a cause with no name joins one that has a name and shares a key with it.
  private static func linked(_ occurrences: [Occurrence]) -> [[Occurrence]] {
    let unnamed = occurrences.filter { $0.cause.name == nil }
    var sets = DisjointSets(count: unnamed.count)
    var holders: [String: Int] = [:]
    for (index, occurrence) in unnamed.enumerated() {
      for key in occurrence.keys {
        if let other = holders.updateValue(index, forKey: key) { sets.join(index, other) }
      }
    }
    var edits = occurrences.filter { $0.cause.name != nil }.grouped(by: \.cause.general)
    var owners: [String: Int] = [:]
    for (index, edit) in edits.enumerated().reversed() {
      for key in edit.flatMap(\.keys) { owners[key] = index }
    }
    for members in unnamed.indices.grouped(by: { sets.representative(of: $0) }) {
      let edit = members.map { unnamed[$0] }
      if let owner = edit.flatMap(\.keys).compactMap({ owners[$0] }).min() {
        edits[owner] += edit
      } else {
        edits.append(edit)
      }
    }
    return edits
  }

  private static func joiningRedesigns(_ edits: [[Occurrence]], among failures: [SnapshotResult]) -> [[Occurrence]] {
    func cases(_ edit: [Occurrence]) -> Set<[String]> {
      Set(edit.map { [failures[$0.snapshot].suite, failures[$0.snapshot].caseName] })
    }
    let mayJoin = { (edit: [Occurrence]) in edit[0].cause.name == nil && failures[edit[0].snapshot].status == .changed }
    let joined = edits.filter(mayJoin).grouped(by: cases).flatMap { alike -> [[Occurrence]] in
      guard alike.count > mostApart else { return alike }
      let (first, others) = (failures[alike[0][0].snapshot], cases(alike[0]).count - 1)
      var heading = alike[0][0]
      let elsewhere = others > 0 ? " and \(Wording.count(others, "other case"))" : ""
      heading.cause = Cause(.several, "\(alike.count) edits to `\(first.suite)/\(first.caseName)`\(elsewhere)")
      return [[heading] + alike.joined()]
    }
    return edits.filter { !mayJoin($0) } + joined
  }

  // MARK: Wording

  private static func group(of edit: [Occurrence], among failures: [SnapshotResult], causeCounts: [Int]) -> CauseGroup {
    let (first, keys) = (edit[0].cause, Set(edit.flatMap(\.keys)))
    let title = title(of: edit)
    let members = Set(edit.map(\.snapshot)).sorted { (causeCounts[$0], $0) < (causeCounts[$1], $1) }
    let details = edit.map(\.cause.text).grouped { $0 }.map { $0[0] }.filter { $0 != title }
    return CauseGroup(
      id: first.namedID ?? "\(first.kind):\(Cause.digest(of: keys.min() ?? ""))", kind: first.kind, title: title,
      details: details, location: first.location ?? failures[members[0]].location,
      snapshots: members.map { failures[$0] }, keys: keys)
  }

  /// The view's own sentence if there is one view, else what is true of most.
  private static func title(of edit: [Occurrence]) -> String {
    let first = edit[0].cause
    if first.name != nil { return first.general ?? first.text }
    let places = Set(edit.map(\.cause.place))
    let isOneView = first.place == "" ? Set(edit.map(\.cause.text)).count == 1 : places.count == 1
    if isOneView || first.kind == CauseKind.several.rawValue { return first.text }
    let generals = edit.compactMap(\.cause.general).grouped { $0 }
    return generals.max { $0.count < $1.count }?[0] ?? first.text
  }
}

/// Union-find.
private struct DisjointSets {
  private var parents: [Int]

  init(count: Int) {
    parents = Array(0..<count)
  }

  mutating func representative(of member: Int) -> Int {
    var member = member
    while parents[member] != member {
      parents[member] = parents[parents[member]]
      member = parents[member]
    }
    return member
  }

  mutating func join(_ one: Int, _ other: Int) {
    let (one, other) = (representative(of: one), representative(of: other))
    parents[max(one, other)] = min(one, other)
  }
}
