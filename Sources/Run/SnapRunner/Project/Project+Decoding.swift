import SnapFiles
import SnapModel
import SnapStore
import SnapYAML

extension Project {
  mutating func read(_ node: YAMLNode) throws(InputError) {
    // A later version may have keys that this release would take for misspellings.
    if let version = try node.mapping()["version"], try version.int() != 1 {
      throw version.mismatch(expected: "version 1, the only one that this release reads")
    }
    let keys = try node.mapping(keys: [
      "version", "paths", "exclude", "snapshots", "output", "matrix", "context", "tolerance", "resources", "fonts",
      "unsupported", "lint", "swift", "simulator", "storyboards",
    ])
    paths = try keys["paths"]?.strings().map(path)
    exclude = try keys["exclude"]?.strings().map { Glob($0) } ?? exclude
    snapshots = try keys["snapshots"].map { node throws(InputError) in path(try node.string()) } ?? snapshots
    output = try keys["output"].map { node throws(InputError) in path(try node.string()) } ?? output
    matrix = try keys["matrix"].map(Matrix.init) ?? matrix
    context = try keys["context"].map(Context.init) ?? context
    tolerance = try keys["tolerance"].map(Tolerance.init) ?? tolerance
    resources = try keys["resources"]?.list(existingPath)
    fonts = try keys["fonts"]?.list(existingPath) ?? []
    unsupported = try keys["unsupported"].map(UnsupportedPolicy.init) ?? unsupported
    lint = try keys["lint"].map(LintSettings.policy) ?? lint
    storyboards = try keys["storyboards"].map(StoryboardSettings.init) ?? storyboards
    simulator = try keys["simulator"].map(SimulatorSettings.init) ?? simulator
    context.systemVersion = simulator.systemVersion
    context.systems = matrix[.system] ?? []
    if let node = keys["swift"] { swift = try SwiftSettings(node, in: self) }
  }

  func existingPath(_ node: YAMLNode) throws(InputError) -> String {
    let name = try node.string()
    guard FilePath.exists(path(name)) else { throw node.error("there is no file or folder '\(name)'") }
    return path(name)
  }
}

extension Tolerance {
  /// From the `tolerance` key, or the flags of the same names.
  package init(_ node: YAMLNode) throws(InputError) {
    let keys = try node.mapping(keys: ["maxDifferentPixels", "maxDifferentPercent", "maxChannelDelta"])
    self.init(
      maxDifferentPixels: try keys["maxDifferentPixels"]?.int(in: Self.pixelRange),
      maxDifferentPercent: try keys["maxDifferentPercent"]?.double(in: Self.percentRange),
      maxChannelDelta: try keys["maxChannelDelta"]?.int(in: Self.channelRange))
  }
}
