import UIKit
import XCTest

final class StackViewTests: XCTestCase {
  /// Three views, 20, 40 and 100 wide and 10, 20 and 30 high, in a row 300 wide with gaps of 10.
  @MainActor private func arrange(locale: String = "en", _ configure: (UIStackView) -> Void) -> [[CGFloat]] {
    let bench = LayoutBench(locale: locale)
    let views = [SizedView(20, 10), SizedView(40, 20), SizedView(100, 30)]
    let stack = bench.add(UIStackView(arrangedSubviews: views)) { $0.placed(in: bench.root, width: 300) }
    stack.spacing = 10
    configure(stack)
    return bench.frames(views[0], views[1], views[2])
  }

  @MainActor func testEveryDistribution() async {
    let expected: [(UIStackView.Distribution, [[CGFloat]])] = [
      (.fill, [[0, 140], [150, 40], [200, 100]]),
      (.fillEqually, [[0, 93.5], [103.5, 93], [206.5, 93.5]]),
      (.equalSpacing, [[0, 20], [90, 40], [200, 100]]),
      (.equalCentering, [[0, 20], [110, 40], [200, 100]]),
      (.fillProportionally, [[0, 33.5], [43.5, 66.5], [120, 180]]),
    ]
    for (distribution, spans) in expected {
      XCTAssertEqual(arrange { $0.distribution = distribution }.map { [$0[0], $0[2]] }, spans, "\(distribution)")
    }
  }

  @MainActor func testEveryAlignment() async {
    let expected: [(UIStackView.Alignment, [[CGFloat]])] = [
      (.fill, [[0, 30], [0, 30], [0, 30]]),
      (.top, [[0, 10], [0, 20], [0, 30]]),
      (.center, [[10, 10], [5, 20], [0, 30]]),
      (.bottom, [[20, 10], [10, 20], [0, 30]]),
      (.firstBaseline, [[0, 10], [0, 20], [0, 30]]),
      (.lastBaseline, [[20, 10], [10, 20], [0, 30]]),
    ]
    for (alignment, spans) in expected {
      XCTAssertEqual(arrange { $0.alignment = alignment }.map { [$0[1], $0[3]] }, spans, "\(alignment)")
    }
  }

  @MainActor func testAHiddenViewTakesNoSpaceAndCustomSpacingApplies() async {
    let frames = arrange {
      $0.setCustomSpacing(30, after: $0.arrangedSubviews[0])
      $0.arrangedSubviews[1].isHidden = true
    }
    XCTAssertEqual([frames[0], frames[2]], [[0, 0, 170, 30], [200, 0, 100, 30]])
  }

  @MainActor func testARowMirrorsFromRightToLeft() async {
    XCTAssertEqual(arrange(locale: "he") { _ in }.map { $0[0] }, [160, 110, 0])
  }

  @MainActor func testWrappingLabelsShareARow() async {
    let bench = LayoutBench()
    let labels = [30, 60].map { words in
      let label = UILabel()
      (label.text, label.numberOfLines) = (String(repeating: "word ", count: words), 0)
      return label
    }
    bench.add(UIStackView(arrangedSubviews: labels)) { $0.placed(in: bench.root, width: 300) }.spacing = 20
    XCTAssertEqual(bench.frames(labels[0], labels[1]).map { $0[2] }, [140, 140])
  }

  @MainActor func testASqueezedColumnCollapsesItsFirstViewsAndNoneGoesNegative() async {
    let bench = LayoutBench()
    let rows = (0..<100).map { _ in SizedView(10, 10) }
    bench.add(UIStackView(arrangedSubviews: rows)) { $0.placed(in: bench.root, height: 25) }.axis = .vertical
    bench.window.settleLayout()
    XCTAssertEqual(rows.map(\.frame.height), Array(repeating: 0, count: 97) + [5, 10, 10])
  }

  @MainActor func testALongColumnAddsUp() async {
    let bench = LayoutBench()
    let rows = (0..<500).map { SizedView(CGFloat($0 % 7), 10) }
    let stack = bench.add(UIStackView(arrangedSubviews: rows)) { $0.placed(in: bench.root) }
    (stack.axis, stack.spacing) = (.vertical, 2)
    XCTAssertEqual(bench.frames(stack, rows[499]), [[0, 0, 6, 5998], [0, 5988, 6, 10]])
  }
}
