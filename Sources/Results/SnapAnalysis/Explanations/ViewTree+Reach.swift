import SnapModel

extension ViewTree {
  /// In points.
  private static let shadowReach: Double = 60

  /// The parts of the picture whose pixels may depend on a view, or on one inside it.
  ///
  /// Where a scroller's whole content is added below the screen, the tree has its views there. They show in the
  /// scroller too, and what is behind the scroller is stretched behind them.
  func reach(of index: Int) -> [Rect] {
    let own = extent(of: index)
    var areas = [own]
    let isBelowScreen = own.y >= views[0].screenFrame.maxY
    if isBelowScreen, subtree(index).contains(where: isCutAtSide) {
      // The rest of it is in a later strip of the content, which the tree does not place.
      areas.append(Rect(x: 0, y: own.y, width: 1e9, height: 1e9))
    }
    for scroller in scrollers where scroller != index {
      guard let viewport = views[scroller].visibleFrame else { continue }
      if subtree(scroller).contains(index) {
        if own.y >= viewport.maxY { areas.append(viewport) }
      } else if let shared = own.intersection(viewport),
        shared.width * shared.height >= 0.75 * viewport.width * viewport.height
      {
        areas.append(extent(of: scroller))
      }
    }
    return areas
  }

  private func isCutAtSide(_ index: Int) -> Bool {
    views[index].visibleFrame.map { $0.width < views[index].screenFrame.width - 0.01 } ?? false
  }

  private func extent(of index: Int) -> Rect {
    subtree(index).reduce(views[index].visibleFrame ?? views[index].screenFrame) { area, inner in
      let margin = views[inner].paint.shadow == nil ? 0 : Self.shadowReach
      return views[inner].visibleFrame.map { area.union($0.inset(by: -margin)) } ?? area
    }
  }
}
