import Foundation
import SnapModel

public enum UIBarStyle: Int, Sendable { case `default`, black, blackTranslucent }
public enum UIBarPosition: Int, Sendable { case any, bottom, top, topAttached }

public enum UIBarMetrics: Int, Sendable {
  case `default`, compact
  case defaultPrompt = 101
  case compactPrompt
}

@MainActor @preconcurrency
public protocol UIBarPositioning: NSObjectProtocol {
  var barPosition: UIBarPosition { get }
}

@MainActor @preconcurrency
public protocol UIBarPositioningDelegate: NSObjectProtocol {
  func position(for bar: any UIBarPositioning) -> UIBarPosition
}

extension UIBarPositioningDelegate {
  public func position(for bar: any UIBarPositioning) -> UIBarPosition { .any }
}

public protocol UINavigationBarDelegate: UIBarPositioningDelegate {}
public protocol UIToolbarDelegate: UIBarPositioningDelegate {}

@MainActor @preconcurrency
public protocol UITabBarDelegate: NSObjectProtocol {
  func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem)
}

extension UITabBarDelegate {
  public func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem) {}
}

/// The heights of bars, less the status bar and the bottom safe inset.
@MainActor
struct BarHeights {
  private let isPad: Bool
  private let hasHomeIndicator: Bool
  /// Small phones shrink their bars in landscape.
  let isCompact: Bool
  let allowsLargeTitles: Bool

  static let largeTitle: CGFloat = 52
  static let search: CGFloat = 52
  static let prompt: CGFloat = 34
  static let sheetNavigation: CGFloat = 56

  init(_ view: UIView) {
    let (screen, traits) = (RenderSession.current.environment.screen, view.traitCollection)
    isPad = screen.idiom == .pad
    hasHomeIndicator = screen.safeArea.bottom > 0
    allowsLargeTitles = traits.verticalSizeClass != .compact
    isCompact = !allowsLargeTitles && min(screen.size.width, screen.size.height) < 393
  }

  var navigation: CGFloat { isPad ? 50 : isCompact ? 32 : 44 }
  var tab: CGFloat { isPad ? (hasHomeIndicator ? 45 : 50) : isCompact ? 32 : 49 }
  var toolbar: CGFloat { !isPad && hasHomeIndicator && allowsLargeTitles ? 49 : navigation }

  /// From a bar's edge to its first item.
  static func margin(forWidth width: CGFloat) -> CGFloat { width >= 414 ? 20 : 16 }
}

extension UIBarMetrics {
  /// Only values for the default metrics are kept. iOS would use the compact ones on a phone in landscape.
  func reportIfIgnored() {
    guard self != .default else { return }
    RenderSession.current.report(.ignoredProperty, "a value for compact or prompt bar metrics is not drawn")
  }
}
