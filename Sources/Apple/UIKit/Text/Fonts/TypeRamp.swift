import SnapModel
import SnapText

/// One text style at each Dynamic Type size, smallest first.
///
/// Sizes are from Apple's Human Interface Guidelines. So are the pitches, but for eight that were changed to agree with
/// what `UIFontMetrics` returns on iOS.
struct TypeRamp: Sendable {
  let sizes: [Double]
  /// From baseline to baseline.
  let pitches: [Double]
  var weight: FontWeight = .regular
  var emphasizedWeight: FontWeight = .semibold

  private static let largeTitle: TypeRamp = TypeRamp(
    sizes: [31, 32, 33, 34, 36, 38, 40, 44, 48, 52, 56, 60],
    pitches: [38, 39, 40, 41, 43, 46, 48, 52, 57, 61, 66, 70], emphasizedWeight: .bold)
  private static let title1: TypeRamp = TypeRamp(
    sizes: [25, 26, 27, 28, 30, 32, 34, 38, 43, 48, 53, 58],
    pitches: [31, 32, 33, 34, 36, 38, 41, 46, 51, 57, 61, 68], emphasizedWeight: .bold)
  private static let title2: TypeRamp = TypeRamp(
    sizes: [19, 20, 21, 22, 24, 26, 28, 34, 39, 44, 50, 56],
    pitches: [24, 25, 26, 28, 30, 32, 34, 41, 47, 52, 59, 66], emphasizedWeight: .bold)
  private static let title3: TypeRamp = TypeRamp(
    sizes: [17, 18, 19, 20, 22, 24, 26, 31, 37, 43, 49, 55],
    pitches: [22, 23, 24, 25, 28, 30, 32, 38, 44, 51, 58, 65])
  private static let headline: TypeRamp = TypeRamp(
    sizes: [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53],
    pitches: [19, 20, 21, 22, 24, 26, 29, 34, 40, 48, 51, 62], weight: .semibold)
  private static let body: TypeRamp = TypeRamp(
    sizes: [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53],
    pitches: [19, 20, 21, 22, 24, 26, 29, 34, 40, 48, 56, 62])
  private static let callout: TypeRamp = TypeRamp(
    sizes: [13, 14, 15, 16, 18, 20, 22, 26, 32, 38, 44, 51],
    pitches: [18, 19, 20, 21, 23, 25, 28, 32, 39, 46, 52, 60])
  private static let subheadline: TypeRamp = TypeRamp(
    sizes: [12, 13, 14, 15, 17, 19, 21, 25, 30, 36, 42, 49],
    pitches: [16, 18, 19, 20, 22, 24, 26, 31, 36, 43, 50, 58])
  private static let footnote: TypeRamp = TypeRamp(
    sizes: [12, 12, 12, 13, 15, 17, 19, 23, 27, 33, 38, 44],
    pitches: [16, 16, 16, 18, 20, 22, 24, 29, 33, 40, 46, 52])
  private static let caption1: TypeRamp = TypeRamp(
    sizes: [11, 11, 11, 12, 14, 16, 18, 22, 26, 32, 37, 43],
    pitches: [13, 13, 13, 16, 19, 21, 23, 27, 32, 39, 44, 51])
  private static let caption2: TypeRamp = TypeRamp(
    sizes: [11, 11, 11, 11, 13, 15, 17, 20, 24, 29, 34, 40],
    pitches: [13, 13, 13, 13, 18, 20, 22, 25, 29, 35, 41, 48])
  private static let extraLargeTitle: TypeRamp = largeTitle.enlarged(by: 2)
  private static let extraLargeTitle2: TypeRamp = title1.enlarged(by: 0)

  private func enlarged(by points: Double) -> TypeRamp {
    TypeRamp(
      sizes: sizes.map { $0 + points }, pitches: pitches.map { $0 + points }, weight: .bold, emphasizedWeight: .bold)
  }

  /// Gives a font this style's size and line pitch.
  func apply(to spec: inout FontSpec, at textSize: TextSize) {
    spec.size = sizes[textSize.rank]
    spec.leading = pitches[textSize.rank] - spec.size * FontMetrics.system.lineHeight
  }

  /// `UIFontMetrics` scales by the ratio of pitches, not of sizes.
  func factor(at textSize: TextSize) -> Double {
    pitches[textSize.rank] / pitches[TextSize.large.rank]
  }
}

extension TypeRamp {
  init(_ style: UIFont.TextStyle) {
    switch style {
    case .largeTitle: self = .largeTitle
    case .title1: self = .title1
    case .title2: self = .title2
    case .title3: self = .title3
    case .headline: self = .headline
    case .callout: self = .callout
    case .subheadline: self = .subheadline
    case .footnote: self = .footnote
    case .caption1: self = .caption1
    case .caption2: self = .caption2
    case .extraLargeTitle: self = .extraLargeTitle
    case .extraLargeTitle2: self = .extraLargeTitle2
    default: self = .body
    }
  }
}

extension TextSize {
  fileprivate var rank: Int { Self.allCases.firstIndex(of: self) ?? 0 }
}
