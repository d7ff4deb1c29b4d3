import Foundation

/// The asset catalogs, loose images and translations under a set of folders.
package final class ResourceLibrary: Sendable {
  package static let empty: ResourceLibrary = ResourceLibrary()

  private init() {}
}
