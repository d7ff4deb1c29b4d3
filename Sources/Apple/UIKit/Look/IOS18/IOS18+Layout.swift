import Foundation

extension SystemLook.Margins {
  package static let ios18: Self = Self(
    view: UIEdgeInsets(top: 8, left: 8, bottom: 8, right: 8),
    // Measured on iOS: 16 at widths of 320 and 375, and 20 at 414 and 1366.
    rootView: SystemLook.SideMargin(narrow: 16, wide: 20, wideFrom: 414),
    standardSpacing: 8,
    // 672 at the default size is measured; the others are in proportion to the body font.
    readableWidths: [560, 600, 632, 672, 744, 824, 896, 1088, 1280, 1560, 1832, 2064],
    textView: UIEdgeInsets(top: 8, left: 0, bottom: 8, right: 0)
  )
}
