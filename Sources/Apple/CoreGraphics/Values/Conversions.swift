@_exported import Foundation
import SnapModel

extension Point {
  package init(_ point: CGPoint) { self.init(x: point.x.native, y: point.y.native) }
}

extension Size {
  package init(_ size: CGSize) { self.init(width: size.width.native, height: size.height.native) }
}

extension Rect {
  /// A negative side is turned around, as Core Graphics does.
  package init(_ rect: CGRect) {
    let (origin, size) = (Point(rect.origin), Size(rect.size))
    self.init(
      x: origin.x + min(size.width, 0), y: origin.y + min(size.height, 0), width: abs(size.width),
      height: abs(size.height))
  }
}

extension Transform {
  package init(_ t: CGAffineTransform) {
    self.init(a: t.a.native, b: t.b.native, c: t.c.native, d: t.d.native, tx: t.tx.native, ty: t.ty.native)
  }
}

extension CGPoint {
  package init(_ point: Point) { self.init(x: CGFloat(point.x), y: CGFloat(point.y)) }
}

extension CGSize {
  package init(_ size: Size) { self.init(width: CGFloat(size.width), height: CGFloat(size.height)) }
}

extension CGRect {
  package init(_ rect: Rect) { self.init(origin: CGPoint(rect.origin), size: CGSize(rect.size)) }
}

extension CGAffineTransform {
  package init(_ t: Transform) {
    self.init(a: CGFloat(t.a), b: CGFloat(t.b), c: CGFloat(t.c), d: CGFloat(t.d), tx: CGFloat(t.tx), ty: CGFloat(t.ty))
  }
}
