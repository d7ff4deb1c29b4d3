import Foundation
import SnapModel

private var figures: SystemLook.TabBar { SystemLook.current.tabBar }

/// One tab: its icon over its title, or beside it where the bar is wide or short.
final class TabButtonView: UIControl {
  private(set) var item: UITabBarItem = UITabBarItem()
  private let label: UILabel = UILabel()
  private let badge: UILabel = UILabel()
  private var icon: UIImage?
  private var glyph: Glyph?
  private var indicator: UIImage?
  private var indicatorColor: UIColor?
  private var iconColor: UIColor = .systemGray
  private var iconFrame: CGRect = .zero

  convenience init(_ item: UITabBarItem, in bar: UITabBar) {
    self.init(frame: .zero)
    self.item = item
    bar.addParts(self)
    addParts(label, badge)
    AppearanceProxies.apply(to: item, inside: bar)
    item.bar = bar
  }

  func update(in bar: UITabBar, appearance: UITabBarAppearance, showsTitle: Bool = true) {
    (isSelected, isEnabled, snapshotID) = (bar.selectedItem === item, item.isEnabled, item.snapshotID)
    (accessibilityIdentifier, accessibilityLabel) = (
      item.accessibilityIdentifier, item.accessibilityLabel ?? (showsTitle ? nil : item.title)
    )
    let isCompact = BarHeights(bar).isCompact
    let isInline = bar.hasInlineTitles
    let states =
      isCompact
      ? appearance.compactInlineLayoutAppearance
      : isInline ? appearance.inlineLayoutAppearance : appearance.stackedLayoutAppearance
    let look = !isEnabled ? states.disabled : isSelected ? states.selected : states.normal
    let layout: UITabBarItemAppearance.Style = isCompact ? .compactInline : isInline ? .inline : .stacked
    let isForOtherLayout = states.style != nil && states.style != layout
    let hasFont = states.normal.titleTextAttributes[.font] != nil
    reportIgnored(["the font of an appearance for another layout": isForOtherLayout && !hasFont])
    let resting: UIColor = (figures.floating == nil ? bar.unselectedItemTintColor : nil) ?? figures.unselectedColor
    let ink: UIColor = !isEnabled ? .disabledTint : isSelected ? tintColor : resting
    iconColor = look.iconColor ?? ink
    let image = (isSelected ? item.selectedImage : nil) ?? (isCompact ? item.landscapeImagePhone : nil) ?? item.image
    let symbol = UIImage.SymbolConfiguration(
      pointSize: figures.symbolSize, weight: figures.symbolWeight, scale: isCompact ? .medium : .large)
    icon = (image?.isSymbolImage == true ? image?.applyingSymbolConfiguration(symbol) : image)?.preferringTemplate
    glyph = item.glyph
    if bar.isAtTop, showsTitle, item.title?.isEmpty == false { (icon, glyph) = (nil, nil) }
    let inlineFont =
      (bar.isAtTop ? figures.floating?.topFont : nil) ?? (isCompact ? figures.compactFont : figures.inlineFont)
    indicator = isSelected ? appearance.selectionIndicatorImage ?? bar.selectionIndicatorImage : nil
    indicatorColor = appearance.selectionIndicatorTintColor
    label.show(
      showsTitle ? item.title : nil,
      font: (isInline ? inlineFont : figures.stackedFont).uiFont,
      color: ink,
      attributes: item.attributes(
        in: state, normal: states.normal.titleTextAttributes, specific: look.titleTextAttributes))
    let offset =
      [item.titlePositionAdjustment, look.titlePositionAdjustment].first { $0 != .zero }
      ?? states.normal.titlePositionAdjustment
    place(isInline: isInline, titleOffset: offset)
    if !showsTitle { iconFrame = onPixels(bounds.centering(iconFrame.size)) }
    updateBadge(look, normal: states.normal, isInline: isInline)
    if bar.isAtTop {
      badge.frame = directed(CGRect(origin: CGPoint(x: bounds.width - badge.frame.width, y: 0), size: badge.frame.size))
    }
  }

  override class var elementName: String { "tabBarItem" }

  override func paintContent(into items: inout [DisplayItem]) {
    let brush = Brush(self)
    if isSelected, let floating = figures.floating {
      items.append(brush.fill(bounds, floating.selectionFill, radius: .infinity))
    }
    items += brush.image(indicator, in: bounds, mode: .center, tint: indicatorColor ?? tintColor)
    items += brush.image(icon, in: iconFrame, tint: iconColor)
    if icon == nil, let glyph { items.append(glyph.item(in: iconFrame, color: brush.resolve(iconColor))) }
  }

  override func describe(in captured: inout CapturedView) {
    super.describe(in: &captured)
    captured.style.image = icon?.name ?? glyph?.name
    if isSelected { captured.style.value = "selected" }
  }

  private func place(isInline: Bool, titleOffset: UIOffset) {
    let iconSize = icon?.size ?? glyph?.size ?? .zero
    let lead = isInline && iconSize != .zero ? iconSize.width + figures.inlineGap : 0
    let titleSize = label.naturalSize(within: bounds.width - figures.titleClearance - lead)
    let titleFrame: CGRect
    if isInline {
      let start = bounds.midX - (lead + titleSize.width) / 2
      iconFrame = bounds.slot(at: start, size: iconSize)
      titleFrame = bounds.slot(at: start + lead, size: titleSize)
    } else {
      iconFrame = CGRect(x: 0, y: 0, width: bounds.width, height: bounds.height - figures.iconBottomInset).centering(
        iconSize)
      titleFrame = CGRect(
        x: 0, y: bounds.height - figures.titleTopFromBottom, width: bounds.width, height: figures.titleHeight
      ).centering(titleSize)
    }
    iconFrame = directed(iconFrame).inset(by: item.imageInsets)
    label.frame = directed(titleFrame.offsetBy(dx: titleOffset.horizontal, dy: titleOffset.vertical))
  }

  private func updateBadge(_ look: UITabBarItemStateAppearance, normal: UITabBarItemStateAppearance, isInline: Bool) {
    let shared = normal.badgeTextAttributes.merging(look.badgeTextAttributes) { $1 }
    let attributes = shared.merging(item.badgeAttributes.shown(in: state) ?? [:]) { $1 }
    let fill = item.badgeColor ?? look.badgeBackgroundColor ?? normal.badgeBackgroundColor
    let width = badge.showBadge(item.badgeValue, fill: fill, attributes: attributes).width
    let iconEnd = isRightToLeft ? bounds.width - iconFrame.minX : iconFrame.maxX
    // The badge ends where a title beside the icon starts.
    let box = CGRect(
      x: isInline ? iconEnd + figures.inlineGap - width : iconEnd - figures.badgeOverlap, y: figures.badgeTop,
      width: width, height: figures.badgeHeight)
    let shift = look.badgePositionAdjustment == .zero ? normal.badgePositionAdjustment : look.badgePositionAdjustment
    badge.frame = directed(box.offsetBy(dx: shift.horizontal, dy: shift.vertical))
  }
}
