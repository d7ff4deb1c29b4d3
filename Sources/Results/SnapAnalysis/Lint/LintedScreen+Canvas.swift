import SnapModel

/// What the rules allow for in a storyboard or XIB, whose code is not running.
extension LintedScreen {
  func isOnCanvas(_ index: Int) -> Bool {
    tree.givenName(of: tree.owner(of: index)).map { canvas.views.contains(String($0)) } ?? false
  }

  func hasOutlet(_ index: Int) -> Bool {
    tree.givenName(of: tree.owner(of: index)).map { canvas.outlets.contains(String($0)) } ?? false
  }

  /// Such a class may colour the view, give it a size or widen the area that it answers in.
  func hasUnloadedClass(_ index: Int) -> Bool {
    tree[tree.owner(of: index)].flags.contains(.unloadedCustomClass)
  }

  /// Whether Xcode's own words stand where the app's will.
  func showsFiller(_ index: Int) -> Bool {
    guard let text = tree.firstText(in: index), isUnfinished(index) else { return false }
    return text == "Label" || text == "Button" || text.hasPrefix("Lorem ipsum")
  }

  /// Whether it shows any text or image of its own or of a view inside it.
  func hasContent(_ index: Int) -> Bool {
    tree.subtree(index).contains { other in
      let view = tree[other]
      return !view.isHidden
        && (view.hasText || view.style.image != nil || [.control, .valueControl].contains(view.role))
    }
  }

  /// Designers stack the views of several states in one place, and code shows one at a time.
  func areAlternatives(_ one: (index: Int, area: Rect), _ other: (index: Int, area: Rect)) -> Bool {
    func isSwitchable(_ index: Int, apartFrom other: Int) -> Bool {
      tree.lineage(index).prefix { !tree.subtree($0).contains(other) }.contains(where: hasOutlet)
    }
    let (first, second) = (tree[one.index].screenFrame, tree[other.index].screenFrame)
    guard isSwitchable(one.index, apartFrom: other.index), isSwitchable(other.index, apartFrom: one.index),
      let shared = first.intersection(second)
    else { return false }
    return shared.width * shared.height >= min(first.width * first.height, second.width * second.height) / 2
  }

  /// Whether a view that Auto Layout cannot place may only be waiting for code.
  ///
  /// One view whose content, and so whose size, is still to come loosens all that is laid out with it, so it excuses its neighbours too.
  func awaitsContent(_ index: Int) -> Bool {
    guard isOnCanvas(index) else { return false }
    let group = tree.lineage(index).first { !tree[$0].flags.contains(.ambiguous) } ?? index
    return tree.subtree(group).contains { other in
      guard tree[other].flags.contains(.ambiguous), !tree[other].isHidden else { return false }
      return !hasContent(other) || showsFiller(other) || hasUnloadedClass(other) && tree.children[other].isEmpty
    }
  }

  /// Whether a conflict is with the size of a cell, a bar's item or a component, which the canvas chose and the app will not.
  func blamesCanvasSize(_ message: String) -> Bool {
    let cells = ["tableViewCell", "collectionViewCell", "collectionReusableView"]
    return tree.views.indices.contains { index in
      let view = tree[index]
      guard isOnCanvas(index), message.contains(" \(view.id)'s size") else { return false }
      let isCell = tree.lineage(index).prefix(2).contains { cells.contains(tree[$0].type) }
      return isCell || tree.lineage(index).contains { tree[$0].isBar }
        || view.parent == nil && canvas.placement == .unknown
    }
  }
}

extension Color {
  /// Pure green, magenta and the like, with which designers mark what code will colour.
  var isMarker: Bool {
    let channels = [red, green, blue]
    return channels.allSatisfy { $0 < 0.15 || $0 > 0.95 } && channels.contains { $0 < 0.15 }
      && channels.contains { $0 > 0.95 }
  }
}
