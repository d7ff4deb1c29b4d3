import SnapDevices
import SnapLocale
import SnapModel
import SnapStore
import SnapYAML

extension Matrix {
  package static let keys: [String] = Axis.all.map(\.key)
  package static let deviceKeys: [String] = ["name", "size", "scale", "safeArea", "idiom"]

  /// From the `matrix` key of the project file or a case file.
  package init(_ node: YAMLNode) throws(InputError) {
    try self.init(node, device: Self.device)
  }

  /// From flags, where a device is only named and may be one of the project's own.
  package init(_ node: YAMLNode, in project: Project) throws(InputError) {
    try self.init(node) { node throws(InputError) in try project.device(named: node.string()) }
  }

  /// From values that are already spelled as results spell them. An axis with none is left out.
  package init(_ values: [Axis: [String]], in project: Project) throws(InputError) {
    self.init()
    for axis in Axis.all {
      guard let values = values[axis], !values.isEmpty else { continue }
      if axis == .device { devices = try values.map(project.device(named:)) } else { set(axis, to: values) }
    }
  }

  private init(_ node: YAMLNode, device: (YAMLNode) throws(InputError) -> Device) throws(InputError) {
    self.init()
    let keys = try node.mapping(keys: Self.keys)
    for axis in Axis.all {
      guard let node = keys[axis.key] else { continue }
      if node.asSequence?.isEmpty == true { throw node.error("'\(axis.key)' is empty, so there would be no snapshots") }
      switch axis.values {
      case .devices:
        devices = try node.list(device)
      case .locales:
        set(axis, to: try node.list(Self.locale))
      case .choice(let names):
        let choices = names.map { (name: $0, value: $0) }
        set(axis, to: try node.list { node throws(InputError) in try node.choice(axis.noun, among: choices) })
      }
    }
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
