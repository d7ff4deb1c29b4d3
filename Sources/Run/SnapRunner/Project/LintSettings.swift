import SnapAnalysis
import SnapFiles
import SnapModel
import SnapYAML

/// Reads the project file's `lint` key.
package enum LintSettings {
  package static let rules: [String] = LintRule.allCases.map(\.rawValue)

  static func policy(_ node: YAMLNode) throws(InputError) -> LintPolicy {
    let keys = try node.mapping(keys: rules + ["minimumContrast", "minimumTapTarget", "waive"])
    var policy = LintPolicy()
    for rule in LintRule.allCases { policy.severities[rule] = try keys[rule.rawValue]?.choice("severity") }
    policy.minimumContrast = try keys["minimumContrast"]?.double(in: 1...21) ?? policy.minimumContrast
    policy.minimumTapTarget = try keys["minimumTapTarget"]?.double(in: 0...1000) ?? policy.minimumTapTarget
    policy.waivers = try keys["waive"]?.list(waiver) ?? []
    return policy
  }

  private static func waiver(_ node: YAMLNode) throws(InputError) -> LintPolicy.Waiver {
    let keys = try node.mapping(keys: ["rules", "view", "snapshots"])
    guard let rules = keys["rules"], keys["view"] != nil || keys["snapshots"] != nil else {
      throw node.error("a waiver needs `rules`, and `view` or `snapshots`")
    }
    return LintPolicy.Waiver(
      rules: try rules.list { node throws(InputError) -> LintRule in try node.choice("lint rule") },
      view: try keys["view"]?.string(), snapshots: try (keys["snapshots"]?.string()).map { Glob($0) })
  }
}
