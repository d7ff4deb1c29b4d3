import SnapModel

/// The content of a list: its rows, their cards and their separators.
final class ListNode: LazyNode {
  private struct Row {
    let node: Node
    let part: SectionMembership.Part
    let frame: CGRect
    let insets: EdgeInsets
    let offer: ProposedViewSize
    /// Of the rows of its section.
    var isFirst: Bool
    var isLast: Bool
  }

  private let kind: ListKind
  private let margins: ScrollSettings
  private var planned: (width: CGFloat, rows: [Row], height: CGFloat)?

  private var look: SystemLook { .current }

  init(
    _ kind: ListKind, margins: ScrollSettings, in context: _ViewContext, children: @escaping (_ViewContext) -> _ViewList
  ) {
    (self.kind, self.margins) = (kind, margins)
    super.init(along: .vertical, in: context, children: children)
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let width = proposal.width ?? 0
    return CGSize(width: width, height: plan(width: width).height)
  }

  override func place(_ placement: Placement, into output: inout Output) {
    let rows = plan(width: placement.frame.width).rows
    for (index, row) in rows.enumerated() {
      var cell = placement
      cell.frame = row.frame.offsetBy(dx: placement.frame.minX, dy: placement.frame.minY)
      let elements = output.collect {
        place(row, in: cell, above: index + 1 < rows.count ? rows[index + 1] : nil, into: &$0)
      }
      guard kind == .insetGrouped, row.part == .row, row.isFirst || row.isLast else {
        output.elements += elements
        continue
      }
      var card = HostedElement(around: elements, frame: cell.pixelFrame)
      let corners: RoundedRect.Corners = [
        row.isFirst ? [.topLeft, .topRight] : [], row.isLast ? [.bottomLeft, .bottomRight] : [],
      ]
      let outline = RoundedRect(card.bounds, radius: look.list.cardRadius.native, corners: corners, isContinuous: true)
      card.addEffect { $0.clip = .roundedRect(outline) }
      output.elements.append(card)
    }
  }

  // MARK: Layout

  private var sideMargin: CGFloat {
    (look.hostedList.sideMargin ?? look.list.sideMargin).margin(forWidth: UIScreen.main.bounds.width)
  }

  private func plan(width: CGFloat) -> (rows: [Row], height: CGFloat) {
    if let planned, planned.width == width { return (planned.rows, planned.height) }
    var outer = EdgeInsets(kind == .insetGrouped ? sideMargin : 0, at: .horizontal)
    outer.replace(margins.marginEdges, with: margins.margins)
    var (rows, y): ([Row], CGFloat) = ([], 0)
    while shows(y), let node = row(at: rows.count) {
      let membership = node.traits[SectionMembership.self]
      let part = membership?.part ?? .row
      let startsSection =
        rows.last.map { $0.node.traits[SectionMembership.self]?.section != membership?.section } ?? true
      y +=
        rows.isEmpty && margins.marginEdges.contains(.top)
        ? outer.top : gap(above: node, part, after: rows.last, startsSection)

      let insets = node.traits.listRow.insets ?? insets(of: part)
      let rowWidth = max(width - outer.across, 0)
      let offer = ProposedViewSize(width: max(rowWidth - insets.across, 0), height: nil)
      let least =
        part == .row ? context.environment.defaultMinListRowHeight : context.environment.defaultMinListHeaderHeight
      let height = max(node.size(for: offer).height + insets.down, least ?? 0).roundedUp(
        toScale: context.environment.displayScale)
      let x = context.environment.isRightToLeft ? outer.trailing : outer.leading
      let isSpaced = context.environment.list.rowSpacing ?? 0 > 0
      let next = row(at: rows.count + 1).map { $0.traits[SectionMembership.self] }
      let endsCard = next.map { $0?.section != membership?.section || $0?.part == .footer } ?? true
      rows.append(
        Row(
          node: node, part: part, frame: CGRect(x: x, y: y, width: rowWidth, height: height), insets: insets,
          offer: offer,
          isFirst: startsSection || rows.last?.part != .row || isSpaced, isLast: endsCard || isSpaced))
      y += height
    }
    let end = margins.marginEdges.contains(.bottom) ? outer.bottom : kind == .plain ? 0 : 2 * look.list.groupGap
    let height = estimate(y, after: rows.count) + end
    planned = (width, rows, height)
    return (rows, height)
  }

  private func gap(above node: Node, _ part: SectionMembership.Part, after previous: Row?, _ startsSection: Bool)
    -> CGFloat
  {
    let settings = context.environment.list
    guard startsSection else { return part == .row && previous?.part == .row ? settings.rowSpacing ?? 0 : 0 }
    if let previous {
      // Two sections that each choose a spacing share the gap between them.
      let own = [previous.node, node].compactMap(\.traits.listRow.sectionSpacing)
      if !own.isEmpty { return own.reduce(0, +) / CGFloat(own.count) }
      if let chosen = settings.sectionSpacing { return chosen }
    }
    if kind == .plain { return part == .header ? look.table.plainHeaderPadding : 0 }
    guard let previous else {
      return part == .header || context.environment.isUnderLargeTitle ? 0 : 2 * look.list.groupGap
    }
    return (previous.part == .footer ? 0 : look.list.groupGap) + (part == .header ? 0 : look.list.groupGap)
  }

  private func insets(of part: SectionMembership.Part) -> EdgeInsets {
    let (list, title) = (look.hostedList, look.listContent.plainHeader)
    let padding: (top: CGFloat, bottom: CGFloat) =
      switch part {
      case .row: (list.rowPadding, list.rowPadding)
      case _ where kind == .plain: (title.top, title.bottom)
      case .header: list.headerPadding
      case .footer: list.footerPadding
      }
    return EdgeInsets(top: padding.top, leading: sideMargin, bottom: padding.bottom, trailing: sideMargin)
  }

  // MARK: Drawing

  private func place(_ row: Row, in cell: Placement, above next: Row?, into output: inout Output) {
    let (environment, traits) = (context.environment, row.node.traits.listRow)
    if let background = traits.background, row.part == .row {
      OverlapNode(.center, in: context, children: background).place(
        centeredIn: cell.frame, of: cell.region, into: &output)
    } else if row.part == .row {
      let color = Color(kind == .plain ? .systemBackground : .secondarySystemGroupedBackground)
      var element = output.element("row", role: .container, at: cell)
      element.style.backgroundColor = color.resolved(in: environment)
      element.items = color._fill(in: environment).items(filling: .rect(element.bounds), in: element.bounds)
      element.flags = .systemPart
      output.elements.append(element)
    }
    let spare = cell.frame.height - row.insets.down - row.node.size(for: row.offer).height
    let origin = CGPoint(x: row.insets.leading, y: row.insets.top + spare / 2)
    row.node.place(
      cell.child(row.node, at: origin, proposal: row.offer, isMirrored: environment.isRightToLeft), into: &output)
    guard row.part == .row else { return }

    let hidesBottom =
      traits.hiddenSeparators.contains(.bottom) || row.isLast && traits.hiddenSectionSeparators.contains(.bottom)
    let isHiddenByNext = !row.isLast && next?.node.traits.listRow.hiddenSeparators.contains(.top) == true
    if !hidesBottom, !isHiddenByNext, !row.isLast || kind != .insetGrouped {
      output.elements.append(separator(of: row, in: cell, isAtTop: false, isWhole: row.isLast && kind == .grouped))
    }
    if kind == .grouped, row.isFirst, !traits.hiddenSeparators.union(traits.hiddenSectionSeparators).contains(.top) {
      output.elements.append(separator(of: row, in: cell, isAtTop: true, isWhole: true))
    }
  }

  /// It starts under the row's first text.
  private func separator(of row: Row, in cell: Placement, isAtTop: Bool, isWhole: Bool) -> HostedElement {
    let (environment, frame) = (context.environment, cell.pixelFrame)
    let dimensions = row.node.dimensions(for: row.offer)
    let start = isWhole ? 0 : row.insets.leading + dimensions[HorizontalAlignment.listRowSeparatorLeading]
    let ownEnd = dimensions[explicit: HorizontalAlignment.listRowSeparatorTrailing].map { row.insets.leading + $0 }
    let end =
      isWhole ? cell.frame.width : ownEnd ?? cell.frame.width - (look.list.isSeparatorInset ? sideMargin : 0)
    let thickness = (look.list.separatorThickness ?? environment.pixelLength).native
    let x = (environment.isRightToLeft ? cell.frame.width - end : start).rounded(toScale: cell.region.scale).native
    let line = Rect(
      x: frame.x + x, y: isAtTop ? frame.y : frame.maxY - thickness,
      width: max(end - start, 0).rounded(toScale: cell.region.scale).native, height: thickness)
    var element = HostedElement(around: [], frame: line)
    let color = row.node.traits.listRow.separatorTint ?? Color(.separator)
    element.items = [.fill(.rect(element.bounds), .color(color.resolved(in: environment)))]
    return element
  }
}

extension View {
  /// A control is taller than text, and a row with one is no higher for that.
  func fittingListRow(in environment: EnvironmentValues) -> some View {
    padding(.vertical, environment.enclosingList == nil ? 0 : -6)
  }
}
