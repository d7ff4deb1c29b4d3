import Foundation
import SnapModel

/// A view and a proxy of one class.
@MainActor
private struct Styling<View: UIView> {
  let view: View
  let proxy: View

  init?(_ view: UIView, _ proxy: UIView) {
    guard let view = view as? View, let proxy = proxy as? View else { return nil }
    (self.view, self.proxy) = (view, proxy)
  }

  func take<Value>(_ paths: ReferenceWritableKeyPath<View, Value?>...) {
    for path in paths where view[keyPath: path] == nil && proxy[keyPath: path] != nil {
      view[keyPath: path] = proxy[keyPath: path]
    }
  }

  func take<Value: Equatable>(_ path: ReferenceWritableKeyPath<View, Value>, over initial: Value) {
    if view[keyPath: path] == initial, proxy[keyPath: path] != initial { view[keyPath: path] = proxy[keyPath: path] }
  }

  func take<Value>(states paths: ReferenceWritableKeyPath<View, StateValues<Value>>...) {
    for path in paths { view[keyPath: path].fillGaps(from: proxy[keyPath: path]) }
  }

  /// Takes each property that the proxy has otherwise than a new view of its class, unless the view has too.
  func takeChanged<Value: Equatable>(_ paths: ReferenceWritableKeyPath<View, Value>...) {
    let fresh = View.instantiate()
    for path in paths { take(path, over: fresh[keyPath: path]) }
  }
}

extension UIView {
  func adoptAppearance(of proxy: UIView) {
    if ownTintColor == nil, let tint = proxy.ownTintColor { tintColor = tint }
    Styling<UIView>(self, proxy)?.take(\.semanticContentAttribute, over: .unspecified)
    Styling<UIView>(self, proxy)?.take(\.overrideUserInterfaceStyle, over: .unspecified)
    if let color = proxy.backgroundColor, color != backgroundColor,
      backgroundColor == type(of: proxy).instantiate().backgroundColor
    {
      backgroundColor = color
    }
    let isKnown =
      type(of: proxy) == UIView.self || adoptBarAppearance(of: proxy) || adoptControlAppearance(of: proxy)
      || adoptContentAppearance(of: proxy)
    let hasOwnProperties =
      !String(reflecting: type(of: proxy)).hasPrefix("UIKit.") && !Mirror(reflecting: proxy).children.isEmpty
    if !isKnown || hasOwnProperties || proxy.layer.cornerRadius != 0 || proxy.layer.borderWidth != 0 || proxy.alpha != 1
    {
      RenderSession.current.report(
        .unsupportedAPI, "\(type(of: proxy)).appearance() applies only the standard colours, fonts and images")
    }
  }

  private func adoptBarAppearance(of proxy: UIView) -> Bool {
    if let bar = Styling<UINavigationBar>(self, proxy) {
      bar.take(\.barTintColor)
      bar.take(\.shadowImage, \.legacyBackground, \.backIndicatorImage)
      bar.take(\.titleTextAttributes, \.largeTitleTextAttributes)
      bar.take(\.scrollEdgeAppearance, \.compactAppearance, \.compactScrollEdgeAppearance)
      bar.take(\.barStyle, over: .default)
      bar.take(\.isTranslucent, over: true)
      bar.take(\.prefersLargeTitles, over: false)
      bar.take(\.titleOffset, over: 0)
      if !bar.view.hasOwnAppearance, bar.proxy.hasOwnAppearance {
        bar.view.standardAppearance = bar.proxy.standardAppearance
      }
    } else if let bar = Styling<UITabBar>(self, proxy) {
      bar.take(\.barTintColor, \.unselectedItemTintColor)
      bar.take(\.shadowImage, \.backgroundImage, \.selectionIndicatorImage)
      bar.take(\.scrollEdgeAppearance)
      bar.take(\.barStyle, over: .default)
      bar.take(\.isTranslucent, over: true)
      bar.take(\.itemPositioning, over: .automatic)
      if !bar.view.hasOwnAppearance, bar.proxy.hasOwnAppearance {
        bar.view.standardAppearance = bar.proxy.standardAppearance
      }
    } else if let bar = Styling<UIToolbar>(self, proxy) {
      bar.take(\.barTintColor)
      bar.take(\.legacyShadow, \.legacyBackground)
      bar.take(\.scrollEdgeAppearance, \.compactAppearance, \.compactScrollEdgeAppearance)
      bar.take(\.barStyle, over: .default)
      bar.take(\.isTranslucent, over: true)
      if !bar.view.hasOwnAppearance, bar.proxy.hasOwnAppearance {
        bar.view.standardAppearance = bar.proxy.standardAppearance
      }
    } else if let bar = Styling<UISearchBar>(self, proxy) {
      bar.take(\.barTintColor)
      bar.take(\.backgroundImage)
      bar.take(\.barStyle, over: .default)
      bar.take(\.searchBarStyle, over: .default)
    } else {
      return false
    }
    return true
  }

  private func adoptControlAppearance(of proxy: UIView) -> Bool {
    if let button = Styling<UIButton>(self, proxy) {
      button.take(states: \.content.colors, \.content.shadowColors)
      button.take(states: \.content.backgrounds, \.content.images)
      button.take(\.contentEdgeInsets, over: .zero)
    } else if let toggle = Styling<UISwitch>(self, proxy) {
      toggle.take(\.onTintColor, \.thumbTintColor)
    } else if let slider = Styling<UISlider>(self, proxy) {
      slider.take(\.minimumTrackTintColor, \.maximumTrackTintColor, \.thumbTintColor)
      slider.take(states: \.thumbImages, \.minimumTrackImages, \.maximumTrackImages)
    } else if let segments = Styling<UISegmentedControl>(self, proxy) {
      segments.take(\.selectedSegmentTintColor)
      segments.take(states: \.titleAttributes)
      segments.take(states: \.backgrounds)
    } else if let pages = Styling<UIPageControl>(self, proxy) {
      pages.take(\.pageIndicatorTintColor, \.currentPageIndicatorTintColor)
      pages.take(\.backgroundStyle, over: .automatic)
    } else if let progress = Styling<UIProgressView>(self, proxy) {
      progress.take(\.progressTintColor, \.trackTintColor)
      progress.take(\.progressImage, \.trackImage)
    } else if let spinner = Styling<UIActivityIndicatorView>(self, proxy) {
      spinner.take(\.ownColor)
    } else {
      return proxy is UIRefreshControl || proxy is UIWindow || proxy is UIImageView
    }
    return true
  }

  private func adoptContentAppearance(of proxy: UIView) -> Bool {
    if let label = Styling<UILabel>(self, proxy) {
      label.takeChanged(\.textColor)
      label.takeChanged(\.font)
    } else if let field = Styling<UITextField>(self, proxy) {
      field.takeChanged(\.textColor)
      field.takeChanged(\.font)
    } else {
      return false
    }
    return true
  }
}
