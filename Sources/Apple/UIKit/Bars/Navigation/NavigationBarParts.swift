import Foundation
import SnapModel

private var figures: SystemLook.NavigationBar { SystemLook.current.navigationBar }

/// The subviews of a navigation bar, and where they go.
@MainActor
final class NavigationBarParts {
  private let background: BarBackgroundView = BarBackgroundView(frame: .zero)
  private let title: UILabel = UILabel()
  private let prompt: UILabel = UILabel()
  private let titleHolder: CustomViewHolder = CustomViewHolder(frame: .zero)
  private let largeTitle: UILabel = UILabel()
  /// It joins the bar when an item first has one.
  private let subtitle: UILabel = UILabel()
  private let back: BackButtonView = BackButtonView(frame: .zero)
  private var buttons: NavigationBarButtons = NavigationBarButtons()
  private var searchBar: UISearchBar?

  func install(in bar: UINavigationBar) {
    bar.hugContent(along: .vertical)
    bar.addParts(background, prompt, back, title, titleHolder, largeTitle)
    background.hasLineBelow = true
    background.look = { [weak bar] in bar?.look }
    background.coveredContent = { [weak bar] in bar?.coveredContent() }
  }

  func layOut(in bar: UINavigationBar) {
    let (rows, bounds, safe) = (NavigationBarRows(bar), bar.bounds, bar.directedSafeArea)
    let lift = bar.placement?.topExtension ?? (bar.barPosition == .topAttached ? bar.frame.minY : 0)
    background.frame = CGRect(x: 0, y: -lift, width: bounds.width, height: bounds.height + lift)
    let standard = SystemLook.current.bar.sideMargin.margin(forWidth: bounds.width)
    var (start, end) = (standard + safe.leading, standard + safe.trailing)
    if bar.insetState.ownMargins != nil {
      (start, end) = (bar.directionalLayoutMargins.leading, bar.directionalLayoutMargins.trailing)
    }
    let width = max(bounds.width - start - end, 0)
    // Capsules keep to the top of their row.
    let height = min(SystemLook.current.barButton.capsules?.height ?? rows.buttons, rows.buttons)
    let row = CGRect(x: start, y: rows.prompt, width: width, height: height)
    let (item, appearance) = (bar.topItem, bar.shownAppearance)
    bar.reportIgnored([
      "an inline large title": bar.prefersLargeTitles && item?.largeTitleDisplayMode == .inline,
      "the back button of a backAction": item?.backAction.map { bar.backItem == nil || $0.image != nil } ?? false,
      "a subtitle's view": (item?.subtitleView ?? item?.largeSubtitleView) != nil,
    ])
    let hasLaterTitles = (item?.subtitle ?? item?.largeSubtitle ?? item?.largeTitle) != nil
    bar.reportAbsent(["a subtitle, or a large title of its own,": hasLaterTitles && figures.subtitles == nil])
    let ink: UIColor = bar.barStyle == .default ? .label : .white

    prompt.show(rows.prompt > 0 ? item?.prompt : nil, font: figures.promptFont.uiFont, color: ink)
    prompt.frame = bar.directed(
      CGRect(x: row.minX, y: 0, width: width, height: rows.prompt).centering(prompt.naturalSize(within: width)))

    let largeAttributes =
      appearance.largeTitleTextAttributes.isEmpty ? bar.largeTitleTextAttributes : appearance.largeTitleTextAttributes
    largeTitle.show(
      rows.largeTitle > 0 ? (figures.subtitles == nil ? nil : item?.largeTitle) ?? item?.title : nil,
      font: figures.largeTitleFont.uiFont, color: ink,
      attributes: largeAttributes)
    let largeRow = CGRect(
      x: row.minX, y: rows.prompt + rows.buttons, width: width,
      height: max(rows.largeTitle - figures.largeTitleBottomPadding, 0))
    largeTitle.frame = bar.directed(largeRow.slot(at: row.minX, size: largeTitle.naturalSize(within: width)))

    let showsTitle = rows.largeTitle == 0 && rows.buttons > 0 && item?.titleView == nil
    let attributes = appearance.titleTextAttributes.isEmpty ? bar.titleTextAttributes : appearance.titleTextAttributes
    showSubtitle(of: bar, rows: rows, isInline: showsTitle)
    let isStacked = showsTitle && subtitle.text?.isEmpty == false
    title.show(
      showsTitle ? item?.title : nil,
      font: ((isStacked ? figures.subtitles?.titleFont : nil) ?? figures.titleFont).uiFont, color: ink,
      attributes: attributes)
    titleHolder.hold(rows.buttons > 0 ? item?.titleView : nil)
    titleHolder.isHidden = titleHolder.content == nil
    var room = placeButtons(in: row, of: bar)
    if rows.loweredTitle > 0 { room = row.offsetBy(dx: 0, dy: rows.buttons) }
    let line = subtitle.naturalSize(within: isStacked ? room.width : width)
    if isStacked {
      room.size.height -= line.height
      let y = room.midY + title.naturalSize().height / 2
      let x = (bounds.midX - line.width / 2).limited(from: room.minX, to: room.maxX - line.width)
      subtitle.frame = bar.directed(CGRect(origin: CGPoint(x: x, y: y), size: line))
    } else {
      subtitle.frame = bar.directed(CGRect(origin: CGPoint(x: row.minX, y: largeTitle.frame.maxY), size: line))
    }
    placeTitle(in: room, of: bar)
    placeSearchBar(in: CGRect(x: 0, y: rows.height - rows.search, width: bounds.width, height: rows.search), of: bar)
  }

  private func showSubtitle(of bar: UINavigationBar, rows: NavigationBarRows, isInline: Bool) {
    guard let fonts = figures.subtitles else { return }
    let (item, appearance) = (bar.topItem, bar.shownAppearance)
    let text = isInline ? item?.subtitle : rows.largeSubtitle > 0 ? item?.largeSubtitle ?? item?.subtitle : nil
    if text != nil, subtitle.superview == nil { bar.addParts(subtitle) }
    subtitle.show(
      text, font: (isInline ? fonts.font : fonts.largeFont).uiFont, color: .secondaryLabel,
      attributes: isInline ? appearance.subtitleTextAttributes : appearance.largeSubtitleTextAttributes)
  }

  /// Returns what is left of the row for the title.
  private func placeButtons(in row: CGRect, of bar: UINavigationBar) -> CGRect {
    let item = row.height > 0 ? bar.topItem : nil
    buttons.update(for: item, in: bar, width: row.width)
    let (leading, trailing) = (buttons.leading, buttons.trailing)
    var start = row.minX
    back.isHidden = true
    if let item, let previous = bar.backItem, !item.hidesBackButton,
      !buttons.hasLeadingItems || item.leftItemsSupplementBackButton
    {
      back.isHidden = false
      let room = row.width - title.naturalSize().width - leading.width - trailing.width - figures.backTitleClearance
      let width = back.update(for: previous, in: bar, room: room)
      back.frame = bar.directed(CGRect(x: start - figures.backOutset, y: row.minY, width: width, height: row.height))
      start += width - figures.backOutset + (buttons.hasLeadingItems ? figures.gapAfterBack : 0)
    }
    let (leadingWidth, trailingWidth) = (min(leading.width, row.width), min(trailing.width, row.width))
    leading.place(in: CGRect(x: start, y: row.minY, width: leadingWidth, height: row.height), of: bar)
    trailing.place(
      in: CGRect(x: row.maxX - trailingWidth, y: row.minY, width: trailingWidth, height: row.height), of: bar,
      fromEnd: true)
    let minX = start + leadingWidth + (start + leadingWidth > row.minX ? figures.titleGap : -figures.titleOutset)
    let maxX = row.maxX - trailingWidth - (trailingWidth > 0 ? figures.titleGap : -figures.titleOutset)
    return CGRect(x: minX, y: row.minY, width: max(maxX - minX, 0), height: row.height)
  }

  /// Centred in the bar, unless the buttons push it aside.
  private func placeTitle(in room: CGRect, of bar: UINavigationBar) {
    let offset = bar.shownAppearance.titlePositionAdjustment
    var size =
      titleHolder.isHidden ? title.naturalSize() : CGSize(width: titleHolder.contentSize.width, height: room.height)
    size.width = titleHolder.content is UISearchBar ? room.width : min(size.width, room.width)
    let x = (bar.bounds.midX - size.width / 2 + offset.horizontal).limited(from: room.minX, to: room.maxX - size.width)
    let frame = bar.directed(room.slot(at: x, size: size).offsetBy(dx: 0, dy: offset.vertical + bar.titleOffset))
    (titleHolder.isHidden ? title : titleHolder).frame = frame
    titleHolder.placeContent()
  }

  private func placeSearchBar(in frame: CGRect, of bar: UINavigationBar) {
    let wanted = frame.height > 0 ? bar.topItem?.searchController?.searchBar : nil
    if wanted !== searchBar {
      if searchBar?.superview === bar { searchBar?.removeFromSuperview() }
      searchBar = wanted
      if let wanted { bar.addSubview(wanted) }
    }
    wanted?.frame = frame
    guard wanted != nil else { return }
    let placement = bar.topItem?.preferredSearchBarPlacement ?? .automatic
    let isInlineByDefault = SystemLook.current.searchBar.docksAtBottom && bar.traitCollection.userInterfaceIdiom == .pad
    bar.reportIgnored([
      "an inline search bar placement": placement == .automatic ? isInlineByDefault : placement != .stacked
    ])
  }
}
