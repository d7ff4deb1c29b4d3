extension UITableView.Style {
  var backgroundColor: UIColor { self == .plain ? .systemBackground : .systemGroupedBackground }
}

extension UITableView {
  final var placement: ListPlacement {
    let inner = UIEdgeInsets(top: 0, left: ListMetrics.cardMargin, bottom: 0, right: ListMetrics.cardMargin)
    return ListPlacement(
      style: style == .plain ? .plain : style == .grouped ? .grouped : .insetGrouped,
      margins: style == .insetGrouped ? inner : sideMargins)
  }

  final var sideMargins: UIEdgeInsets {
    let margins = listMargins
    guard cellLayoutMarginsFollowReadableWidth else { return margins }
    let readable = readableContentGuide.layoutFrame
    let side = (bounds.width - readable.width) / 2
    return margins.combined(
      with: UIEdgeInsets(top: 0, left: side - safeAreaInsets.left, bottom: 0, right: side - safeAreaInsets.right),
      by: max)
  }

  /// Where the first section starts.
  final var contentTop: CGFloat { ListMetrics.length(tableHeaderView?.frame.height ?? 0) }
  final var indexWidth: CGFloat { indexView == nil || style == .insetGrouped ? 0 : TableIndexView.width }

  final var builtRows: [IndexPath] {
    tiler.sortedSlots.compactMap { if case .row(let path) = $0 { path } else { nil } }
  }

  final func setCellsNeedLayout() {
    for view in tiler.views.values { view.setNeedsLayout() }
  }

  final func replaceEndView(_ old: UIView?, with new: UIView?) {
    replacePart(old, with: new)
    if bounds.width > 0 { new?.frame.size.width = bounds.width }
    if (old == nil) != (new == nil) { tiler.measureAgain() } else { setNeedsLayout() }
  }

  /// Places all that is not a section's, and sets the content size.
  final func placeOwnViews(around sectionsHeight: CGFloat) {
    let footerHeight = ListMetrics.length(tableFooterView?.frame.height ?? 0)
    tableHeaderView?.frame = CGRect(x: 0, y: 0, width: bounds.width, height: contentTop)
    tableFooterView?.frame = CGRect(x: 0, y: contentTop + sectionsHeight, width: bounds.width, height: footerHeight)
    backgroundView?.frame = bounds
    if let indexView {
      let visible = bounds.inset(by: adjustedContentInset)
      let x = bounds.width - directedSafeArea.trailing - TableIndexView.width
      indexView.frame = directed(CGRect(x: x, y: visible.minY, width: TableIndexView.width, height: visible.height))
      if subviews.last !== indexView { addParts(indexView) }
    }
    let size = CGSize(width: bounds.width, height: contentTop + sectionsHeight + footerHeight)
    if contentSize != size { contentSize = size }
  }

  final func updateIndex() {
    let titles = dataSource?.sectionIndexTitles(for: self) ?? []
    let isShown = !titles.isEmpty && tiler.rowCounts.reduce(0, +) >= sectionIndexMinimumDisplayRowCount
    if !isShown { indexView?.removeFromSuperview() }
    indexView = isShown ? indexView ?? TableIndexView() : nil
    indexView?.titles = titles
    indexView?.color = sectionIndexColor
    indexView?.backgroundColor = sectionIndexBackgroundColor
  }

  final func scroll(to path: IndexPath, at position: ScrollPosition) {
    guard path.exists(in: tiler.rowCounts) else {
      return fail("cannot scroll to \(path.nameInMessages), which the table does not have")
    }
    let place: CGFloat? = [.top: 0, .middle: 0.5, .bottom: 1][position]
    // Measuring the rows that come into view moves the target, so it is approached again.
    for _ in 0..<20 {
      tiler.tile()
      var row = tiler.rect(of: .row(path))
      if position == .top, style == .plain, let header = tiler.views[.header(section: path.section)] {
        row.origin.y -= header.frame.height
      }
      let y = offset(showing: row, at: place, along: .vertical)
      if y == contentOffset.y { break }
      contentOffset.y = y
    }
  }

  final func select(_ paths: [IndexPath]) {
    let old = selection
    selection = paths
    for path in old + paths where old.contains(path) != paths.contains(path) {
      cellForRow(at: path)?.setSelected(paths.contains(path), animated: false)
    }
  }

  final func update(_ change: (inout ListUpdates) -> Void) {
    updates.depth += 1
    updates.changesCells = true
    change(&updates)
    finishBatch()
  }

  final func reloadCells(at paths: [IndexPath]) {
    updates.depth += 1
    updates.reloadedItems.formUnion(paths)
    finishBatch()
  }

  final func finishBatch() {
    updates.depth -= 1
    guard updates.depth <= 0 else { return }
    let batch = updates
    updates = ListUpdates()
    guard batch.changesCells else { return tiler.reload(rows: batch.reloadedItems) }
    let before = tiler.isLoaded && window != nil ? tiler.rowCounts : nil
    selection = selection.compactMap(batch.newPath)
    tiler.reload(moving: batch.newPathOfCell)
    let after = tiler.rowCounts
    if let problem = before.flatMap({ batch.inconsistency(from: $0, to: after) }) { fail(problem) }
  }
}
