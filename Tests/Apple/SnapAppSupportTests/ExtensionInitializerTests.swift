import UIKit
import XCTest

/// Swift skips a stored property's observers in an initializer of its type, even one in an app's extension.
final class ExtensionInitializerTests: XCTestCase {
  @MainActor func testAButtonShowsTheStateThatItWasGiven() async {
    XCTAssertEqual(UIButton(selected: true).titleLabel?.text, "selected")
    XCTAssertEqual(UIButton(enabled: false).titleLabel?.text, "disabled")
    XCTAssertEqual(UIButton(highlighted: true).titleLabel?.text, "highlighted")
  }

  @MainActor func testWhatIsSetAfterAFirstLayoutStillShows() async {
    let button = UIButton(updatedTo: "New")
    button.layoutIfNeeded()
    XCTAssertEqual(button.configuration?.title, "New")

    let accessory = UIView()
    let cell = UITableViewCell(accessory: accessory)
    cell.layoutIfNeeded()
    XCTAssertTrue(accessory.isDescendant(of: cell))
  }

  @MainActor func testACellKeepsItsOwnColourInATable() async {
    let (table, rows) = (UITableView(frame: CGRect(x: 0, y: 0, width: 100, height: 100), style: .grouped), RedRows())
    table.dataSource = rows
    table.layoutIfNeeded()
    XCTAssertEqual(table.visibleCells.map(\.backgroundColor), [.red])
  }

  @MainActor func testAControllersOverridesReachItsLoadedView() async {
    XCTAssertEqual(UIViewController(style: .dark).view.traitCollection.userInterfaceStyle, .dark)
  }

  @MainActor func testAControllerIsPresentedInTheLastStyleThatItWasGiven() async {
    XCTAssertNotNil(UIViewController(presentedAs: .popover).popoverPresentationController)
  }

  @MainActor func testATextViewIsMeasuredWithItsInsets() async {
    let (plain, padded) = (UITextView(inset: 0), UITextView(inset: 20))
    XCTAssertEqual(padded.intrinsicContentSize.height, plain.intrinsicContentSize.height + 40)
  }

  @MainActor func testPlainTextReplacesAConfigurationsAttributedText() async {
    let content = UIListContentConfiguration(replacingAttributedTextWith: "plain")
    XCTAssertNil(content.attributedText)
    XCTAssertNil(content.secondaryAttributedText)
  }

  @MainActor func testABackgroundKeepsItsOwnColourWhenSelected() async {
    var state = UICellConfigurationState(traitCollection: .current)
    state.isSelected = true
    XCTAssertEqual(UIBackgroundConfiguration(color: .red).updated(for: state).backgroundColor, .red)
  }
}

private final class RedRows: NSObject, UITableViewDataSource {
  func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 1 }

  func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    UITableViewCell(color: .red)
  }
}

extension UIButton {
  fileprivate convenience init(selected: Bool = false, enabled: Bool = true, highlighted: Bool = false) {
    self.init(frame: .zero)
    setTitle("selected", for: .selected)
    setTitle("disabled", for: .disabled)
    setTitle("highlighted", for: .highlighted)
    isSelected = selected
    isEnabled = enabled
    isHighlighted = highlighted
  }

  fileprivate convenience init(updatedTo title: String) {
    self.init(configuration: .filled())
    layoutIfNeeded()
    configurationUpdateHandler = { $0.configuration?.title = title }
  }
}

extension UITableViewCell {
  fileprivate convenience init(color: UIColor) {
    self.init(style: .default, reuseIdentifier: nil)
    backgroundColor = color
  }

  fileprivate convenience init(accessory: UIView) {
    self.init(style: .default, reuseIdentifier: nil)
    layoutIfNeeded()
    accessoryView = accessory
  }
}

extension UIViewController {
  fileprivate convenience init(style: UIUserInterfaceStyle) {
    self.init(nibName: nil, bundle: nil)
    loadViewIfNeeded()
    traitOverrides.userInterfaceStyle = style
  }

  fileprivate convenience init(presentedAs style: UIModalPresentationStyle) {
    self.init(nibName: nil, bundle: nil)
    _ = presentationController
    modalPresentationStyle = style
  }
}

extension UITextView {
  fileprivate convenience init(inset: CGFloat) {
    self.init(frame: CGRect(x: 0, y: 0, width: 100, height: 100))
    text = "Tea"
    isScrollEnabled = false
    textContainerInset = UIEdgeInsets(top: inset, left: 0, bottom: inset, right: 0)
  }
}

extension UIListContentConfiguration {
  @MainActor fileprivate init(replacingAttributedTextWith plain: String) {
    self = .cell()
    attributedText = NSAttributedString(string: "styled")
    secondaryAttributedText = attributedText
    text = plain
    secondaryText = plain
  }
}

extension UIBackgroundConfiguration {
  @MainActor fileprivate init(color: UIColor) {
    self = .listPlainCell()
    backgroundColor = color
  }
}
