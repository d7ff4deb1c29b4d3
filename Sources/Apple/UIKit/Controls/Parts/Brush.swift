import Foundation
import SnapModel

private var figures: SystemLook.Control { SystemLook.current.control }

/// Makes display items out of UIKit's geometry and colours, as one view sees them.
@MainActor
struct Brush {
  private let view: UIView

  init(_ view: UIView) {
    self.view = view
  }

  var traits: UITraitCollection { view.traits }

  /// A radius past half the shorter side gives a capsule.
  func fill(_ rect: CGRect, _ color: UIColor, radius: CGFloat = 0) -> DisplayItem {
    .fill(radius > 0 ? .roundedRect(outline(rect, radius)) : .rect(Rect(rect)), .color(resolve(color)))
  }

  /// An app's image, stretched over the rectangle, takes the place of the colour.
  func fill(_ rect: CGRect, with picture: UIImage?, or color: UIColor, radius: CGFloat = 0) -> [DisplayItem] {
    picture == nil ? [fill(rect, color, radius: radius)] : image(picture, in: rect, tint: view.tintColor)
  }

  func image(_ image: UIImage?, in rect: CGRect, mode: UIView.ContentMode = .scaleToFill, tint: UIColor)
    -> [DisplayItem]
  {
    guard let image, image.size != .zero else { return [] }
    if mode == .scaleToFill {
      var items: [DisplayItem] = []
      image.paint(in: Rect(rect), traits: view.traits, tint: resolve(tint), into: &items)
      return items
    }
    let painter = UIImageView(frame: CGRect(origin: .zero, size: rect.size))
    painter.traits = view.traits
    (painter.image, painter.contentMode, painter.tintColor) = (image, mode, tint)
    return [
      .group(
        DisplayGroup(transform: .translation(x: Double(rect.minX), y: Double(rect.minY)), items: painter.displayItems())
      )
    ]
  }

  func border(_ rect: CGRect, _ color: UIColor, width: CGFloat, radius: CGFloat) -> DisplayItem {
    .border(outline(rect, radius), width: Double(width), resolve(color))
  }

  /// The raised knob of a switch, slider or segmented control.
  func thumb(_ rect: CGRect, _ color: UIColor, radius: CGFloat = .infinity) -> [DisplayItem] {
    let shadow = figures.thumbShadow
    return [
      .shadow(.roundedRect(outline(rect, radius)), shadow),
      fill(
        rect.insetBy(dx: -figures.thumbRimWidth, dy: -figures.thumbRimWidth), figures.thumbRimColor,
        radius: radius + figures.thumbRimWidth),
      fill(rect, color, radius: radius),
    ]
  }

  func resolve(_ color: UIColor) -> Color { view.resolve(color) }

  func outline(_ rect: CGRect, _ radius: CGFloat) -> RoundedRect {
    RoundedRect(Rect(rect), radius: Double(max(0, min(radius, rect.width / 2, rect.height / 2))))
  }
}

extension UIColor {
  /// One colour for the light appearance and another for the dark.
  static func pair(_ light: UIColor, _ dark: UIColor) -> UIColor {
    UIColor { $0.userInterfaceStyle == .dark ? dark : light }
  }

  /// What a disabled control shows in place of its tint.
  static let disabledTint: UIColor = following { $0.control.disabledTint }
}
