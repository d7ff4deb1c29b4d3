import SnapModel

/// Something that a run tells about a case, and that fails nothing.
package struct Notice: Hashable, Sendable, Codable {
  /// JSON output has the raw values, so one never changes.
  package enum Code: String, Sendable, Codable {
    case blankScene = "blank-scene"
    case repeatedScene = "repeated-scene"
    /// A lint finding that the baseline has.
    case knownFinding = "known-finding"
    /// An entry of the baseline that lint no longer finds.
    case mendedFinding = "mended-finding"
  }

  package var code: Code
  /// As `SUITE/CASE`.
  package var caseTitle: String
  package var message: String
  package var location: SourceLocation?

  package init(_ code: Code, caseTitle: String, _ message: String, at location: SourceLocation? = nil) {
    self.code = code
    self.caseTitle = caseTitle
    self.message = message
    self.location = location
  }
}
