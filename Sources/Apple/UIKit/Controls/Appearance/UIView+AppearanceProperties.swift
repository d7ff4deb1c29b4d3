import Foundation
import SnapModel

extension UIView {
  func adoptAppearance(of proxy: UIView) {
    let catalogs = PropertyCatalogs.of(proxy)
    for catalog in catalogs.reversed() { catalog.adopt(proxy, in: self) }
    // What `UIView`'s own table copies is all that these need.
    let isPlain =
      type(of: proxy) == UIView.self || proxy is UIRefreshControl || proxy is UIWindow || proxy is UIImageView
    let isKnown = isPlain || catalogs.dropLast().contains { $0.properties.contains { $0.ways.contains(.proxy) } }
    let hasOwnProperties = AppClasses.contains(type(of: proxy)) && !Mirror(reflecting: proxy).children.isEmpty
    if !isKnown || hasOwnProperties || proxy.layer.cornerRadius != 0 || proxy.layer.borderWidth != 0 || proxy.alpha != 1
    {
      RenderSession.current.report(
        .unsupportedAPI, "\(type(of: proxy)).appearance() applies only the standard colours, fonts and images")
    }
  }

  func adoptTint(of proxy: UIView) {
    if ownTintColor == nil, let tint = proxy.ownTintColor { tintColor = tint }
  }

  func adoptBackground(of proxy: UIView) {
    guard let color = proxy.backgroundColor, color != backgroundColor else { return }
    if backgroundColor == type(of: proxy).instantiate().backgroundColor { backgroundColor = color }
  }
}
