import SnapModel

extension ContentInterpreter {
  /// The operators for strokes are those for fills, in capitals.
  func setColor(_ word: String) throws -> Bool {
    let isStroke = word.utf8.first.map { $0 < UInt8(ascii: "a") } ?? false
    var brush = isStroke ? state.stroke : state.fill
    var components = operands.compactMap(\.number)
    switch word {
    case "scn", "SCN", "sc", "SC": break
    case "cs", "CS":
      brush.space = try page.colorSpace(operand(0), resources: resources)
      components = brush.space.initialComponents
    case "g", "G": brush.space = .gray
    case "rg", "RG": brush.space = .rgb
    case "k", "K": brush.space = .cmyk
    default: return false
    }
    guard !state.ignoresColors else { return true }
    (brush.color, brush.pattern) = (try brush.space.color(components, reading), nil)
    if case .pattern = brush.space {
      let isChoosingSpace = word == "cs" || word == "CS"
      if isChoosingSpace {
        brush.color = .clear
      } else {
        brush.pattern = (resource("Pattern", operand: operands.count - 1), base)
      }
    }
    if isStroke { state.stroke = brush } else { state.fill = brush }
    return true
  }

  func setStyle(_ word: String) throws -> Bool {
    switch word {
    case "gs": try apply(resource("ExtGState"))
    case "w": setLine("LW", operand(0))
    case "J": setLine("LC", operand(0))
    case "j": setLine("LJ", operand(0))
    case "M": setLine("ML", operand(0))
    case "d": setLine("D", PDFObject(.array(operands), in: page.file))
    default: return false
    }
    return true
  }

  private func setLine(_ key: String, _ value: PDFObject) {
    guard value.exists else { return }
    switch key {
    case "LW": state.line.width = abs(value.number ?? 1)
    case "LC": state.line.cap = value.integer == 1 ? .round : value.integer == 2 ? .square : .butt
    case "LJ": state.line.join = value.integer == 1 ? .round : value.integer == 2 ? .bevel : .miter
    case "ML": state.line.miterLimit = value.number ?? 10
    default: (state.line.dashes, state.line.dashPhase) = (Array(value[0].numbers.prefix(256)), value[1].number ?? 0)
    }
  }

  private func apply(_ settings: PDFObject) throws {
    try reading.spend(steps: 200)
    for key in ["LW", "LC", "LJ", "ML", "D"] { setLine(key, settings[key]) }
    if let alpha = settings["ca"].number { state.fill.alpha = alpha.limited(to: 0...1) }
    if let alpha = settings["CA"].number { state.stroke.alpha = alpha.limited(to: 0...1) }
    if settings["BM"].exists {
      state.blendMode = settings["BM"].list.lazy.compactMap { $0.name.flatMap(BlendMode.init(name:)) }.first ?? .normal
    }
    if settings["Font"].exists {
      (state.text.font, state.text.size) = (settings["Font"][0], settings["Font"][1].number ?? 0)
    }
    if settings["SMask"].exists { state.softMask = try softMask(settings["SMask"]) }
    let transfer = settings["TR2"].or(settings["TR"])
    if transfer.list.contains(where: { $0.name == nil }) { reading.omit("transfer functions are ignored") }
  }

  /// It stays where the transform puts it now, whatever the transform becomes.
  private func softMask(_ mask: PDFObject) throws -> (items: [DisplayItem], reading: MaskReading?)? {
    guard mask["G"].isStream else { return nil }
    var items = try content(ofForm: mask["G"], state: GraphicsState(transform: state.transform))
    let usesLuminance = mask["S"].name == "Luminosity"
    if usesLuminance, mask["BC"].exists, mask["G"]["Group"]["CS"].exists {
      let space = try page.colorSpace(mask["G"]["Group"]["CS"], resources: resources)
      let backdrop = try space.color(mask["BC"].numbers, reading)
      if backdrop != .black { items.insert(.fill(.rect(Self.everywhere), .color(backdrop)), at: 0) }
    }
    guard mask["TR"].exists, mask["TR"].name == nil else {
      return (items, usesLuminance ? MaskReading(usesLuminance: true) : nil)
    }
    let transfer = try PDFFunction(mask["TR"])
    let levels = try (0...255).map { try transfer([Double($0) / 255]).first ?? 0 }
    return (items, MaskReading(usesLuminance: usesLuminance) { levels[Int($0)].byte })
  }
}
