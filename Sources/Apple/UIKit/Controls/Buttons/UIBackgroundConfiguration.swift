import Foundation
import SnapModel

private var figures: SystemLook.List { SystemLook.current.list }

public struct UIConfigurationColorTransformer {
  public let transform: (UIColor) -> UIColor

  public init(_ transform: @escaping (UIColor) -> UIColor) {
    self.transform = transform
  }

  public func callAsFunction(_ input: UIColor) -> UIColor { transform(input) }

  public static var preferredTint: Self { Self { $0 } }
  public static var monochromeTint: Self { Self { _ in .label } }

  public static var grayscale: Self {
    Self { color in
      UIColor { traits in
        let rgb = color.resolved(for: traits)
        let white: Double = 0.299 * rgb.red + 0.587 * rgb.green + 0.114 * rgb.blue
        return UIColor(white: CGFloat(white), alpha: CGFloat(rgb.alpha))
      }
    }
  }
}

public struct UIBackgroundConfiguration {
  public var customView: UIView?
  public var cornerRadius: CGFloat = 0
  public var backgroundInsets: NSDirectionalEdgeInsets = .zero
  public var edgesAddingLayoutMarginsToBackgroundInsets: NSDirectionalRectEdge = []
  /// Nil takes the view's tint colour.
  public var backgroundColor: UIColor? {
    get { storedBackgroundColor }
    set { storedBackgroundColor = newValue }
  }
  private var storedBackgroundColor: UIColor? = .clear { didSet { hasOwnColor = true } }
  public var backgroundColorTransformer: UIConfigurationColorTransformer?
  public var visualEffect: UIVisualEffect?
  public var image: UIImage?
  public var imageContentMode: UIView.ContentMode = .scaleToFill
  public var strokeColor: UIColor? = .clear
  public var strokeColorTransformer: UIConfigurationColorTransformer?
  public var strokeWidth: CGFloat = 0
  public var strokeOutset: CGFloat = 0
  /// Whether the app chose the colour, which then holds in every state.
  var hasOwnColor: Bool = false

  init(color: UIColor, cornerRadius: CGFloat = 0) {
    storedBackgroundColor = color
    self.cornerRadius = cornerRadius
  }

  public static func clear() -> Self { Self(color: .clear) }
  public static func listCell() -> Self { listPlainCell() }
  public static func listHeader() -> Self { clear() }
  public static func listFooter() -> Self { clear() }
  public static func listPlainCell() -> Self { Self(color: .systemBackground) }
  public static func listPlainHeaderFooter() -> Self { clear() }
  public static func listGroupedCell() -> Self { Self(color: .secondarySystemGroupedBackground) }
  public static func listGroupedHeaderFooter() -> Self { clear() }
  public static func listSidebarHeader() -> Self { clear() }
  public static func listSidebarCell() -> Self { Self(color: .clear, cornerRadius: figures.sidebarCellRadius) }
  public static func listAccompaniedSidebarCell() -> Self { listSidebarCell() }

  public func resolvedBackgroundColor(for tintColor: UIColor) -> UIColor {
    let color = backgroundColor ?? tintColor
    return backgroundColorTransformer?(color) ?? color
  }

  public func resolvedStrokeColor(for tintColor: UIColor) -> UIColor {
    let color = strokeColor ?? tintColor
    return strokeColorTransformer?(color) ?? color
  }

  /// Where the background lies within a rectangle of a view.
  @MainActor
  func frame(in rect: CGRect, of view: UIView) -> CGRect {
    let (edges, margins) = (edgesAddingLayoutMarginsToBackgroundInsets, view.directionalLayoutMargins)
    let leading = backgroundInsets.leading + (edges.contains(.leading) ? margins.leading : 0)
    let trailing = backgroundInsets.trailing + (edges.contains(.trailing) ? margins.trailing : 0)
    return rect.inset(
      by: UIEdgeInsets(
        top: backgroundInsets.top + (edges.contains(.top) ? margins.top : 0),
        left: view.isRightToLeft ? trailing : leading,
        bottom: backgroundInsets.bottom + (edges.contains(.bottom) ? margins.bottom : 0),
        right: view.isRightToLeft ? leading : trailing))
  }

  /// Draws all but `customView`, which the view adds as a subview.
  @MainActor
  func paint(in rect: CGRect, of view: UIView, into items: inout [DisplayItem]) {
    let (brush, box) = (Brush(view), frame(in: rect, of: view))
    let shape = Shape.roundedRect(brush.outline(box, cornerRadius))
    if let blur = visualEffect as? UIBlurEffect { items += blur.items(in: shape, traits: view.traitCollection) }
    if let glass = visualEffect as? UIGlassEffect { items += glass.items(in: shape, of: view) }
    view.reportIgnored(["a background's vibrancy": visualEffect is UIVibrancyEffect])
    let color = resolvedBackgroundColor(for: view.tintColor)
    if brush.resolve(color).alpha > 0 { items.append(brush.fill(box, color, radius: cornerRadius)) }
    if let image {
      let content = brush.image(image, in: box, mode: imageContentMode, tint: view.tintColor)
      items.append(.group(DisplayGroup(clip: shape, items: content)))
    }
    guard strokeWidth > 0 else { return }
    items.append(
      brush.border(
        box.insetBy(dx: -strokeOutset, dy: -strokeOutset), resolvedStrokeColor(for: view.tintColor),
        width: strokeWidth, radius: cornerRadius > 0 ? cornerRadius + strokeOutset : 0))
  }
}
