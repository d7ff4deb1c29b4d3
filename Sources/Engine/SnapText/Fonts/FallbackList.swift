/// The forms of Han characters. The raw value is the face's index in Noto's collection.
enum CJKRegion: Int, Sendable {
  case japan, korea, china, taiwan, hongKong

  /// iOS takes Simplified Chinese forms when the language is none of these.
  init(locale: String) {
    let subtags = locale.lowercased().split { $0 == "-" || $0 == "_" }
    switch subtags.first {
    case "ja": self = .japan
    case "ko": self = .korea
    case "zh" where subtags.contains("hans"): self = .china
    case "zh" where subtags.contains("hk") || subtags.contains("mo"), "yue": self = .hongKong
    case "zh" where subtags.contains("hant") || subtags.contains("tw"): self = .taiwan
    default: self = .china
    }
  }
}

/// The order in which system faces are tried for a character that the chosen font lacks.
enum FallbackList {
  private struct Script {
    let family: String
    let blocks: [ClosedRange<UInt32>]
    var hasBold: Bool = true

    func face(bold: Bool) -> SystemFace { .noto("Sans" + family, bold: bold && hasBold) }
  }

  private static let scripts: [Script] = [
    Script(family: "Arabic", blocks: [0x600...0x6FF, 0x750...0x77F, 0x870...0x8FF, 0xFB50...0xFDFF, 0xFE70...0xFEFC]),
    Script(family: "Hebrew", blocks: [0x590...0x5FF, 0xFB1D...0xFB4F]),
    Script(family: "Thai", blocks: [0xE00...0xE7F]),
    Script(family: "Devanagari", blocks: [0x900...0x97F, 0xA8E0...0xA8FF]),
    Script(family: "Bengali", blocks: [0x980...0x9FF]),
    Script(family: "Gurmukhi", blocks: [0xA00...0xA7F]),
    Script(family: "Gujarati", blocks: [0xA80...0xAFF]),
    Script(family: "Oriya", blocks: [0xB00...0xB7F]),
    Script(family: "Tamil", blocks: [0xB80...0xBFF]),
    Script(family: "Telugu", blocks: [0xC00...0xC7F]),
    Script(family: "Kannada", blocks: [0xC80...0xCFF]),
    Script(family: "Malayalam", blocks: [0xD00...0xD7F]),
    Script(family: "Sinhala", blocks: [0xD80...0xDFF]),
    Script(family: "Lao", blocks: [0xE80...0xEFF]),
    Script(family: "Myanmar", blocks: [0x1000...0x109F]),
    Script(family: "Khmer", blocks: [0x1780...0x17FF]),
    Script(family: "Armenian", blocks: [0x530...0x58F]),
    Script(family: "Georgian", blocks: [0x10A0...0x10FF, 0x1C90...0x1CBF]),
    Script(family: "Ethiopic", blocks: [0x1200...0x139F]),
    Script(family: "Cherokee", blocks: [0x13A0...0x13FF, 0xAB70...0xABBF]),
    Script(family: "CanadianAboriginal", blocks: [0x1400...0x167F]),
    Script(family: "Thaana", blocks: [0x780...0x7BF]),
    Script(family: "Syriac", blocks: [0x700...0x74F], hasBold: false),
    Script(family: "NKo", blocks: [0x7C0...0x7FF], hasBold: false),
    Script(family: "Tifinagh", blocks: [0x2D30...0x2D7F], hasBold: false),
    Script(family: "Adlam", blocks: [0x1E900...0x1E95F]),
  ]

  private static func general(bold: Bool) -> [SystemFace] {
    [
      .noto("Sans", bold: bold), .noto("SansSymbols", bold: bold), .noto("SansSymbols2"), .noto("SansMath"),
      .noto("SerifTibetan", bold: bold),
    ]
  }

  static func notoFaces(bold: Bool) -> [SystemFace] {
    scripts.map { $0.face(bold: bold) } + general(bold: bold)
  }

  static func faces(for scalar: Unicode.Scalar, weight: FontWeight, italic: Bool, region: CJKRegion) -> [SystemFace] {
    let bold = weight.isBold
    let cjk = SystemFace.cjk(region, bold: bold)
    var first = scripts.filter { $0.blocks.contains { $0.contains(scalar.value) } }.map { $0.face(bold: bold) }
    switch scalar.value {
    case 0x3040...0x30FF: first = [.cjk(.japan, bold: bold)]
    case 0x1100...0x11FF, 0x2E80...0x9FFF, 0xAC00...0xD7FF, 0xFF00...0xFFEF: first = [cjk]
    case 0x2300... where scalar.properties.isEmoji: first = [.emoji]
    default: break
    }
    return first + [.inter(weight, italic: italic)] + general(bold: bold) + [cjk, .emoji]
  }
}
