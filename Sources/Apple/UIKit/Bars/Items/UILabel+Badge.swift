import Foundation

extension UILabel {
  /// Makes the label a badge, and returns its size. An empty text gives a disc.
  func showBadge(_ text: String?, fill: UIColor?, attributes: [NSAttributedString.Key: Any]) -> CGSize {
    let figures = SystemLook.current.tabBar
    show(text, font: figures.badgeFont.uiFont, color: .white, attributes: attributes)
    (textAlignment, clipsToBounds, isHidden) = (.center, true, text == nil)
    backgroundColor = fill ?? .systemRed
    layer.cornerRadius = figures.badgeHeight / 2
    let width = max(naturalSize().width.rounded(.up) + figures.badgePadding, figures.badgeHeight)
    return CGSize(width: width, height: figures.badgeHeight)
  }
}
