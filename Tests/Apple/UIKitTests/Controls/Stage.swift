import SnapModel
import UIKit

/// A window on a chosen screen, for tests of controls, bars and containers.
@MainActor
struct Stage {
  static let iPhone8 = Screen(
    size: Size(width: 375, height: 667), scale: 2, safeArea: Insets(top: 20, left: 0, bottom: 0, right: 0))
  static let iPhoneX = Screen(
    size: Size(width: 375, height: 812), scale: 3, safeArea: Insets(top: 44, left: 0, bottom: 34, right: 0))
  static let iPhone11 = Screen(
    size: Size(width: 414, height: 896), scale: 2, safeArea: Insets(top: 44, left: 0, bottom: 34, right: 0))
  static let iPhone8Landscape = Screen(
    size: Size(width: 667, height: 375), scale: 2, orientation: .landscape, verticalSizeClass: .compact)
  static let iPad = Screen(
    size: Size(width: 834, height: 1194), scale: 2, safeArea: Insets(top: 24, left: 0, bottom: 20, right: 0),
    idiom: .pad, horizontalSizeClass: .regular)

  let window: UIWindow

  init(
    _ screen: Screen = iPhoneX, locale: String = "en", appearance: Appearance = .light, system: SystemVersion = .ios18
  ) {
    RenderSession.current = RenderSession(
      environment: Environment(screen: screen, locale: locale, appearance: appearance, system: system))
    window = UIWindow()
    window.makeKeyAndVisible()
  }

  func show(_ controller: UIViewController) {
    window.rootViewController = controller
    settle()
  }

  func show(_ view: UIView) {
    window.addSubview(view)
    settle()
  }

  func settle() { window.settleLayout() }
  func frame(of view: UIView) -> CGRect { view.convert(view.bounds, to: window) }

  /// The labels that show, back to front.
  var labels: [UILabel] {
    var found: [UILabel] = []
    window.forEachInSubtree { view in
      guard let label = view as? UILabel, sequence(first: view, next: \.superview).allSatisfy({ !$0.isHidden }) else {
        return
      }
      found.append(label)
    }
    return found
  }

  var texts: [String] { labels.compactMap(\.text) }
  func frame(ofText text: String) -> CGRect { labels.first { $0.text == text }.map(frame) ?? .null }
}
