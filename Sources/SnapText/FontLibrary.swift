import Foundation

/// The fonts of one run: a team's own files first, then the fixed system list.
package final class FontLibrary: Sendable {
  package static let system: FontLibrary = FontLibrary()

  private init() {}
}
