import SnapImage
import SnapModel
import SnapStore

/// What a rule has against one view.
struct Fault {
  var index: Int
  /// The rest of a sentence about the view.
  var message: String
  /// The other view concerned, on which the rule can be waived as well.
  var partner: Int?
  var location: SourceLocation?
}

/// Applies a project's rules to snapshots.
package struct Linter {
  package typealias Rendering = (DisplayList) throws(InputError) -> Bitmap

  private let policy: LintPolicy
  private let render: Rendering

  package init(_ policy: LintPolicy, render: @escaping Rendering) {
    self.policy = policy
    self.render = render
  }

  /// In the order of the rules, then of the views.
  package func findings(in screen: LintedScreen, named name: SnapshotName) throws(InputError) -> [Finding] {
    var findings: [Finding] = []
    let tree = screen.tree
    let waivers = policy.waivers.filter { $0.snapshots?.matches(name.description) ?? true }
    for rule in LintRule.allCases where policy.severities[rule] != .off && !tree.views.isEmpty {
      let waivers = waivers.filter { $0.rules.contains(rule) }
      if waivers.contains(where: { $0.view == nil }) { continue }
      func isWaived(_ index: Int) -> Bool {
        tree.lineage(index).contains { index in
          tree[index].waivedRules.contains(rule.rawValue)
            || waivers.contains { $0.view == tree[index].id || $0.view?[...] == tree.givenName(of: index) }
        }
      }
      for fault in try faults(under: rule, in: screen)
      where !isWaived(fault.index) && fault.partner.map(isWaived) != true {
        let view = tree[fault.index]
        var finding = Finding(
          rule: rule.rawValue, id: view.id, message: "\(tree.title(of: fault.index)): \(fault.message)",
          isError: policy.severities[rule] != .warning, frame: view.visibleFrame)
        finding.location = fault.location
        findings.append(finding)
      }
    }
    return findings.grouped { $0 }.map { $0[0] }
  }

  private func faults(under rule: LintRule, in screen: LintedScreen) throws(InputError) -> [Fault] {
    switch rule {
    case .truncatedText: screen.truncatedTexts + screen.textsCutAtTheSide
    case .overlap: screen.overlaps
    case .outsideSafeArea: screen.unsafeContent
    case .behindKeyboard: screen.contentBehindKeyboard
    case .ambiguousLayout: screen.ambiguousViews
    case .conflictingConstraints: screen.conflicts
    case .smallTapTarget: screen.tapTargets(under: policy.minimumTapTarget)
    case .lowContrast: try ContrastCheck(screen: screen, minimum: policy.minimumContrast).faults(render: render)
    case .missingAccessibilityLabel: screen.unlabelledControls
    case .missingTranslation: screen.faults(reportedAs: .missingTranslation)
    }
  }
}
