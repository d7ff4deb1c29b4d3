import SnapModel
import SnapYAML

/// The project file's `storyboards` key. Each setting renames, resizes or removes snapshots, so each is off until asked.
package struct StoryboardSettings: Sendable {
  package var readableNames: Bool = false
  package var fittedCells: Bool = false
  package var skipBlank: Bool = false
  package var skipRepeats: Bool = false

  package static let keys: [String] = ["readableNames", "fittedCells", "skipBlank", "skipRepeats"]

  package init() {}

  init(_ node: YAMLNode) throws(InputError) {
    let keys = try node.mapping(keys: Self.keys)
    readableNames = try keys["readableNames"]?.bool() ?? false
    fittedCells = try keys["fittedCells"]?.bool() ?? false
    skipBlank = try keys["skipBlank"]?.bool() ?? false
    skipRepeats = try keys["skipRepeats"]?.bool() ?? false
  }
}
