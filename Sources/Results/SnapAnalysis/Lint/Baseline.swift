import SnapStore

/// The findings that a team has put off, and what one run finds of them.
///
/// An entry goes by its view and not by its wording, so that it outlasts a move or a new size.
package struct Baseline: Sendable {
  /// One finding in one variant of one case.
  package struct Entry: Hashable, Sendable {
    package var suite: String
    package var caseName: String
    package var variant: String
    package var rule: String
    /// Its id, or its type and text where the id is only a position.
    package var view: String
    /// For the reader, except that it tells one missing translation from another.
    package var message: String

    package init(suite: String, caseName: String, variant: String, rule: String, view: String, message: String) {
      (self.suite, self.caseName, self.variant) = (suite, caseName, variant)
      (self.rule, self.view, self.message) = (rule, view, message)
    }

    package var caseTitle: String { "\(suite)/\(caseName)" }

    fileprivate var snapshot: [String] { [suite, caseName, variant] }
    fileprivate var key: [String] {
      [suite, variant, rule, view, rule == LintRule.missingTranslation.rawValue ? message : ""]
    }
  }

  /// By key. Each entry excuses one finding.
  private var unmatched: [[String]: [Entry]]
  /// Every finding of the run, new or not.
  private var found: [Entry] = []
  private var linted: Set<[String]> = []
  /// The cases that files define today, as `SUITE/CASE`.
  package var plannedCases: Set<String> = []

  package init(_ entries: [Entry]) {
    unmatched = Dictionary(grouping: entries, by: \.key)
  }

  /// Takes from the result the findings that are known, and returns their entries.
  package mutating func excuse(_ result: inout SnapshotResult) -> [Entry] {
    guard result.status != .error else { return [] }
    linted.insert([result.suite, result.caseName, result.variant.stem])
    var (known, new): ([Entry], [Finding]) = ([], [])
    for finding in result.findings ?? [] {
      let entry = Entry(
        suite: result.suite, caseName: result.caseName, variant: result.variant.stem, rule: finding.rule,
        view: Self.view(of: finding), message: finding.message)
      found.append(entry)
      if let match = take(entry) { known.append(match) } else { new.append(finding) }
    }
    result.findings = new.isEmpty ? nil : new
    return known
  }

  /// The entries that the run did not find. Only a complete run can tell that a snapshot has gone.
  package func mended(afterCompleteRun isComplete: Bool) -> [Entry] {
    unmatched.values.joined().filter { isComplete || linted.contains($0.snapshot) }.sorted()
  }

  /// What the run found, and the entries of the snapshots that it did not look at.
  package func renewed(afterCompleteRun isComplete: Bool) -> [Entry] {
    (found + unmatched.values.joined().filter { !isComplete && !linted.contains($0.snapshot) }).sorted()
  }

  private mutating func take(_ entry: Entry) -> Entry? {
    let candidates = unmatched[entry.key] ?? []
    // An object id is unique in its file, so the view is the same one though its scene has a new name.
    let mayBeRenamed = entry.view.split(separator: "-").map(\.count) == [3, 2, 3]
    let index =
      candidates.firstIndex { $0.caseName == entry.caseName && $0.message == entry.message }
      ?? candidates.firstIndex { $0.caseName == entry.caseName }
      ?? candidates.firstIndex { mayBeRenamed && !plannedCases.contains($0.caseTitle) }
    return index.flatMap { unmatched[entry.key]?.remove(at: $0) }
  }

  /// Adding a view shifts the positions of its siblings, and the `#2` of a repeated id.
  private static func view(of finding: Finding) -> String {
    let id = finding.id.replacing(/#\d+$/, with: "")
    guard let position = id.firstMatch(of: /\/([^\/]*)\[\d+\]$/) else { return id }
    let text = finding.message.prefixMatch(of: /\S+ ".*?"(?=: )/)
    return String(text?.output ?? position.1)
  }
}

extension Baseline.Entry: Comparable {
  package static func < (left: Self, right: Self) -> Bool {
    [left.suite, left.caseName, left.rule, left.view, left.variant, left.message].lexicographicallyPrecedes(
      [right.suite, right.caseName, right.rule, right.view, right.variant, right.message])
  }
}

extension [Baseline.Entry] {
  /// One group for each finding, with an entry for each variant that has it.
  package var byFinding: [[Baseline.Entry]] {
    var counts: [[String]: Int] = [:]
    return grouped { entry in
      // Two views of one snapshot may go by the same words.
      counts[entry.key + [entry.caseName], default: 0] += 1
      let ordinal = counts[entry.key + [entry.caseName], default: 0]
      return [entry.suite, entry.caseName, "\(ordinal)"] + entry.key.dropFirst(2)
    }
  }
}
