import Foundation

// The kinds of value that the parts are made of.
extension SystemLook {
  /// The system font. A `UIFont` belongs to one snapshot, so a look holds none.
  package struct Font: Sendable {
    package var size: CGFloat
    package var weight: UIFont.Weight = .regular

    package var uiFont: UIFont { .systemFont(ofSize: size, weight: weight) }
  }

  /// A margin that is larger where there is more room.
  package struct SideMargin: Sendable {
    package var narrow: CGFloat
    package var wide: CGFloat
    /// The least width that has the wide margin.
    package var wideFrom: CGFloat

    package func margin(forWidth width: CGFloat) -> CGFloat { width >= wideFrom ? wide : narrow }
  }

  /// A bar's height on each kind of screen, less the status bar and the bottom safe inset.
  package struct Heights: Sendable {
    package var phone: CGFloat
    /// A small phone in landscape.
    package var compactPhone: CGFloat
    package var pad: CGFloat
    package var padWithHomeButton: CGFloat
  }

  /// What a button configuration's size decides.
  package struct ButtonSize: Sendable {
    /// On each side of the content.
    package var padding: CGSize
    /// In the dynamic corner style.
    package var radius: CGFloat
    package var titleStyle: UIFont.TextStyle
    package var subtitleStyle: UIFont.TextStyle
    package var symbolScale: UIImage.SymbolScale
  }

  /// The text of a list's header or footer.
  package struct SectionTitle: Sendable {
    package var style: UIFont.TextStyle
    /// Scaled as the style is. Nil for the style's own font.
    package var font: Font?
    package var color: UIColor
    package var top: CGFloat
    package var bottom: CGFloat
    package var minimumHeight: CGFloat = 0
    package var isUppercase: Bool = false
  }
}
