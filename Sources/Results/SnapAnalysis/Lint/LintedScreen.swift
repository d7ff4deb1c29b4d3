import SnapImage
import SnapModel

/// What the rules look at.
package struct LintedScreen {
  let tree: ViewTree
  let displayList: DisplayList
  package var safeArea: Insets = .zero
  package var keyboardHeight: Double = 0
  package var diagnostics: [Diagnostic] = []
  package var canvas: CanvasNotes = CanvasNotes()

  package init(tree: [CapturedView], displayList: DisplayList) {
    self.tree = ViewTree(tree)
    self.displayList = displayList
  }

  var bounds: Rect { Rect(size: displayList.size) }

  var keyboard: Rect {
    Rect(minX: 0, minY: bounds.maxY - keyboardHeight, maxX: bounds.maxX, maxY: bounds.maxY)
  }

  /// The views that are at least partly in the picture.
  var shown: [Int] { tree.views.indices.filter { tree[$0].visibleFrame != nil } }

  /// The part of a view's lines of text that shows.
  func ink(of index: Int) -> Rect? {
    let view = tree[index]
    guard view.hasText, let box = view.text?.bounds, let visible = view.visibleFrame else { return nil }
    let isTransformed = abs(view.screenFrame.width - view.frame.width) > 0.5
    return isTransformed ? visible : box.offset(x: view.screenFrame.x, y: view.screenFrame.y).intersection(visible)
  }

  /// Each text and control that the app placed, with the area that a user needs to see or reach.
  ///
  /// A button may bleed to an edge or under a neighbour so long as its title and image do not.
  var content: [(index: Int, area: Rect)] {
    shown.compactMap { index in
      let view = tree[index]
      guard tree.owner(of: index) == index, !view.flags.contains(.systemPart) else { return nil }
      guard view.flags.contains(.control) else { return ink(of: index).map { (index, $0) } }
      guard view.isSizedByApp else { return view.visibleFrame.map { (index, $0) } }
      let parts = tree.subtree(index).filter { tree.owner(of: $0) == index }.compactMap {
        $0 == index || tree[$0].style.image == nil ? ink(of: $0) : tree[$0].visibleFrame
      }
      return parts.first.map { (index, parts.reduce($0) { $0.union($1) }) }
    }
  }

  /// The nearest view around this one whose content scrolls.
  func scroller(around index: Int) -> Int? {
    tree.lineage(index).dropFirst().first { tree[$0].scrolls }
  }

  func isInside(_ index: Int, _ flag: CapturedView.Flags) -> Bool {
    tree.lineage(index).contains { tree[$0].flags.contains(flag) }
  }

  /// Whether the app's code is likely to finish the view: to give it its title, or its colours.
  func isUnfinished(_ index: Int) -> Bool {
    tree[tree.owner(of: index)].hasObjectID || isOnCanvas(index) || isInside(index, .unloadedCustomClass)
  }

  /// A text view has no placeholder of its own, so apps lay a label over it, or under it.
  func liesOnEmptyField(_ index: Int) -> Bool {
    guard let parent = tree[index].parent, let ink = ink(of: index) else { return false }
    return ([parent] + tree.children[parent]).contains { other in
      let field = tree[other]
      guard field.type == "textView", !field.hasText, let frame = field.visibleFrame else { return false }
      return frame.intersection(ink).map { $0.height > ink.height / 2 && $0.width > ink.width / 2 } ?? false
    }
  }

  /// Whether something that is drawn later lies over `area` of a view, as a sheet's dimming or a bar does.
  func isCovered(_ index: Int, at area: Rect, upTo limit: Int? = nil) -> Bool {
    let first = tree.subtree(index).upperBound
    return (first..<max(limit ?? tree.views.count, first)).contains { other in
      guard let cover = tree[other].visibleFrame?.inset(by: -0.5), cover.intersection(area) != nil else { return false }
      let holds = cover.x <= area.x && cover.y <= area.y && cover.maxX >= area.maxX && cover.maxY >= area.maxY
      return tree[other].isBar || holds && tree[other].hasBacking
    }
  }
}

extension CapturedView {
  var scrolls: Bool { !flags.isDisjoint(with: [.scrollsHorizontally, .scrollsVertically]) }
  var isBar: Bool { role == .bar }
  var isSizedByApp: Bool { role == .button || role == .customControl }

  fileprivate var hasBacking: Bool {
    style.backgroundColor.map { $0.alpha > 0 } == true || role == .backdrop || style.image != nil
  }
}
