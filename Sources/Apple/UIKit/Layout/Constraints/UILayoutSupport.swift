@MainActor @preconcurrency public protocol UILayoutSupport: NSObjectProtocol {
  var length: CGFloat { get }
  var topAnchor: NSLayoutYAxisAnchor { get }
  var bottomAnchor: NSLayoutYAxisAnchor { get }
  var heightAnchor: NSLayoutDimension { get }
}

extension UIViewController {
  public var topLayoutGuide: any UILayoutSupport { BarGuide.of(view, isTop: true) }
  public var bottomLayoutGuide: any UILayoutSupport { BarGuide.of(view, isTop: false) }
}

/// A controller's top or bottom layout guide: the strip between that edge and the safe area.
final class BarGuide: UILayoutGuide, UILayoutSupport {
  private var isTop: Bool = true

  var length: CGFloat { (isTop ? owningView?.safeAreaInsets.top : owningView?.safeAreaInsets.bottom) ?? 0 }

  static func of(_ view: UIView, isTop: Bool) -> BarGuide {
    if let known = view.layoutGuides.compactMap({ $0 as? BarGuide }).first(where: { $0.isTop == isTop }) {
      return known
    }
    let (guide, safeArea) = (BarGuide(), view.safeAreaLayoutGuide)
    guide.isTop = isTop
    view.addLayoutGuide(guide)
    NSLayoutConstraint.activate([
      guide.leftAnchor.constraint(equalTo: view.leftAnchor), guide.rightAnchor.constraint(equalTo: view.rightAnchor),
      guide.topAnchor.constraint(equalTo: isTop ? view.topAnchor : safeArea.bottomAnchor),
      guide.bottomAnchor.constraint(equalTo: isTop ? safeArea.topAnchor : view.bottomAnchor),
    ])
    return guide
  }
}
