import SnapModel
import UIKit
import XCTest

final class FontTests: TextTestCase {
  func testSystemFontMetrics() {
    let font = UIFont.systemFont(ofSize: 17)
    XCTAssertEqual(font.ascender, 16.187, accuracy: 0.001)
    XCTAssertEqual(font.descender, -4.101, accuracy: 0.001)
    XCTAssertEqual(font.lineHeight, 20.287, accuracy: 0.001)
    XCTAssertEqual(font.capHeight, 11.978, accuracy: 0.001)
    XCTAssertEqual(font.leading, 0)
    XCTAssertEqual(UIFont.boldSystemFont(ofSize: 17), .systemFont(ofSize: 17, weight: .semibold))
    XCTAssertEqual(UIFont.systemFont(ofSize: 9, weight: UIFont.Weight(0.42)).fontName, ".SFUI-Bold")
  }

  func testTextStylesFollowTheTextSize() {
    let styles: [UIFont.TextStyle] = [
      .largeTitle, .title1, .title2, .title3, .headline, .body, .callout, .subheadline, .footnote, .caption1, .caption2,
    ]
    let expected: [(TextSize, [CGFloat])] = [
      (.extraSmall, [31, 25, 19, 17, 14, 14, 13, 12, 12, 11, 11]),
      (.large, [34, 28, 22, 20, 17, 17, 16, 15, 13, 12, 11]),
      (.accessibilityExtraExtraExtraLarge, [60, 58, 56, 55, 53, 53, 51, 49, 44, 43, 40]),
    ]
    for (textSize, sizes) in expected {
      startSession(textSize: textSize)
      XCTAssertEqual(styles.map { UIFont.preferredFont(forTextStyle: $0).pointSize }, sizes)
    }
  }

  func testFontMetricsScaleAsOnIOS() {
    let sizes = TextSize.allCases.map { textSize in
      startSession(textSize: textSize)
      return UIFontMetrics.default.scaledFont(for: .systemFont(ofSize: 17)).pointSize
    }
    XCTAssertEqual(sizes, [15, 15, 16, 17, 19, 20, 22, 26, 31, 37, 43, 48])
    XCTAssertEqual(UIFontMetrics.default.scaledFont(for: .systemFont(ofSize: 17), maximumPointSize: 30).pointSize, 30)
    XCTAssertEqual(UIFontMetrics.default.scaledValue(for: 64), 180.333, accuracy: 0.001)
  }

  func testDescriptors() throws {
    let body = UIFontDescriptor.preferredFontDescriptor(withTextStyle: .body)
    let emphasized = try XCTUnwrap(body.withSymbolicTraits([.traitBold, .traitItalic]))
    XCTAssertEqual(UIFont(descriptor: emphasized, size: 0).fontName, ".SFUI-SemiboldItalic")
    XCTAssertEqual(emphasized.symbolicTraits, [.traitBold, .traitItalic])
    let heavy = body.addingAttributes([.traits: [UIFontDescriptor.TraitKey.weight: UIFont.Weight.heavy]])
    XCTAssertEqual(UIFont(descriptor: heavy, size: 30).fontName, ".SFUI-Heavy")
    XCTAssertEqual(UIFont(descriptor: heavy, size: 30).pointSize, 30)
    let tight = UIFont(descriptor: try XCTUnwrap(body.withSymbolicTraits(.traitTightLeading)), size: 0)
    XCTAssertEqual(tight.lineHeight + tight.leading, 20, accuracy: 1e-9)
    XCTAssertEqual(body.withDesign(.monospaced)?.symbolicTraits, .traitMonoSpace)
    XCTAssertNil(UIFontDescriptor(name: "Georgia", size: 10).withDesign(.rounded))
    let feature: [UIFontDescriptor.FeatureKey: Int] = [
      .type: kNumberSpacingType, .selector: kMonospacedNumbersSelector,
    ]
    let tabular = UIFont.systemFont(ofSize: 17).fontDescriptor.addingAttributes([.featureSettings: [feature]])
    XCTAssertEqual(UIFont(descriptor: tabular, size: 0), .monospacedDigitSystemFont(ofSize: 17, weight: .regular))
  }
}
