import Foundation

/// The checkout that the tests were built from.
package enum Repository {
  package static let url: URL = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../..").standardized

  package static func path(_ relative: String) -> String {
    url.appendingPathComponent(relative).path
  }
}
