import SnapModel
import UIKit
import XCTest

/// A window on a 400 by 800 screen at 2x, whose safe area is 50 at the top and 30 at the bottom.
@MainActor final class LayoutBench {
  let session: RenderSession
  let window: UIWindow
  let controller: UIViewController
  var root: UIView { controller.view }

  init(locale: String = "en", width: Double = 400, controller make: () -> UIViewController = { UIViewController() }) {
    let screen = Screen(
      size: Size(width: width, height: 800), scale: 2, safeArea: Insets(top: 50, left: 0, bottom: 30, right: 0))
    session = RenderSession(environment: Environment(screen: screen, locale: locale))
    RenderSession.current = session
    window = UIWindow()
    controller = make()
    window.rootViewController = controller
  }

  deinit {
    RenderSession.current = RenderSession(environment: Environment(screen: .standard))
  }

  /// Adds a view for Auto Layout to place.
  @discardableResult
  func add<View: UIView>(_ view: View, to parent: UIView? = nil, _ constraints: (View) -> [NSLayoutConstraint]) -> View
  {
    view.translatesAutoresizingMaskIntoConstraints = false
    (parent ?? root).addSubview(view)
    NSLayoutConstraint.activate(constraints(view))
    return view
  }

  func frames(_ views: UIView...) -> [[CGFloat]] {
    window.settleLayout()
    return views.map { [$0.frame.minX, $0.frame.minY, $0.frame.width, $0.frame.height] }
  }

  func capture() throws -> [CapturedView] {
    window.settleLayout()
    return try window.capturedTree(of: root, findingAmbiguity: true)
  }
}

/// A view with an intrinsic size and nothing else.
final class SizedView: UIView {
  var natural = CGSize.zero
  var insets = UIEdgeInsets.zero

  convenience init(_ width: CGFloat, _ height: CGFloat) {
    self.init(frame: .zero)
    natural = CGSize(width: width, height: height)
  }

  override var intrinsicContentSize: CGSize { natural }
  override var alignmentRectInsets: UIEdgeInsets { insets }
}

extension UIView {
  func pinned(to guide: UILayoutGuide) -> [NSLayoutConstraint] {
    [
      topAnchor.constraint(equalTo: guide.topAnchor), bottomAnchor.constraint(equalTo: guide.bottomAnchor),
      leadingAnchor.constraint(equalTo: guide.leadingAnchor), trailingAnchor.constraint(equalTo: guide.trailingAnchor),
    ]
  }

  func placed(in other: UIView, width: CGFloat? = nil, height: CGFloat? = nil) -> [NSLayoutConstraint] {
    [topAnchor.constraint(equalTo: other.topAnchor), leftAnchor.constraint(equalTo: other.leftAnchor)]
      + [width.map(widthAnchor.constraint(equalToConstant:)), height.map(heightAnchor.constraint(equalToConstant:))]
      .compactMap { $0 }
  }
}
