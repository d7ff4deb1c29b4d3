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
    /// Takes the place of the default material and hairline.
    package var scrollEdge: ScrollEdge?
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
    /// From the top of the controller's view, where the safe area leaves less.
    package var leastTop: CGFloat = 0
    package var leastTopInSheet: CGFloat = 0
    /// Nil where an item has no subtitle.
    package var subtitles: Subtitles?
  }

  package struct Subtitles: Sendable {
    /// Of the title, when it has a subtitle.
    package var titleFont: Font
    package var font: Font
    package var largeFont: Font
    /// What a subtitle adds to the large title's row.
    package var largeHeight: CGFloat
  }

  package struct Toolbar: Sendable {
    package var heights: Heights
    /// On an upright phone.
    package var heightAboveHomeIndicator: CGFloat
    /// Nil for that of all bars.
    package var sideMargin: CGFloat?
    /// Under a navigation controller's toolbar, where the safe area leaves less.
    package var leastBottomGap: CGFloat = 0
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
    /// Nil for a bar that spans the screen.
    package var floating: FloatingTabs?
  }

  /// A tab bar that is a capsule of glass. It takes no background and no unselected colour from the app.
  package struct FloatingTabs: Sendable {
    /// The bar's height, with the room under the capsule, and the capsule's.
    package var heights: (bar: CGFloat, capsule: CGFloat)
    package var sideMargin: CGFloat
    /// Around the items.
    package var padding: CGFloat
    /// From one item to the next, where there is room.
    package var pitch: CGFloat
    /// How far neighbours overlap, by the number of items from one.
    package var overlaps: [CGFloat]
    /// In a compact height.
    package var shortHeights: (bar: CGFloat, capsule: CGFloat)
    /// For titles beside their icons.
    package var inlinePitch: CGFloat
    package var selectionFill: UIColor
    /// Between the capsule and the search tab, or the accessory.
    package var gap: CGFloat
    package var accessoryHeight: CGFloat
    /// On a wide iPad a controller's bar is at the top, in the row of a navigation bar's buttons, and has only titles.
    package var topHeights: (bar: CGFloat, capsule: CGFloat)
    package var topFont: Font
    /// On each side of such a title.
    package var topPadding: CGFloat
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
    /// Nil for items that stand on the bar itself.
    package var capsules: Capsules?
    /// For the system items that other systems show as words.
    var glyphs: [UIBarButtonItem.SystemItem: Glyph] = [:]
  }

  /// The glass behind a bar's items. An item's padding is inside it.
  package struct Capsules: Sendable {
    package var height: CGFloat
    package var heightInToolbar: CGFloat
    /// Between items that share one.
    package var innerGap: CGFloat
    /// Of an item with no tint of its own.
    package var ink: UIColor
    package var gap: CGFloat
    package var prominentInk: UIColor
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
    /// Whether the field is of glass, on a bar with no background.
    package var isGlass: Bool = false
    /// Whether a navigation item's search goes at the bottom of a phone's screen.
    package var docksAtBottom: Bool = false
  }
}
