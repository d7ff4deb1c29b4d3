import Foundation

extension SystemLook {
  /// What tables and list layouts share.
  package struct List: Sendable {
    package var rowHeight: CGFloat
    /// At the text sizes where it is not `rowHeight`.
    package var otherRowHeights: [UIContentSizeCategory: CGFloat]
    /// A row's top and bottom margins, as a share of its height.
    package var verticalMarginShare: CGFloat
    /// By the screen's width.
    package var sideMargin: SideMargin
    /// Between the content and an accessory.
    package var accessoryGap: CGFloat
    package var cardRadius: CGFloat
    /// Above or below a grouped section that has no header or footer; the first section has two.
    package var groupGap: CGFloat
    package var indentationWidth: CGFloat
    package var outlineDisclosureWidth: CGFloat
    package var selectionColor: UIColor
    package var sidebarCellRadius: CGFloat
    /// What a symbol takes at the default text size, so that the text of all rows lines up.
    package var symbolWidth: CGFloat
    /// Takes the place of `verticalMarginShare`, at every text size.
    package var verticalMargin: CGFloat?
    /// From a card's side to its content. Nil for `sideMargin`.
    package var cardMargin: SideMargin?
    /// Nil for one pixel.
    package var separatorThickness: CGFloat?
    /// Whether a separator stops at the trailing margin, and not at the row's edge.
    package var isSeparatorInset: Bool = false
  }

  /// The defaults of `UIListContentConfiguration`.
  package struct ListContent: Sendable {
    package var imagePadding: CGFloat
    package var secondaryGapBeside: CGFloat
    package var secondaryGapBelow: CGFloat
    package var sideMargin: CGFloat
    package var plainHeader: SectionTitle
    package var plainFooter: SectionTitle
    package var groupedHeader: SectionTitle
    package var groupedFooter: SectionTitle
    package var prominentHeader: SectionTitle
    package var extraProminentHeader: SectionTitle
  }

  /// Where SwiftUI's `List` differs from UIKit's lists.
  package struct HostedList: Sendable {
    /// Above and below a row's content.
    package var rowPadding: CGFloat
    /// Above and below the text of a grouped section's header, and of its footer.
    package var headerPadding: (top: CGFloat, bottom: CGFloat)
    package var footerPadding: (top: CGFloat, bottom: CGFloat)
    /// Outside and inside a card. Nil for that of UIKit's lists.
    package var sideMargin: SideMargin?
  }

  /// What only tables have.
  package struct Table: Sendable {
    package var plainHeaderPadding: CGFloat
    /// Of a row that has no editing control.
    package var editingIndent: CGFloat
    /// The side margin of a cell outside a table.
    package var loneCellMargin: CGFloat
    package var plainHeaderHeight: CGFloat
    package var groupedHeaderEstimate: CGFloat
    package var headerVerticalMargin: CGFloat
    package var pinnedHeaderMaterial: UIBlurEffect.Style
    /// This and the next three are for the built-in cell styles.
    package var imagePadding: CGFloat
    package var detailGapBeside: CGFloat
    package var detailGapBelow: CGFloat
    package var formCaptionWidth: CGFloat
    package var indexWidth: CGFloat
    /// From one section index title to the next.
    package var indexPitch: CGFloat
    package var indexFont: Font
    /// What a row with a list content configuration has for its separator, besides the content's height.
    package var listContentSeparatorRoom: CGFloat = 0
  }

  /// Of `UIContentUnavailableConfiguration`.
  package struct EmptyState: Sendable {
    package var margins: NSDirectionalEdgeInsets
    package var titleSize: CGFloat
    package var symbolSize: CGFloat
    package var imageToText: CGFloat
    package var indicatorToText: CGFloat
    package var textToSecondaryText: CGFloat
    package var textToButton: CGFloat
    package var buttonToSecondaryButton: CGFloat
  }
}
