import Foundation
import SnapModel

extension UIView {
  public var cornerConfiguration: UICornerConfiguration {
    get { ownCornerConfiguration ?? .corners(radius: .fixed(layer.cornerRadius.native)) }
    set {
      ownCornerConfiguration = newValue
      applyCornerConfiguration()
    }
  }

  /// The largest radius among the corners.
  public func effectiveRadius(corner: UIRectCorner) -> CGFloat {
    let corners: [UIRectCorner] = [.topLeft, .topRight, .bottomLeft, .bottomRight]
    return zip(corners, cornerRadii).filter { corner.contains($0.0) }.map(\.1).max() ?? 0
  }

  /// Also done when painting, since a concentric radius depends on where the view and its container have ended up.
  final func applyCornerConfiguration() {
    guard ownCornerConfiguration != nil else { return }
    let radii = cornerRadii
    let isEven = radii.allSatisfy { $0 == radii[0] }
    backingLayer.cornerRadius = radii.max() ?? 0
    backingLayer.cornerCurve = .continuous
    backingLayer.unevenOutline = isEven ? nil : Self.outline(of: Rect(bounds), radii: radii.map(\.native))
  }

  /// In the order of `UICornerConfiguration.radii`.
  private var cornerRadii: [CGFloat] {
    guard let configuration = ownCornerConfiguration else { return Array(repeating: layer.cornerRadius, count: 4) }
    let concentric = configuration.radii.contains { $0?.isConcentric == true } ? concentricRadii : [0, 0, 0, 0]
    var radii = zip(configuration.radii, concentric).map { radius, inherited in
      max(radius?.length ?? 0, radius?.isConcentric == true ? inherited : 0)
    }
    for group in configuration.uniformGroups {
      let largest = group.map { radii[$0] }.max() ?? 0
      for corner in group { radii[corner] = largest }
    }
    return radii.map { $0.limited(from: 0, to: min(bounds.width, bounds.height) / 2) }
  }

  /// Those of the nearest rounded view around this one, or else the display's, less the distance from each corner.
  private var concentricRadii: [CGFloat] {
    let ancestors = sequence(first: self, next: \.parentView).dropFirst()
    let rounded = ancestors.first { $0.ownCornerConfiguration != nil || $0.layer.cornerRadius > 0 }
    guard let container = rounded ?? window else { return [0, 0, 0, 0] }
    let outer = rounded?.cornerRadii ?? Array(repeating: Self.displayRadius, count: 4)
    let (inner, box) = (convert(bounds, to: container), container.bounds)
    let (left, right) = (inner.minX - box.minX, box.maxX - inner.maxX)
    let (top, bottom) = (inner.minY - box.minY, box.maxY - inner.maxY)
    let distances = [max(top, left), max(top, right), max(bottom, left), max(bottom, right)]
    return zip(outer, distances).map { $0 - max($1, 0) }
  }

  /// A display with a home button has square corners.
  private static var displayRadius: CGFloat {
    let screen = RenderSession.current.environment.screen
    guard screen.safeArea.bottom > 0 else { return 0 }
    return CGFloat(SystemLook.ofDevice.screens.cornerRadii[min(screen.size.width, screen.size.height)] ?? 0)
  }

  private static func outline(of box: Rect, radii: [Double]) -> Path {
    let clockwise: [(radius: Double, center: Point)] = [
      (radii[3], Point(x: box.maxX - radii[3], y: box.maxY - radii[3])),
      (radii[2], Point(x: box.x + radii[2], y: box.maxY - radii[2])),
      (radii[0], Point(x: box.x + radii[0], y: box.y + radii[0])),
      (radii[1], Point(x: box.maxX - radii[1], y: box.y + radii[1])),
    ]
    var path = Path()
    for (quarter, corner) in clockwise.enumerated() {
      path.addArc(center: corner.center, radius: corner.radius, startAngle: Double(quarter) * .pi / 2, sweep: .pi / 2)
    }
    path.close()
    return path
  }
}
