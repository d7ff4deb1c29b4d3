import SnapImage
import SnapModel

/// Turns the numbers that a PDF gives for a colour into sRGB.
indirect enum PDFColorSpace {
  case gray
  case rgb
  case displayP3
  case genericRGB
  /// In a profile that is not applied.
  case otherRGB
  case cmyk
  case lab
  case indexed(PDFColorSpace, table: [UInt8])
  /// Spot colours, and the function that mixes them from another space's.
  case tints(count: Int, PDFColorSpace, PDFFunction)
  /// The spot colour `None`, which paints nothing.
  case invisible
  /// With the space of the colour that an uncoloured pattern is given.
  case pattern(PDFColorSpace)

  static func read(_ object: PDFObject, resources: PDFObject) throws -> PDFColorSpace {
    func part(_ object: PDFObject) throws -> PDFColorSpace {
      try object.file.reading.nested { try read(object, resources: resources) }
    }
    let family = object.name ?? object[0].name ?? ""
    switch family {
    case "DeviceGray", "G", "CalGray": return .gray
    case "DeviceRGB", "RGB", "CalRGB": return .rgb
    case "DeviceCMYK", "CMYK": return .cmyk
    case "Lab": return .lab
    case "ICCBased": return try profile(object[1])
    case "Indexed", "I": return .indexed(try part(object[1]), table: try object[3].bytes())
    case "Pattern": return .pattern(object[1].exists ? try part(object[1]) : .gray)
    case "Separation", "DeviceN":
      let names = object[1].list.map(\.name)
      if names == ["None"] { return .invisible }
      guard (1...32).contains(names.count) else { throw PDFFunction.damaged("a colour space has no colours") }
      return .tints(count: names.count, try part(object[2]), try PDFFunction(object[3]))
    default:
      let named = resources["ColorSpace"][family]
      if named.exists { return try part(named) }
      object.file.reading.omitDamage()
      return .rgb
    }
  }

  private static func profile(_ stream: PDFObject) throws -> PDFColorSpace {
    if stream["N"].integer == 1 { return .gray }
    if stream["N"].integer == 4 { return .cmyk }
    let bytes = Array(try stream.bytes().prefix(1 << 16))
    try stream.file.reading.spend(steps: bytes.count)
    switch ColorProfile(icc: bytes, name: "") {
    case .sRGB: return .rgb
    case .displayP3: return .displayP3
    case .other: return bytes.firstRange(of: "Generic RGB Profile".utf8) == nil ? .otherRGB : .genericRGB
    }
  }

  var componentCount: Int {
    switch self {
    case .gray, .indexed, .invisible: 1
    case .rgb, .displayP3, .genericRGB, .otherRGB, .lab: 3
    case .cmyk: 4
    case .tints(let count, _, _): count
    case .pattern(let base): base.componentCount
    }
  }

  /// The colour that choosing the space sets.
  var initialComponents: [Double] {
    if case .tints(let count, _, _) = self { return Array(repeating: 1, count: count) }
    if case .cmyk = self { return [0, 0, 0, 1] }
    return []
  }

  /// What the lowest and the highest sample of an image stand for.
  func interval(ofComponent index: Int, largestSample: Int) -> PDFFunction.Interval {
    switch self {
    case .indexed: (0, Double(largestSample))
    case .lab: index == 0 ? (0, 100) : (-128, 127)
    default: (0, 1)
    }
  }

  func color(_ components: [Double], _ reading: Reading) throws -> Color {
    func value(_ index: Int) -> Double { index < components.count ? components[index] : 0 }
    func unit(_ index: Int) -> Double { value(index).limited(to: 0...1) }
    switch self {
    case .gray: return Color(white: unit(0))
    case .rgb: return Color(red: unit(0), green: unit(1), blue: unit(2))
    case .displayP3: return Color(displayP3Red: unit(0), green: unit(1), blue: unit(2))
    case .genericRGB: return Color(genericRed: unit(0), green: unit(1), blue: unit(2))
    case .otherRGB:
      reading.omit("colours in an unknown profile are taken as sRGB")
      return Color(red: unit(0), green: unit(1), blue: unit(2))
    case .cmyk:
      reading.omit("CMYK colours are converted without a profile")
      return Self.color(inks: SIMD4(unit(0), unit(1), unit(2), unit(3)))
    case .lab: return Self.color(lightness: value(0), a: value(1), b: value(2))
    case .indexed(let base, let table):
      let count = base.componentCount
      let entry = table.dropFirst(Int(value(0).limited(to: 0...255) + 0.5) * count).prefix(count)
      let decoded = entry.enumerated().map { index, byte in
        PDFFunction.map(Double(byte), from: (0, 255), to: base.interval(ofComponent: index, largestSample: 255))
      }
      return try base.color(decoded, reading)
    case .tints(let count, let base, let mix): return try base.color(mix((0..<count).map(value)), reading)
    case .invisible: return .clear
    case .pattern(let base): return try base.color(components, reading)
    }
  }

  /// How each set of solid inks looks on coated paper. Bit 0 of the index is cyan, then magenta, yellow and black.
  private static let overprints: [Color] = [
    0xFF_FFFF, 0x00_AEEF, 0xEC_008C, 0x2E_3192, 0xFF_F200, 0x00_A651, 0xED_1C24, 0x36_3639,
    0x23_1F20, 0x00_0F24, 0x24_0000, 0x00_0002, 0x1C_1A00, 0x00_1300, 0x22_0000, 0x00_0000,
  ].map { Color(hex: $0) }

  /// Neugebauer's model: each overprint counts by the share of the paper that it covers.
  private static func color(inks: SIMD4<Double>) -> Color {
    var sum = SIMD3<Double>.zero
    for (index, overprint) in overprints.enumerated() {
      var share = 1.0
      for ink in 0..<4 { share *= index >> ink & 1 == 1 ? inks[ink] : 1 - inks[ink] }
      sum += SIMD3(overprint.red, overprint.green, overprint.blue) * share
    }
    return Color(red: sum.x, green: sum.y, blue: sum.z)
  }

  /// CIE's formulas, with the space's white taken to sRGB's.
  private static func color(lightness: Double, a: Double, b: Double) -> Color {
    func linear(_ value: Double) -> Double { value >= 6 / 29 ? value * value * value : 108 / 841 * (value - 4 / 29) }
    let middle = (lightness + 16) / 116
    let xyz = SIMD3(0.9505 * linear(middle + a / 500), linear(middle), 1.089 * linear(middle - b / 200))
    func channel(_ x: Double, _ y: Double, _ z: Double) -> Double { x * xyz.x + y * xyz.y + z * xyz.z }
    return Color(
      linearRed: channel(3.2406, -1.5372, -0.4986), green: channel(-0.9689, 1.8758, 0.0415),
      blue: channel(0.0557, -0.2040, 1.0570))
  }
}
