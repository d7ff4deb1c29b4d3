import SnapFiles

/// Users write these names in their files, so a raw value never changes.
package enum LintRule: String, CaseIterable, Sendable {
  case truncatedText = "truncated-text"
  case overlap
  case outsideSafeArea = "outside-safe-area"
  case behindKeyboard = "behind-keyboard"
  case ambiguousLayout = "ambiguous-layout"
  case conflictingConstraints = "conflicting-constraints"
  case smallTapTarget = "small-tap-target"
  case lowContrast = "low-contrast"
  case missingAccessibilityLabel = "missing-accessibility-label"
  case missingTranslation = "missing-translation"
}

/// How strictly a project takes each rule.
package struct LintPolicy: Sendable {
  package enum Severity: String, CaseIterable, Sendable { case off, warning, error }

  /// Rules that do not apply to a view and those inside it, or to some snapshots, or to that view in those.
  package struct Waiver: Sendable {
    package var rules: [LintRule]
    package var view: String?
    package var snapshots: Glob?

    package init(rules: [LintRule], view: String? = nil, snapshots: Glob? = nil) {
      self.rules = rules
      self.view = view
      self.snapshots = snapshots
    }
  }

  /// A rule that is left out is an error.
  package var severities: [LintRule: Severity] = [:]
  package var waivers: [Waiver] = []
  /// WCAG 2's floor for large text.
  package var minimumContrast: Double = 3
  /// In points: the Human Interface Guidelines' default size for a control.
  package var minimumTapTarget: Double = 44

  package init() {}
}
