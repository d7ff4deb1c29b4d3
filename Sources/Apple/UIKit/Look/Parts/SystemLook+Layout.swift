import Foundation

extension SystemLook {
  /// Default margins and gaps.
  package struct Margins: Sendable {
    package var view: UIEdgeInsets
    package var rootView: SideMargin
    /// Between siblings.
    package var standardSpacing: CGFloat
    /// For each text size, smallest first.
    package var readableWidths: [CGFloat]
    /// Around a text view's text.
    package var textView: UIEdgeInsets
  }
}
