/// The sizes of Apple's emoji, which are larger than the text at small sizes.
enum EmojiMetrics {
  /// Points beyond the font size. Xcode saved widths of 16, 24, 38 and 50 at sizes 11, 18, 34 and 46.
  private static let extraAdvance: Curve = Curve(points: [(0, 0), (11, 5), (17, 6), (18, 6), (24, 4)])
  private static let extraPicture: Curve = Curve(points: [(0, 0), (16, 3.5), (24, 0)])

  static func advance(at size: Double) -> Double {
    size + extraAdvance[size]
  }

  /// Noto's pictures are about 1.13 em across.
  static func drawnSize(at size: Double) -> Double {
    (size + extraPicture[size]) / 1.13
  }
}
