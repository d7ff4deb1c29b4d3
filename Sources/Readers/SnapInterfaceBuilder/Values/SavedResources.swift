import SnapModel

/// What Xcode copied into a document about things defined elsewhere, so that the canvas can do without them.
package struct SavedResources: Sendable {
  package private(set) var imageSizes: [String: Size] = [:]
  /// The light value of each named and system colour.
  package private(set) var colors: [String: InterfaceColor] = [:]
  /// The intrinsic sizes that designable views reported, by object id.
  package private(set) var designableSizes: [String: Size] = [:]

  init(root: InterfaceElement) {
    for resource in root.list("resources") {
      guard let name = resource["name"] else { continue }
      // A symbol's saved size is that of a thumbnail.
      if resource.kind == "image", resource["catalog"] != "system" { imageSizes[name] = resource.size }
      if let color = resource.children.first.flatMap(InterfaceColor.init) { colors[name] = color }
    }
    for designable in root.list("designables") {
      if let id = designable["name"] { designableSizes[id] = designable.child(key: "intrinsicContentSize")?.size }
    }
  }
}
