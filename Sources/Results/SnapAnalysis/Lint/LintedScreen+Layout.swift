import SnapModel
import SnapStore

/// The rules about where views are.
extension LintedScreen {
  /// In points. Rounding to pixels can make neighbours share less than this.
  private static let slack: Double = 1

  var truncatedTexts: [Fault] {
    tree.views.indices.compactMap { index in
      let view = tree[index]
      // A field's text scrolls as it is edited, and a view with no area was collapsed on purpose.
      guard let text = view.text, text.isTruncated, view.hasText, view.role != .textField, !view.isHidden,
        !view.frame.isEmpty, view.visibleFrame != nil || scroller(around: index) != nil
      else { return nil }
      if showsFiller(index) || text.string.count == 1 { return nil }
      // Code fills such a text view, and then fits the component to it.
      if view.role == .scroller, hasOutlet(index), canvas.placement == .unknown { return nil }
      let message = "the text is cut off after \(Wording.count(text.lines, "line")) in \(Wording.size(view.frame)) pt"
      return Fault(index: tree.owner(of: index), message: message)
    }
  }

  /// A label with nothing to stop it grows past the side of the screen, or of a view that clips it.
  var textsCutAtTheSide: [Fault] {
    shown.compactMap { index in
      let view = tree[index]
      guard view.role == .text, let text = view.text, !text.isTruncated, let shown = ink(of: index),
        abs(view.screenFrame.width - view.frame.width) < 0.5, !showsFiller(index), !mayScrollSideways(to: index)
      else { return nil }
      let lost = min(text.bounds.width, view.frame.width) - shown.width
      guard lost > 2 * Self.slack else { return nil }
      let message = "\(Wording.number(lost.rounded())) pt of the text is cut off at the side"
      return Fault(index: tree.owner(of: index), message: message)
    }
  }

  /// A collection's section may scroll on its own, and a scroll view with no content size may be waiting for one.
  private func mayScrollSideways(to index: Int) -> Bool {
    tree.lineage(index).contains { other in
      let view = tree[other]
      return view.flags.contains(.scrollsHorizontally) || view.type == "collectionView"
        || view.role == .scroller && !view.scrolls
    }
  }

  var overlaps: [Fault] {
    let content = content.map { (index: $0.index, area: withoutLeading($0.area, of: $0.index)) }
    return content.enumerated().compactMap { position, upper in
      let lower = content[..<position].last { lower in
        guard let shared = lower.area.intersection(upper.area), min(shared.width, shared.height) > Self.slack else {
          return false
        }
        // Content may scroll under what is fixed, and a panel hides what is behind it.
        return !tree.subtree(lower.index).contains(upper.index)
          && scroller(around: lower.index) == scroller(around: upper.index)
          && !isCovered(lower.index, at: shared, upTo: upper.index)
          && !isAccessory(upper.index, of: lower.index)
          && !areAlternatives(lower, upper) && !showsFiller(lower.index) && !showsFiller(upper.index)
      }
      return lower.map { Fault(index: upper.index, message: "overlaps \(tree.title(of: $0.index))", partner: $0.index) }
    }
  }

  var unsafeContent: [Fault] {
    guard canvas.placement != .unknown else { return [] }
    let safe = bounds.inset(by: safeArea)
    return content.compactMap { index, area in
      let around = tree.lineage(index).map { tree[$0] }
      if around.contains(where: \.isBar) { return nil }
      let area = withoutLeading(area, of: index)
      var depths: [(edge: String, depth: Double)] = []
      if !around.contains(where: { $0.flags.contains(.scrollsVertically) }) {
        depths += [("top", safe.y - area.y), ("bottom", area.maxY - safe.maxY)]
      }
      if !around.contains(where: { $0.flags.contains(.scrollsHorizontally) }) {
        depths += [("left", safe.x - area.x), ("right", area.maxX - safe.maxX)]
      }
      if canvas.placement == .unknownTop { depths.removeAll { $0.edge == "top" } }
      guard let worst = depths.max(by: { $0.depth < $1.depth }), worst.depth > Self.slack, !isCovered(index, at: area)
      else { return nil }
      let distance = Wording.number(worst.depth.rounded())
      return Fault(index: index, message: "reaches \(distance) pt past the \(worst.edge) of the safe area")
    }
  }

  var contentBehindKeyboard: [Fault] {
    guard keyboardHeight > 0 else { return [] }
    return content.compactMap { index, area in
      let canBeScrolledUp = isInside(index, .scrollsVertically) && !tree[index].flags.contains(.firstResponder)
      guard let hidden = area.intersection(keyboard), hidden.height > Self.slack, !canBeScrolledUp,
        !tree.lineage(index).contains(where: { tree[$0].isBar }), !isCovered(index, at: area)
      else { return nil }
      return Fault(index: index, message: "is \(area.y < keyboard.y ? "partly " : "")behind the keyboard")
    }
  }

  var ambiguousViews: [Fault] {
    tree.views.indices.filter { tree[$0].flags.intersection([.ambiguous, .hidden, .systemPart]) == .ambiguous }
      .filter { !awaitsContent($0) }
      .map { Fault(index: $0, message: "its constraints allow more than one frame") }
  }

  var conflicts: [Fault] {
    faults(reportedAs: .conflictingConstraints).filter { fault in
      // Code that shows a hidden view may change its constraints first.
      !blamesCanvasSize(fault.message) && !(isOnCanvas(fault.index) && tree[fault.index].isHidden)
    }
  }

  /// A diagnostic that names no view goes to the one that shows the text it ends by quoting, else to the root.
  func faults(reportedAs code: Diagnostic.Code) -> [Fault] {
    diagnostics.filter { $0.code == code }.map { diagnostic in
      let named = tree.views.firstIndex { $0.id == diagnostic.id }
      let quoting = tree.views.firstIndex {
        $0.text.map { diagnostic.message.contains("shows '\($0.string)';") } ?? false
      }
      let index = tree.owner(of: named ?? quoting ?? 0)
      return Fault(index: index, message: diagnostic.message, location: diagnostic.location)
    }
  }

  /// A line's box is taller than its letters, by about a fifth of the font's size at each end.
  private func withoutLeading(_ area: Rect, of index: Int) -> Rect {
    guard tree[index].role == .text || tree[index].role == .button,
      let size = tree.subtree(index).lazy.compactMap({ tree[$0].hasText ? tree[$0].style.fontSize : nil }).first
    else { return area }
    let leading = min(size / 5, area.height / 4)
    return area.inset(by: Insets(top: leading, left: 0, bottom: leading, right: 0))
  }

  /// Apps lay placeholders and small buttons over a field's empty part.
  private func isAccessory(_ upper: Int, of lower: Int) -> Bool {
    guard tree[lower].role == .textField, tree[upper].role != .textField,
      let field = tree[lower].visibleFrame, let accessory = tree[upper].visibleFrame,
      accessory.midY > field.y, accessory.midY < field.maxY, accessory.x >= field.x, accessory.maxX <= field.maxX
    else { return false }
    return ink(of: lower)?.intersection(accessory) == nil
  }
}
