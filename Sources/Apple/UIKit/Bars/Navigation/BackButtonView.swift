import Foundation
import SnapModel

private var figures: SystemLook.NavigationBar { SystemLook.current.navigationBar }

/// The chevron, and the longest title for it that fits.
final class BackButtonView: UIControl {
  private let label: UILabel = UILabel()
  private var indicator: UIImage?
  /// The item's image, which takes the title's place.
  private var picture: UIImage?
  private var offset: UIOffset = .zero
  private var indicatorSize: CGSize { indicator?.size ?? Glyph.back.size }
  private var capsules: SystemLook.Capsules? { SystemLook.current.barButton.capsules }
  private var ink: UIColor = .label
  /// Before the indicator.
  private var padding: CGFloat { capsules.map { max($0.height - indicatorSize.width, 0) / 2 } ?? 0 }
  private var titleStart: CGFloat { padding + indicatorSize.width + figures.backIndicatorGap }

  /// Returns the button's width.
  func update(for previous: UINavigationItem, in bar: UINavigationBar, room: CGFloat) -> CGFloat {
    if subviews.isEmpty { addParts(label) }
    let (appearance, item) = (bar.shownAppearance, previous.backBarButtonItem ?? UIBarButtonItem())
    item.bar = nil
    AppearanceProxies.apply(to: item, inside: bar)
    if tintColor != item.tintColor { tintColor = item.tintColor }
    ink = (item.tintColor == nil ? capsules?.ink : nil) ?? tintColor
    // As on iOS, it takes both images to replace the chevron.
    let barsIndicator = bar.backIndicatorTransitionMaskImage == nil ? nil : bar.backIndicatorImage
    indicator = (appearance.ownBackIndicator ?? barsIndicator)?.preferringTemplate
    reportIgnored(["a back button's background image": appearance.backButtonAppearance.normal.backgroundImage != nil])
    offset =
      item.backTitleOffset == .zero
      ? appearance.backButtonAppearance.normal.titlePositionAdjustment : item.backTitleOffset
    let shared = appearance.buttonAppearance.normal.titleTextAttributes.merging(
      appearance.backButtonAppearance.normal.titleTextAttributes
    ) { $1 }
    let attributes = item.attributes(in: .normal, normal: shared, specific: [:])
    picture = item.image?.preferringTemplate
    for title in (picture == nil ? titles(for: previous) : []) + [""] {
      label.show(title, font: figures.backFont.uiFont, color: ink, attributes: attributes)
      if titleStart + label.naturalSize().width + padding <= room { break }
    }
    accessibilityLabel = SystemWord.back.text
    setNeedsLayout()
    let title = (picture?.size ?? label.naturalSize()).width
    return title == 0 && capsules != nil ? indicatorSize.width + 2 * padding : titleStart + title + padding
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    label.frame = directed(
      bounds.slot(at: titleStart, size: label.naturalSize()).offsetBy(
        dx: offset.horizontal, dy: offset.vertical))
  }

  override class var elementName: String { "barButtonItem" }

  override func paintContent(into items: inout [DisplayItem]) {
    let (brush, box) = (Brush(self), directed(bounds.slot(at: padding, size: indicatorSize)))
    if capsules != nil { items += brush.glass(bounds) }
    items +=
      indicator.map { brush.image($0, in: box, tint: ink) } ?? [
        Glyph.back.item(in: box, color: brush.resolve(ink), rightToLeft: isRightToLeft)
      ]
    guard let picture else { return }
    let slot = bounds.slot(at: titleStart, size: picture.size)
    items += brush.image(picture, in: directed(slot), tint: ink)
  }

  private func titles(for previous: UINavigationItem) -> [String] {
    let own = previous.backBarButtonItem.map { $0.title ?? "" }
    // On glass, the button has only a title that the app has chosen for it.
    if capsules != nil {
      return [own ?? (previous.backButtonDisplayMode == .default ? previous.backButtonTitle : nil) ?? ""]
    }
    switch previous.backButtonDisplayMode {
    case .default: return [own ?? previous.backButtonTitle ?? previous.title, SystemWord.back.text].compactMap { $0 }
    case .generic: return [own ?? SystemWord.back.text]
    case .minimal: return [own ?? ""]
    }
  }
}
