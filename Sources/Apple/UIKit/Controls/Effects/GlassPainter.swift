import Foundation
import SnapModel

/// Draws the look's glass. A look that has none gets the nearest material.
@MainActor package struct GlassPainter {
  private let isClear: Bool
  private let tint: Color?

  package init(isClear: Bool = false, tint: Color? = nil) {
    (self.isClear, self.tint) = (isClear, tint)
  }

  package func items(in shape: Shape, traits: UITraitCollection) -> [DisplayItem] {
    guard let glass = SystemLook.current.glass else {
      let material = UIBlurEffect(style: isClear ? .systemUltraThinMaterial : .systemMaterial)
      return material.items(in: shape, traits: traits) + (tint.map { [.fill(shape, .color($0))] } ?? [])
    }
    // A shadow would show through clear glass.
    var items: [DisplayItem] = isClear ? [] : [.shadow(shape, glass.shadow)]
    let isPlate = !isClear && shape.bounds.map { min($0.width, $0.height) >= glass.plateSide } == true
    items.append(
      .backdropBlur(shape, radius: isPlate ? glass.plateBlurRadius : glass.blurRadius, saturation: glass.saturation))
    items.append(.fill(shape, .color((isClear ? glass.clearWash : glass.wash).resolved(for: traits))))
    items.append(Self.rim(of: shape, width: glass.rimWidth, color: glass.rim.resolved(for: traits)))
    if let tint { items.append(.fill(shape, .color(tint.withAlpha(tint.alpha * glass.tintAlpha)))) }
    return items
  }

  private static func rim(of shape: Shape, width: Double, color: Color) -> DisplayItem {
    if case .roundedRect(let rounded) = shape { return .border(rounded, width: width, color) }
    let stroke = DisplayItem.stroke(Path(shape), StrokeStyle(width: 2 * width, join: .round), .color(color))
    return .group(DisplayGroup(clip: shape, items: [stroke]))
  }
}

/// A capsule of glass, which a bar puts behind its items.
final class GlassCapsule: UIView {
  var fill: UIColor?

  override class var elementName: String { "glass" }

  override func paintContent(into items: inout [DisplayItem]) {
    items += Brush(self).glass(bounds, tint: fill)
  }
}

extension Brush {
  func glass(_ rect: CGRect, radius: CGFloat = .infinity, tint: UIColor? = nil) -> [DisplayItem] {
    GlassPainter(tint: tint.map(resolve)).items(in: .roundedRect(outline(rect, radius)), traits: traits)
  }
}

extension UIView {
  /// Reports what the app has asked for, and the look is too early to have.
  func reportAbsent(_ features: KeyValuePairs<String, Bool>) {
    for (name, isAsked) in features where isAsked { report(.ignoredProperty, SystemLook.absence(of: name)) }
  }
}
