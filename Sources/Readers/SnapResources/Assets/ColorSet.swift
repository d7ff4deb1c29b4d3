import SnapModel

/// One variant of a colour set.
package enum AssetColor: Hashable, Sendable {
  package enum Space: String, Sendable, CaseIterable {
    case sRGB = "srgb"
    case extendedSRGB = "extended-srgb"
    case extendedLinearSRGB = "extended-linear-srgb"
    case displayP3 = "display-p3"
    case gray = "gray-gamma-22"
    case extendedGray = "extended-gray"
  }

  /// A grey has its level in all three channels.
  case components(Space, red: Double, green: Double, blue: Double, alpha: Double)
  /// A system colour by its Objective-C name, such as `labelColor`.
  case system(String)
}

/// A named colour of an asset catalog.
package struct ColorSet: Sendable {
  fileprivate let variants: [(conditions: AssetConditions, color: AssetColor)]

  package func color(for traits: AssetTraits) -> AssetColor? {
    AssetConditions.best(variants, for: traits, by: \.conditions).first?.color
  }
}

extension ResourceLibrary {
  /// Nil if no catalog has the name, or its set is empty, as a new project's `AccentColor` is.
  package func colorSet(named name: String) throws(InputError) -> ColorSet? {
    try colorSets.value(for: name) { () throws(InputError) in
      guard let folder = try assetFolder(named: name, kinds: [.color]) else { return nil }
      let variants = try (contents(of: folder).colors ?? []).compactMap { entry in
        entry.color.map { (conditions: entry.conditions, color: $0) }
      }
      return variants.isEmpty ? nil : ColorSet(variants: variants)
    }
  }

  /// The names of all colour sets, without namespaces, sorted.
  package var colorNames: [String] {
    store.index.assets.filter { $0.value.contains { $0.folder.pathExtension == "colorset" } }.keys.sorted()
  }
}

extension AssetColor: Decodable {
  private enum CodingKeys: String, CodingKey {
    case reference, components, red, green, blue, white, alpha
    case space = "color-space"
  }

  package init(from decoder: any Decoder) throws {
    let color = try decoder.container(keyedBy: CodingKeys.self)
    if let reference = try color.decodeIfPresent(String.self, forKey: .reference) {
      self = .system(reference)
      return
    }
    let spaceName = try color.decodeIfPresent(String.self, forKey: .space)?.lowercased() ?? Space.sRGB.rawValue
    guard let space = Space(rawValue: spaceName) else {
      let problem = InputError.unknown("colour space", spaceName, among: Space.allCases.map(\.rawValue)).message
      throw DecodingError.dataCorrupted(
        .init(codingPath: color.codingPath + [CodingKeys.space], debugDescription: problem))
    }
    let components = try color.nestedContainer(keyedBy: CodingKeys.self, forKey: .components)
    func channel(_ key: CodingKeys) throws -> Double {
      try Self.component(components.contains(.white) ? .white : key, of: components)
    }
    let alpha = components.contains(.alpha) ? try Self.component(.alpha, of: components) : 1
    self = try .components(space, red: channel(.red), green: channel(.green), blue: channel(.blue), alpha: alpha)
  }

  /// Xcode writes `0.500` for a fraction, `128` for eight bits and `0x80` for hexadecimal. Old versions wrote numbers.
  private static func component(_ key: CodingKeys, of components: KeyedDecodingContainer<CodingKeys>) throws -> Double {
    if let number = try? components.decode(Double.self, forKey: key) { return number }
    let text = try components.decode(String.self, forKey: key).filter { !$0.isWhitespace }
    if text.lowercased().hasPrefix("0x"), let byte = UInt8(text.dropFirst(2), radix: 16) { return Double(byte) / 255 }
    if let byte = UInt8(text) { return key == .alpha && byte == 1 ? 1 : Double(byte) / 255 }
    if text.contains("."), let fraction = Double(text), fraction.isFinite { return fraction }
    throw DecodingError.dataCorrupted(
      .init(codingPath: components.codingPath + [key], debugDescription: "'\(text)' is not a colour component"))
  }
}
