extension PNGFile {
  /// Read from the chunks in the PNG specification's order of precedence.
  package var profile: ColorProfile {
    if let codes = chunk("cICP").map(Array.init), codes.count == 4 {
      // ITU-T H.273 numbers the primaries and the transfer function.
      switch (codes[0], codes[1]) {
      case (1, 13): return .sRGB
      case (12, 13): return .displayP3
      default: return .other("H.273 primaries \(codes[0]) with transfer \(codes[1])")
      }
    }
    if let embedded = chunk("iCCP") { return ICCProfile(chunk: embedded).identity }
    guard chunk("sRGB") == nil, let points = chunk("cHRM").map(Array.init), points.count == 32 else { return .sRGB }
    let (redX, greenX) = (points.number(at: 8), points.number(at: 16))
    return abs(redX - 68_000) < 500 && abs(greenX - 26_500) < 500 ? .displayP3 : .sRGB
  }
}
