import Foundation

extension SystemLook {
  /// What all bars share.
  package struct Bar: Sendable {
    /// From a bar's edge to its first item.
    package var sideMargin: SideMargin
    /// Phones narrower than this shrink their bars in landscape.
    package var compactBelowWidth: CGFloat
    package var promptHeight: CGFloat
    package var material: UIBlurEffect.Style
    package var hairline: UIColor
    /// Of `barTintColor` on a translucent bar.
    package var translucentTintAlpha: CGFloat
    /// For the black bar style.
    package var blackMaterial: UIBlurEffect.Style
  }

  package struct NavigationBar: Sendable {
    /// Of the row with the buttons.
    package var heights: Heights
    package var heightInSheet: CGFloat
    package var largeTitleHeight: CGFloat
    package var searchHeight: CGFloat
    package var titleFont: Font
    package var largeTitleFont: Font
    package var promptFont: Font
    package var backFont: Font
    package var largeTitleBottomPadding: CGFloat
    /// What the back button must leave free beside the title.
    package var backTitleClearance: CGFloat
    /// How far the back button reaches into the margin.
    package var backOutset: CGFloat
    package var gapAfterBack: CGFloat
    /// Between the title and a button.
    package var titleGap: CGFloat
    /// How far the title may reach into a margin with no button.
    package var titleOutset: CGFloat
    package var backIndicatorGap: CGFloat
    /// The least top inset of a phone with a Dynamic Island.
    package var islandTopInset: CGFloat
    /// How far the bar starts above the safe area on such a phone.
    package var islandOverlap: CGFloat
  }

  package struct Toolbar: Sendable {
    package var heights: Heights
    /// On an upright phone.
    package var heightAboveHomeIndicator: CGFloat
  }

  package struct TabBar: Sendable {
    package var heights: Heights
    /// With more tabs than this, the last item is More.
    package var mostItemsOnPad: Int
    package var mostItems: Int
    package var centeredItemWidth: CGFloat
    package var centeredItemSpacing: CGFloat
    package var unselectedColor: UIColor
    package var symbolSize: CGFloat
    package var symbolWeight: UIImage.SymbolWeight
    package var stackedFont: Font
    /// Between an icon and a title beside it.
    package var inlineGap: CGFloat
    /// What a title leaves free of its item's width.
    package var titleClearance: CGFloat
    package var iconBottomInset: CGFloat
    package var titleTopFromBottom: CGFloat
    package var titleHeight: CGFloat
    package var badgeFont: Font
    /// Both sides together.
    package var badgePadding: CGFloat
    package var badgeHeight: CGFloat
    package var badgeOverlap: CGFloat
    package var badgeTop: CGFloat
    package var inlineFont: Font
    package var compactFont: Font
  }

  package struct BarButton: Sendable {
    package var font: Font
    package var doneFont: Font
    /// A custom view may be this tall even in a shorter bar.
    package var customViewHeight: CGFloat
    /// The room that an item keeps clear on each side.
    package var customViewPadding: CGFloat
    package var imagePadding: CGFloat
    package var titlePadding: CGFloat
    /// What a background image adds to the width.
    package var backgroundPadding: CGFloat
    package var backgroundHeight: CGFloat
  }

  package struct SearchBar: Sendable {
    package var height: CGFloat
    /// Outside a navigation bar.
    package var sideMargin: CGFloat
    /// Of the field's row in a navigation bar.
    package var stackedRowHeight: CGFloat
    package var promptFont: Font
    package var promptTop: CGFloat
    package var cancelGap: CGFloat
    package var fieldHeight: CGFloat
    package var scopeTopFromBottom: CGFloat
    package var scopeHeight: CGFloat
    package var scopeRowHeight: CGFloat
    package var iconSize: CGSize
    package var font: Font
    package var fieldRadius: CGFloat
    package var fieldFill: UIColor
    package var iconInset: CGFloat
    /// Before the text, besides the icon's width.
    package var textInset: CGFloat
    package var trailingButtonWidth: CGFloat
    /// From the field's trailing edge.
    package var trailingButtonStart: CGFloat
  }
}
