/// The versions that stored files and `--version` state.
package enum Versions {
  package static let tool: String = "0.1.0"
  /// Raised by any release that changes a pixel.
  package static let renderer: Int = 5
  /// Of the chunk in a reference.
  package static let referenceFormat: Int = 1
}
