import SnapDevices
import SnapLocale
import SnapModel
import SnapStore
import SnapYAML

extension Matrix {
  package static let keys: [String] = ["devices", "orientations", "locales", "appearances", "textSizes", "systems"]
  package static let deviceKeys: [String] = ["name", "size", "scale", "safeArea", "idiom"]

  /// From the `matrix` key of the project file or a case file.
  package init(_ node: YAMLNode) throws(InputError) {
    self.init()
    let keys = try node.mapping(keys: Self.keys)
    func axis<Value>(_ key: String, _ read: (YAMLNode) throws(InputError) -> Value) throws(InputError) -> [Value]? {
      guard let node = keys[key] else { return nil }
      let values = try node.list(read)
      guard !values.isEmpty else { throw node.error("'\(key)' is empty, so there would be no snapshots") }
      return values
    }
    devices = try axis("devices", Self.device)
    orientations = try axis("orientations") { node throws(InputError) in try node.choice("orientation") }
    locales = try axis("locales", Self.locale)
    appearances = try axis("appearances") { node throws(InputError) in try node.choice("appearance") }
    textSizes = try axis("textSizes") { node throws(InputError) in try node.choice("text size") }
    _ = try axis("systems") { node throws(InputError) in try node.choice("system", among: [("ios18", ())]) }
  }

  private static func locale(_ node: YAMLNode) throws(InputError) -> String {
    guard let tag = LocaleTag.canonical(try node.string()) else {
      throw node.mismatch(expected: "a BCP 47 locale such as en, pt-BR or zh-Hans")
    }
    return tag
  }

  private static func device(_ node: YAMLNode) throws(InputError) -> Device {
    if let name = node.asScalar { return try Device.named(name, at: node.location) }
    let keys = try node.mapping(keys: deviceKeys)
    let size = try keys.required("size").lengths(["width", "height"], in: 1...YAMLNode.lengthRange.upperBound)
    return Device(
      customNamed: try keys.required("name").string(), size: Size(width: size[0], height: size[1]),
      scale: try keys["scale"]?.double(in: 0.25...8) ?? 2,
      safeArea: try keys["safeArea"]?.insets(in: Context.distances) ?? .zero,
      idiom: try keys["idiom"]?.choice("idiom", among: [("phone", .phone), ("pad", .pad)]))
  }
}
