import Foundation
import SnapAnalysis
import SnapFiles
import SnapModel
import SnapStore
import SnapYAML

/// The lint baseline on disk: one finding a line, in a fixed order, so that two branches' changes merge.
package enum BaselineFile {
  package static let name: String = "tempura-snap.baseline.yaml"

  /// Nil if the project has none.
  static func read(in project: Project) throws(InputError) -> [Baseline.Entry]? {
    guard FilePath.exists(project.path(name)) else { return nil }
    let node = try YAMLNode.read(at: URL(fileURLWithPath: project.path(name)), name: name)
    let version = try node.mapping().required("version")
    guard try version.int() == 1 else {
      throw version.mismatch(expected: "version 1, the only one that this release reads")
    }
    guard let findings = try node.mapping(keys: ["version", "findings"])["findings"] else { return [] }
    return try findings.list(entries).flatMap { $0 }
  }

  /// Returns the number of findings.
  static func write(_ entries: [Baseline.Entry], in project: Project) throws(InputError) -> Int {
    let findings = entries.byFinding
    let lines = findings.map { group in
      let entry = group[0]
      let fields = [
        "suite: \(quoted(entry.suite))", "case: \(quoted(entry.caseName))", "rule: \(entry.rule)",
        "view: \(quoted(entry.view))", "variants: [\(group.map { quoted($0.variant) }.joined(separator: ", "))]",
        "message: \(quoted(entry.message))",
      ]
      return "  - {\(fields.joined(separator: ", "))}"
    }
    let head = [
      "# Lint findings that fail nothing. `tempura-snap lint --write-baseline` renews this file.", "version: 1",
      lines.isEmpty ? "findings: []" : "findings:",
    ]
    try project.rootFolder.write(Array((head + lines).map { $0 + "\n" }.joined().utf8), to: name)
    return findings.count
  }

  private static func entries(in node: YAMLNode) throws(InputError) -> [Baseline.Entry] {
    let keys = try node.mapping(keys: ["suite", "case", "rule", "view", "variants", "message"])
    let rule: LintRule = try keys.required("rule").choice("lint rule")
    let (suite, name) = (try keys.required("suite").string(), try keys.required("case").string())
    let (view, message) = (try keys.required("view").string(), try keys.required("message").string())
    return try keys.required("variants").strings().map {
      Baseline.Entry(suite: suite, caseName: name, variant: $0, rule: rule.rawValue, view: view, message: message)
    }
  }

  /// YAML refuses some characters that JSON leaves as they are, and folds others.
  private static func quoted(_ text: String) -> String {
    let parts = text.unicodeScalars.map { scalar in
      if scalar == "\"" || scalar == "\\" { return "\\" + String(scalar) }
      let isSpecial = scalar.steersDisplay || [0xFEFF, 0xFFFE, 0xFFFF].contains(scalar.value)
      return isSpecial ? "\\u" + String(0x10000 + scalar.value, radix: 16).dropFirst() : String(scalar)
    }
    return "\"" + parts.joined() + "\""
  }
}
