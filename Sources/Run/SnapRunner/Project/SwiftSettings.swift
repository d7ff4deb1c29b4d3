import SnapModel
import SnapStore
import SnapYAML

/// The project file's `swift` key: where the Swift tests are. Every path is absolute.
package enum SwiftSettings: Sendable {
  /// A SwiftPM package that builds on Linux as it is.
  case package(String)
  /// An iOS app's sources, to adapt on a copy. Each folder of `tests` is a test module of that name.
  case sources(modules: [Module], tests: [String])

  package struct Module: Sendable {
    package var name: String
    package var sources: [String]
    package var exclude: [String]
    package var resources: [String]
    package var dependencies: [String]
    package var defines: [String]
    /// Swift files, compiled only here, that stand in for what Linux lacks.
    package var shims: [String]
    /// The language mode.
    package var swiftVersion: Int
  }

  init(_ node: YAMLNode, in project: Project) throws(InputError) {
    let keys = try node.mapping(keys: ["package", "modules", "tests"])
    if let folder = keys["package"] {
      if let other = keys["modules"] ?? keys["tests"] {
        throw other.error("give either 'package', or 'modules' and 'tests'")
      }
      self = .package(try project.existingPath(folder))
      return
    }
    let nodes = try keys["modules"]?.sequence() ?? []
    var names: [String] = []
    for node in nodes {
      let name = try Self.identifier(node.mapping().required("name"))
      guard !names.contains(name) else { throw node.error("there are two modules named '\(name)'") }
      names.append(name)
    }
    self = .sources(
      modules: try nodes.map { node throws(InputError) in try Self.module(node, among: names, in: project) },
      tests: try keys["tests"]?.list(project.existingPath) ?? [])
  }

  /// The files and folders that hold the Swift code.
  package var sourcePaths: [String] {
    switch self {
    case .package(let folder): [folder]
    case .sources(let modules, let tests): modules.flatMap { $0.sources + $0.shims } + tests
    }
  }

  private static func module(_ node: YAMLNode, among names: [String], in project: Project) throws(InputError) -> Module
  {
    let keys = try node.mapping(keys: [
      "name", "sources", "exclude", "resources", "dependencies", "defines", "shims", "swiftVersion",
    ])
    let modules = (names + LibraryModule.products).map { ($0, $0) }
    return Module(
      name: try keys.required("name").string(), sources: try keys.required("sources").list(project.existingPath),
      exclude: try keys["exclude"]?.strings().map(project.path) ?? [],
      resources: try keys["resources"]?.list(project.existingPath) ?? [],
      dependencies: try keys["dependencies"]?.list { node throws(InputError) in
        try node.choice("module", among: modules)
      } ?? [],
      defines: try keys["defines"]?.list(identifier) ?? [], shims: try keys["shims"]?.list(project.existingPath) ?? [],
      swiftVersion: try keys["swiftVersion"]?.choice("Swift version", among: [("4", 4), ("5", 5), ("6", 6)]) ?? 5)
  }

  /// These names go into a generated manifest.
  private static func identifier(_ node: YAMLNode) throws(InputError) -> String {
    let name = try node.string()
    guard name.first?.isNumber == false, name.allSatisfy({ $0 == "_" || $0.isLetter || $0.isNumber }) else {
      throw node.mismatch(expected: "a Swift identifier")
    }
    return name
  }
}
