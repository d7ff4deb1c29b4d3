import SnapModel
import UIKit
import XCTest

class TextTestCase: XCTestCase {
  override func setUp() { startSession() }
  override func tearDown() { startSession() }

  func startSession(locale: String = "en", textSize: TextSize = .large, scale: Double = 3) {
    var screen = Screen.standard
    screen.scale = scale
    RenderSession.current = RenderSession(environment: Environment(screen: screen, locale: locale, textSize: textSize))
  }

  /// Every character is 6 points wide, and a line is 11.64 high.
  var menlo: UIFont { UIFont(name: "Menlo", size: 10) ?? .systemFont(ofSize: 1) }

  @MainActor func label(_ text: String, width: CGFloat = 0, _ change: (UILabel) -> Void = { _ in }) -> UILabel {
    let label = UILabel(frame: CGRect(x: 0, y: 0, width: width, height: 40))
    label.text = text
    change(label)
    return label
  }

  @MainActor func captured(_ view: UIView) throws -> CapturedView { try view.capturedTree(of: view)[0] }

  @MainActor func glyphRuns(of view: UIView) -> [GlyphRun] {
    func runs(in items: [DisplayItem]) -> [GlyphRun] {
      items.flatMap { item -> [GlyphRun] in
        switch item {
        case .glyphs(let run): [run]
        case .group(let group): runs(in: group.items)
        default: []
        }
      }
    }
    return runs(in: view.displayItems())
  }
}
