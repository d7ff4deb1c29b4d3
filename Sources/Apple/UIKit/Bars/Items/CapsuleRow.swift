import Foundation

/// Groups a bar's items on capsules of glass. Neighbouring pictures share one; a title or a prominent item has its own.
@MainActor
struct CapsuleRow {
  private enum Piece {
    case group([BarButtonView])
    case space(UIBarButtonItem)
  }

  private let figures: SystemLook.Capsules
  private let height: CGFloat
  private var pieces: [Piece] = []

  /// `views` are those of the items that are not spaces.
  init(_ items: [UIBarButtonItem], views: [BarButtonView], height: CGFloat, figures: SystemLook.Capsules) {
    (self.figures, self.height) = (figures, height)
    var remaining = views[...]
    for item in items {
      guard !item.isSpace, let view = remaining.popFirst() else {
        pieces.append(.space(item))
        continue
      }
      if case .group(let group)? = pieces.last, view.sharesCapsule, group[0].sharesCapsule {
        pieces[pieces.count - 1] = .group(group + [view])
      } else {
        pieces.append(.group([view]))
      }
    }
  }

  var plateCount: Int { groups.count { $0[0].hasCapsule } }

  var width: CGFloat {
    let fixed = spaces.reduce(0) { $0 + ($1.systemItem == .fixedSpace ? max($1.width, 0) : 0) }
    let gaps = max(groups.count + (holdsSearch ? 1 : 0) - 1, 0)
    return groups.reduce(fixed + figures.gap * CGFloat(gaps)) { $0 + width(of: $1, squeeze: 1) }
  }

  /// Returns the room for a search field.
  func place(in area: CGRect, of bar: UIView, fromEnd: Bool, on plates: [GlassCapsule]) -> CGRect? {
    let spare = max(area.width - width, 0)
    let stretching = spaces.filter { holdsSearch ? $0.holdsSearch : $0.systemItem == .flexibleSpace }
    // Crowded items give up their padding before any leaves the bar.
    let contents = groups.joined().reduce(0) { $0 + $1.contentSize.width }
    let squeeze = ((area.width - contents) / max(width - contents, 1)).limited(from: 0, to: 1)
    func frame(at x: CGFloat, width: CGFloat) -> CGRect {
      bar.directed(
        area.slot(at: fromEnd ? area.maxX - x - width : area.minX + x, size: CGSize(width: width, height: height)))
    }
    var x = stretching.isEmpty && bar is UIToolbar ? spare / 2 : 0
    var (unused, search): (ArraySlice<GlassCapsule>, CGRect?) = (plates[...], nil)
    for piece in pieces {
      switch piece {
      case .space(let item):
        let share = stretching.contains(item) ? spare / CGFloat(stretching.count) : 0
        if item.holdsSearch { search = frame(at: x, width: share) }
        x +=
          item.systemItem == .fixedSpace ? max(item.width, 0) * squeeze : share + (item.holdsSearch ? figures.gap : 0)
      case .group(let group):
        if group[0].hasCapsule, let plate = unused.popFirst() {
          plate.frame = frame(at: x, width: min(width(of: group, squeeze: squeeze), area.width))
          put(plate, behind: group, in: bar)
        }
        for view in group {
          let slot = min(slot(of: view, squeeze: squeeze), area.width)
          let own = view.content == nil ? slot : min(view.contentSize.width, slot)
          view.frame = frame(at: x + (slot - own) / 2, width: own)
          x += slot + (view === group.last ? figures.gap : figures.innerGap) * squeeze
        }
      }
    }
    return search
  }

  private var groups: [[BarButtonView]] { pieces.compactMap { if case .group(let group) = $0 { group } else { nil } } }
  private var spaces: [UIBarButtonItem] { pieces.compactMap { if case .space(let item) = $0 { item } else { nil } } }
  private var holdsSearch: Bool { spaces.contains(where: \.holdsSearch) }

  private func width(of group: [BarButtonView], squeeze: CGFloat) -> CGFloat {
    group.reduce(figures.innerGap * squeeze * CGFloat(group.count - 1)) { $0 + slot(of: $1, squeeze: squeeze) }
  }

  /// A small item's capsule is a circle.
  private func slot(of view: BarButtonView, squeeze: CGFloat) -> CGFloat {
    let content = view.contentSize.width
    return content + (view.hasCapsule ? max(2 * view.padding, height - content) * squeeze : 0)
  }

  private func put(_ plate: GlassCapsule, behind group: [BarButtonView], in bar: UIView) {
    plate.fill = group[0].capsuleFill
    plate.isSystemPart = true
    let order = bar.subviews
    guard let lowest = order.firstIndex(where: { view in group.contains { $0 === view } }) else { return }
    if !order[..<lowest].contains(plate) { bar.insertSubview(plate, belowSubview: order[lowest]) }
  }
}
