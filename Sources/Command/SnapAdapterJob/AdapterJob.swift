import SnapModel

/// What the command asks of the source adapter, which is a separate program. Every path is absolute.
package struct AdapterJob: Codable, Sendable {
  package struct Module: Codable, Sendable {
    package var name: String
    package var files: [String]
    package var resources: [String]
    package var dependencies: [String]
    package var defines: [String]
    package var swiftVersion: Int
    package var isTest: Bool

    package init(
      name: String, files: [String], resources: [String] = [], dependencies: [String] = [], defines: [String] = [],
      swiftVersion: Int = 5, isTest: Bool = false
    ) {
      self.name = name
      self.files = files
      self.resources = resources
      self.dependencies = dependencies
      self.defines = defines
      self.swiftVersion = swiftVersion
      self.isTest = isTest
    }
  }

  /// The generated package, by path within it, and what could not be carried over.
  package struct Result: Codable, Sendable {
    package var files: [String: String] = [:]
    /// For each module of the job, the modules that it imports or is said to depend on.
    package var imports: [String: [String]] = [:]
    package var diagnostics: [Diagnostic] = []
    package var errors: [InputError] = []

    package init() {}
  }

  /// The folder of this package's own sources, which the generated one depends on.
  package var library: String
  package var modules: [Module]

  package init(library: String, modules: [Module]) {
    self.library = library
    self.modules = modules
  }
}
