import Foundation

/// Where a floating tab bar's capsules and items go, from left to right.
@MainActor
struct FloatingTabLayout {
  private(set) var capsules: [CGRect] = []
  /// One for each item.
  private(set) var items: [CGRect] = []

  /// A search tab that comes last has a circle of its own.
  init(_ tabs: [UITabBarItem], in bar: UITabBar, figures: SystemLook.FloatingTabs) {
    let (safe, height) = (bar.directedSafeArea, figures.heights(of: bar).capsule)
    let width = bar.bounds.width - safe.leading - safe.trailing - 2 * figures.sideMargin
    let area = CGRect(x: safe.leading + figures.sideMargin, y: 0, width: max(width, 0), height: height)
    if bar.isAtTop {
      fitTitles(of: tabs, in: area, figures: figures)
      return
    }
    let hasSearch = tabs.count > 1 && tabs.last?.isSearch == true
    let count = tabs.count - (hasSearch ? 1 : 0)
    guard count > 0 else { return }

    let overlap = figures.overlaps[min(count, figures.overlaps.count) - 1]
    let ends = 2 * figures.padding + overlap
    let room = area.width - (hasSearch ? height + figures.gap : 0)
    let pitch = ((room - ends) / CGFloat(count)).limited(
      from: 0, to: bar.hasInlineTitles ? figures.inlinePitch : figures.pitch)
    let size = CGSize(width: pitch * CGFloat(count) + ends, height: height)
    let capsule = hasSearch ? area.slot(at: area.minX, size: size) : area.centering(size)
    let inside = capsule.insetBy(dx: figures.padding, dy: figures.padding)
    capsules = [capsule]
    items = (0..<count).map { index in
      CGRect(x: inside.minX + pitch * CGFloat(index), y: inside.minY, width: pitch + overlap, height: inside.height)
    }
    guard hasSearch else { return }
    let circle = area.slot(at: area.maxX - height, size: CGSize(width: height, height: height))
    capsules.append(circle)
    items.append(circle.insetBy(dx: figures.padding, dy: figures.padding))
  }

  /// Each item is as wide as its title needs, or a circle if it has none.
  private mutating func fitTitles(of tabs: [UITabBarItem], in area: CGRect, figures: SystemLook.FloatingTabs) {
    guard !tabs.isEmpty else { return }
    let inside = area.insetBy(dx: figures.padding, dy: figures.padding)
    let widths = tabs.map { tab -> CGFloat in
      guard let title = tab.title, !title.isEmpty, !tab.isSearch else { return inside.height }
      return title.size(withAttributes: [.font: figures.topFont.uiFont]).width.rounded(.up) + 2 * figures.topPadding
    }
    let total = widths.reduce(0, +)
    let share = min(inside.width / total, 1)
    let row = inside.centering(CGSize(width: total * share, height: inside.height))
    capsules = [row.insetBy(dx: -figures.padding, dy: -figures.padding)]
    for width in widths {
      items.append(CGRect(x: items.last?.maxX ?? row.minX, y: row.minY, width: width * share, height: row.height))
    }
  }
}

extension SystemLook.FloatingTabs {
  @MainActor func heights(of bar: UITabBar) -> (bar: CGFloat, capsule: CGFloat) {
    bar.isAtTop ? topHeights : bar.traitCollection.verticalSizeClass == .compact ? shortHeights : heights
  }
}
