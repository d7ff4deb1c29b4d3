import UIKit
import XCTest

/// Each call by symbol reaches the subclass's own initializer, with its arguments whole.
final class InstantiationTests: XCTestCase {
  /// Too long to be stored inline, so a wrong idea of who owns it frees it.
  private let text = String(repeating: "identifier", count: 4)

  private final class Layer: CALayer {
    var isOwn = false
    override init() {
      super.init()
      isOwn = true
    }
    required init?(coder: NSCoder) { nil }
  }

  private final class View: UIView {
    var given: CGRect?
    override init(frame: CGRect) {
      given = frame
      super.init(frame: frame)
    }
    required init?(coder: NSCoder) { nil }
  }

  private final class Controller: UIViewController {
    var given: (name: String?, bundle: Bundle?)
    override init(nibName: String?, bundle: Bundle?) {
      given = (nibName, bundle)
      super.init(nibName: nil, bundle: nil)
    }
    required init?(coder: NSCoder) { nil }
  }

  private final class Cell: UITableViewCell {
    var given: (style: CellStyle, identifier: String?)
    override init(style: CellStyle, reuseIdentifier: String?) {
      given = (style, reuseIdentifier)
      super.init(style: style, reuseIdentifier: reuseIdentifier)
    }
    required init?(coder: NSCoder) { nil }
  }

  private final class Header: UITableViewHeaderFooterView {
    var given: String?
    override init(reuseIdentifier: String?) {
      given = reuseIdentifier
      super.init(reuseIdentifier: reuseIdentifier)
    }
    required init?(coder: NSCoder) { nil }
  }

  private final class Attributes: UICollectionViewLayoutAttributes {
    var isOwn = false
    override init() {
      super.init()
      isOwn = true
    }
  }

  @MainActor func testALayer() async {
    XCTAssertEqual(((Layer.self as CALayer.Type).instantiate() as? Layer)?.isOwn, true)
  }

  @MainActor func testAView() async {
    let frame = CGRect(x: 1, y: 2, width: 3, height: 4)
    XCTAssertEqual(((View.self as UIView.Type).instantiate(frame: frame) as? View)?.given, frame)
  }

  @MainActor func testAController() async {
    let type: UIViewController.Type = Controller.self
    for _ in 0..<3 {
      let given = (type.instantiate(nibName: text, bundle: .main) as? Controller)?.given
      XCTAssertEqual(given?.name, String(repeating: "identifier", count: 4))
      XCTAssertEqual(given?.bundle, .main)
    }
  }

  @MainActor func testACell() async {
    let type: UITableViewCell.Type = Cell.self
    for _ in 0..<3 {
      let given = (type.instantiate(style: .value2, reuseIdentifier: text) as? Cell)?.given
      XCTAssertEqual(given?.style, .value2)
      XCTAssertEqual(given?.identifier, String(repeating: "identifier", count: 4))
    }
  }

  @MainActor func testAHeader() async {
    let type: UITableViewHeaderFooterView.Type = Header.self
    for _ in 0..<3 {
      let given = (type.instantiate(reuseIdentifier: text) as? Header)?.given
      XCTAssertEqual(given, String(repeating: "identifier", count: 4))
    }
  }

  @MainActor func testLayoutAttributesAreCopiedAsTheirOwnClass() async {
    let path = IndexPath(item: 2, section: 1)
    let copy = Attributes(forCellWith: path).copy(with: nil) as? Attributes
    XCTAssertEqual(copy?.isOwn, true)
    XCTAssertEqual(copy?.indexPath, path)
  }
}
