import SnapModel

/// The checks that let a loader trust a document.
struct Validation {
  let file: String

  private static let platforms: [(runtime: String, name: String)] = [
    ("MacOSX", "macOS"), ("AppleTV", "tvOS"), ("watchKit", "watchOS"),
  ]
  private static let references: [String] = [
    "firstItem", "secondItem", "destination", "textLabel", "detailTextLabel", "imageView", "initialViewController",
  ]
  private static let geometry: [String] = [
    "x", "y", "width", "height", "minX", "minY", "maxX", "maxY", "top", "left", "bottom", "right", "leading",
    "trailing",
  ]
  private static let numbers: [String: [String]] = [
    "rect": geometry, "size": geometry, "inset": geometry, "edgeInsets": geometry, "directionalEdgeInsets": geometry,
    "image": geometry, "constraint": ["constant", "priority"], "variation": ["constant"],
    "color": ["red", "green", "blue", "white", "alpha"], "fontDescription": ["pointSize"], "font": ["size"],
  ]

  func checkPlatform(of root: InterfaceElement) throws(InputError) {
    if root.kind == "archive" { throw error("saved in the format of Xcode 4; save it again in a later Xcode", root) }
    guard root.kind == "document" else {
      throw error("not a storyboard or XIB: the root is <\(root.kind)>, not <document>", root)
    }
    let runtime = root["targetRuntime"] ?? (root["type"]?.contains(".Cocoa.") == true ? "MacOSX" : "iOS")
    guard !runtime.hasPrefix("iOS") else { return }
    let platform = Self.platforms.first { runtime.hasPrefix($0.runtime) }?.name ?? runtime
    throw error("this is a \(platform) document, and only iOS documents can be drawn; add it to 'exclude'", root)
  }

  func objectsByID(in root: InterfaceElement) throws(InputError) -> [String: InterfaceElement] {
    var objects: [String: InterfaceElement] = [:]
    try root.walk { element throws(InputError) in
      guard let id = element.id, element.kind != "device", element.kind != "adaptation" else { return }
      if let first = objects.updateValue(element, forKey: id) {
        throw error("the id '\(id)' is already used on line \(first.line)", element)
      }
    }
    return objects
  }

  func checkValues(in root: InterfaceElement, objects: [String: InterfaceElement]) throws(InputError) {
    try root.walk { element throws(InputError) in
      let isMaskEntry = element.kind == "include" || element.kind == "exclude"
      for name in isMaskEntry ? ["reference"] : Self.references {
        if let id = element[name], objects[id] == nil {
          throw error("\(name) refers to the id '\(id)', which no object has", element)
        }
      }
      for name in Self.numbers[element.kind] ?? [] {
        if let text = element[name], finiteNumber(text) == nil {
          throw error("\(name) must be a finite number, not '\(text)'", element)
        }
      }
      if element.kind == "constraint", element.multiplier == nil {
        throw error(
          "multiplier must be a number or a ratio such as 16:9, not '\(element["multiplier"] ?? "")'", element)
      }
    }
  }

  /// Refuses scenes that contain themselves, nest too deeply or multiply past the limit on views.
  func checkContainment(_ graph: SceneGraph) throws(InputError) {
    var measured: [String: (depth: Int, views: Int)] = [:]
    var path: [String] = []
    func measure(_ scene: InterfaceElement) throws(InputError) -> (depth: Int, views: Int) {
      let id = scene.id ?? ""
      if let known = measured[id] { return known }
      let location = SourceLocation(file: file, line: scene.line)
      path.append(id)
      defer { path.removeLast() }
      try Limit.nesting.check(path.count, at: location)
      var total = (depth: 1, views: 0)
      scene.walk { if $0.isView { total.views += 1 } }
      for segue in graph.segues(from: scene) where segue.isContainment {
        if let start = path.firstIndex(of: segue.destination.id ?? "") {
          let cycle = (path[start...] + [path[start]]).joined(separator: " > ")
          throw error("embed and relationship segues form a cycle: \(cycle)", segue.element)
        }
        let inner = try measure(segue.destination)
        total = (max(total.depth, inner.depth + 1), total.views + max(inner.views, 1))
      }
      try Limit.nesting.check(total.depth, at: location)
      try Limit.views.check(total.views, at: location)
      measured[id] = total
      return total
    }
    for scene in graph.topLevelObjects { _ = try measure(scene) }
  }

  private func error(_ message: String, _ element: InterfaceElement) -> InputError {
    InputError(message, at: SourceLocation(file: file, line: element.line))
  }
}
