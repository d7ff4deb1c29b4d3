import Foundation

/// A run of bar button items, whose views it keeps from one layout to the next.
@MainActor
struct BarButtonRow {
  private var items: [UIBarButtonItem] = []
  private var views: [BarButtonView] = []
  /// Nil in a look whose items stand on the bar itself.
  private var capsules: CapsuleRow?
  private var plates: [GlassCapsule] = []

  mutating func update(
    _ newItems: [UIBarButtonItem], in bar: UIView, plain: UIBarButtonItemAppearance, done: UIBarButtonItemAppearance
  ) {
    items = newItems.filter { !$0.isHidden }
    let old = views
    views = items.filter { !$0.isSpace }.map { item in old.first { $0.item === item } ?? BarButtonView(item, in: bar) }
    for view in old where !views.contains(view) { view.removeFromSuperview() }
    for item in newItems { item.bar = bar }
    for view in views { view.update(view.item.style == .done ? done : plain) }
    capsules = SystemLook.current.barButton.capsules.map { figures in
      CapsuleRow(
        items, views: views, height: bar is UIToolbar ? figures.heightInToolbar : figures.height, figures: figures)
    }
    let count = capsules?.plateCount ?? 0
    while plates.count > count { plates.removeLast().removeFromSuperview() }
    while plates.count < count { plates.append(GlassCapsule(frame: .zero)) }
  }

  /// From the outer edge of the first item to that of the last.
  var width: CGFloat {
    if let capsules { return capsules.width }
    let spaces = items.reduce(0) { $0 + ($1.systemItem == .fixedSpace ? max($1.width, 0) : 0) }
    let padded = views.reduce(spaces) { $0 + $1.contentSize.width + 2 * $1.padding }
    return padded - (views.first?.padding ?? 0) - (views.last?.padding ?? 0)
  }

  /// Flexible spaces share what is left of the area. Returns the room of the one that holds a search field.
  @discardableResult
  func place(in area: CGRect, of bar: UIView, fromEnd: Bool = false) -> CGRect? {
    if let capsules { return capsules.place(in: area, of: bar, fromEnd: fromEnd, on: plates) }
    let share = max(area.width - width, 0) / CGFloat(max(items.count { $0.systemItem == .flexibleSpace }, 1))
    // Crowded items give up their padding before any leaves the bar.
    let padding = views.reduce(0) { $0 + 2 * $1.padding } - (views.first?.padding ?? 0) - (views.last?.padding ?? 0)
    let squeeze = (1 - (width - area.width) / max(padding, 1)).limited(from: 0, to: 1)
    var remaining = views[...]
    var x = -(views.first?.padding ?? 0) * squeeze
    for item in items {
      guard !item.isSpace, let view = remaining.popFirst() else {
        x += item.systemItem == .fixedSpace ? max(item.width, 0) : share
        continue
      }
      let width = min(view.contentSize.width, max(area.width, 0))
      x += view.padding * squeeze
      view.frame = bar.directed(
        CGRect(x: fromEnd ? area.maxX - x - width : area.minX + x, y: area.minY, width: width, height: area.height))
      x += width + view.padding * squeeze
    }
    return nil
  }
}
