import SnapModel
import SnapYAML

/// The project file's `lint` key: a severity for any rule, and `minimumContrast`.
package struct LintSettings: Sendable {
  package enum Severity: String, CaseIterable, Sendable { case off, warning, error }

  package static let rules: [String] = [
    "truncated-text", "overlap", "outside-safe-area", "behind-keyboard", "ambiguous-layout", "conflicting-constraints",
    "small-tap-target", "low-contrast", "missing-accessibility-label", "missing-translation",
  ]

  /// By rule; one that is left out has its default.
  package var severities: [String: Severity] = [:]
  package var minimumContrast: Double = 3

  init() {}

  init(_ node: YAMLNode) throws(InputError) {
    let keys = try node.mapping(keys: Self.rules + ["minimumContrast"])
    for rule in Self.rules { severities[rule] = try keys[rule]?.choice("severity") }
    minimumContrast = try keys["minimumContrast"]?.double(in: 1...21) ?? minimumContrast
  }
}
