import Foundation
import SnapModel

private var figures: SystemLook.BarButton { SystemLook.current.barButton }

/// Holds an app's view in a bar, whether it is sized by its frame or by constraints.
class CustomViewHolder: UIControl {
  private(set) var content: UIView?

  func hold(_ view: UIView?) {
    guard view !== content || view.map({ $0.superview !== self }) == true else { return }
    if content?.superview === self { content?.removeFromSuperview() }
    content = view
    guard let view else { return }
    addSubview(view)
    guard !view.translatesAutoresizingMaskIntoConstraints else { return }
    let limit = view.widthAnchor.constraint(lessThanOrEqualTo: widthAnchor)
    let fill = view.widthAnchor.constraint(equalTo: widthAnchor)
    (limit.priority, fill.priority) = (UILayoutPriority(999), UILayoutPriority(1))
    NSLayoutConstraint.activate([
      view.centerXAnchor.constraint(equalTo: centerXAnchor), view.centerYAnchor.constraint(equalTo: centerYAnchor),
      limit, fill,
    ])
  }

  var contentSize: CGSize {
    guard let content else { return .zero }
    if content.translatesAutoresizingMaskIntoConstraints, !content.frame.isEmpty, !isContentMeasured {
      return content.frame.size
    }
    isContentMeasured = true
    return content.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize)
  }

  /// Set once the frame is ours, so that it is not taken for the app's wish.
  private var isContentMeasured: Bool = false

  func placeContent() {
    guard let content, content.translatesAutoresizingMaskIntoConstraints else { return }
    let height =
      contentSize.height > 0 ? min(contentSize.height, max(bounds.height, figures.customViewHeight)) : bounds.height
    content.frame = onPixels(bounds.centering(CGSize(width: bounds.width, height: height)))
  }
}

/// Shows one bar button item: its title, its picture or its custom view.
final class BarButtonView: CustomViewHolder {
  private(set) var item: UIBarButtonItem = UIBarButtonItem()
  private let label: UILabel = UILabel()
  private var badge: UILabel?
  private var picture: UIImage?
  private var background: UIImage?
  private var titleOffset: UIOffset = .zero
  private var widestTitle: CGFloat = 0

  convenience init(_ item: UIBarButtonItem, in bar: UIView) {
    self.init(frame: .zero)
    self.item = item
    bar.addParts(self)
    addParts(label)
    item.bar = nil
    AppearanceProxies.apply(to: item, inside: bar)
    item.bar = bar
  }

  /// The room that the item keeps clear on each side.
  var padding: CGFloat {
    switch kind {
    case .title: figures.titlePadding
    case .picture: figures.imagePadding
    case nil: figures.customViewPadding
    }
  }

  var hasCapsule: Bool { !item.hidesSharedBackground }
  var capsuleFill: UIColor? { isProminent ? tintColor : nil }

  var sharesCapsule: Bool {
    let standsAlone = item.style == .done || item.systemItem == .close || item.systemItem == .cancel
    return hasCapsule && item.sharesBackground && kind != .title && !standsAlone
  }

  /// Nil for a view of the app's.
  private var kind: UIBarButtonItem.Content? {
    content == nil ? (label.isHidden ? .picture : .title) : figures.capsules == nil ? nil : item.customContent
  }

  private var isProminent: Bool { item.style == .done && isEnabled && hasCapsule }
  private var hasDisc: Bool { item.systemItem == .close && figures.capsules == nil }

  override var contentSize: CGSize {
    if content != nil { return super.contentSize }
    let size =
      hasDisc
      ? SystemLook.current.control.closeSize : item.shownGlyph?.size ?? picture?.size ?? label.naturalSize()
    return CGSize(
      width: max(max(size.width, widestTitle) + (background == nil ? 0 : figures.backgroundPadding), item.width),
      height: size.height)
  }

  func update(_ appearance: UIBarButtonItemAppearance) {
    hold(item.customView)
    reportIgnored([
      "a bar button item's selection": item.isSelected,
      "a bar button item's choice from its menu": item.changesSelectionAsPrimaryAction && item.menu != nil,
    ])
    (isEnabled, snapshotID) = (item.isEnabled, item.snapshotID)
    accessibilityIdentifier = item.accessibilityIdentifier
    accessibilityLabel = item.accessibilityLabel ?? (item.shownGlyph == nil ? nil : item.word)
    if tintColor != item.tintColor { tintColor = item.tintColor }
    let image = (BarHeights(self).isCompact ? item.landscapeImagePhone : nil) ?? item.image
    let large =
      image?.isSymbolImage == true
      ? image?.applyingSymbolConfiguration(UIImage.SymbolConfiguration(scale: .large)) : nil
    picture = content == nil && item.systemItem == nil ? (large ?? image)?.preferringTemplate : nil
    let look = isEnabled ? appearance.normal : appearance.disabled
    background = item.backgrounds.shown(in: state) ?? look.backgroundImage ?? appearance.normal.backgroundImage
    let offsets = [item.titleOffset, look.titlePositionAdjustment, appearance.normal.titlePositionAdjustment]
    titleOffset = offsets.first { $0 != .zero } ?? .zero
    label.show(
      content == nil && item.shownGlyph == nil ? item.word : nil,
      font: (item.style == .done ? figures.doneFont : figures.font).uiFont, color: ink,
      attributes: item.attributes(
        in: state, normal: appearance.normal.titleTextAttributes, specific: appearance.disabled.titleTextAttributes))
    let isForOtherStyle = appearance.style.map { ($0 == .done) != (item.style == .done) } ?? false
    let hasFont = appearance.normal.titleTextAttributes[.font] != nil
    reportIgnored(["the font of an appearance for another style": isForOtherStyle && !hasFont && !label.isHidden])
    let titles = label.isHidden ? [] : item.possibleTitles ?? []
    widestTitle = titles.map { $0.size(withAttributes: [.font: label.font as UIFont]).width }.max() ?? 0
    setNeedsLayout()
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    placeContent()
    label.frame = onPixels(
      bounds.centering(label.naturalSize(within: bounds.width)).offsetBy(
        dx: titleOffset.horizontal, dy: titleOffset.vertical))
    layOutBadge()
  }

  private func layOutBadge() {
    reportAbsent(["a bar button item's badge": item.badge != nil && figures.capsules == nil])
    guard let value = item.badge, figures.capsules != nil else {
      badge?.removeFromSuperview()
      badge = nil
      return
    }
    let label = badge ?? UILabel()
    if badge == nil { addParts(label) }
    badge = label
    var attributes: [NSAttributedString.Key: Any] = [:]
    (attributes[.font], attributes[.foregroundColor]) = (value.font, value.foregroundColor)
    let size = label.showBadge(value.stringValue ?? "", fill: value.backgroundColor, attributes: attributes)
    label.frame = directed(CGRect(origin: CGPoint(x: bounds.width - size.width, y: 0), size: size))
  }

  override func sendActions(for controlEvents: Event) {
    item.primaryAction?.perform(from: item)
    if let action = item.action { TargetAction(target: item.target, action: action).send([item, nil], from: self) }
  }

  override class var elementName: String { "barButtonItem" }

  override func paintContent(into items: inout [DisplayItem]) {
    let brush = Brush(self)
    items += brush.image(
      background, in: bounds.centering(CGSize(width: bounds.width, height: figures.backgroundHeight)), tint: ink)
    if hasDisc {
      items.append(
        brush.fill(
          bounds.centering(contentSize), SystemLook.current.control.closeFill,
          radius: SystemLook.current.control.closeRadius))
    }
    if let glyph = item.shownGlyph {
      items.append(
        glyph.item(in: bounds, color: brush.resolve(hasDisc ? .secondaryLabel : ink), rightToLeft: isRightToLeft))
    }
    if let picture {
      items += brush.image(picture, in: onPixels(bounds.centering(picture.size)).inset(by: item.imageInsets), tint: ink)
    }
  }

  override func describe(in captured: inout CapturedView) {
    super.describe(in: &captured)
    captured.style.image = item.shownGlyph?.name ?? picture?.name
  }

  /// On glass, an item takes no tint from its bar.
  private var ink: UIColor {
    guard isEnabled else { return .disabledTint }
    guard let capsules = figures.capsules else { return tintColor }
    return isProminent ? capsules.prominentInk : item.tintColor == nil ? capsules.ink : tintColor
  }
}
