import SnapModel

/// How one axis of a frame follows its superview's size: the flexible parts share a change in proportion to their lengths.
struct Autoresizing {
  let start: Double
  let size: Double
  /// What each gains when the superview grows by one point.
  let startRate: Double
  let sizeRate: Double

  init(frame: Rect, in parent: Size, mask: UIView.AutoresizingMask, axis: NSLayoutConstraint.Axis) {
    (start, size) = axis == .horizontal ? (frame.x, frame.width) : (frame.y, frame.height)
    let bits = mask.rawValue >> (axis == .horizontal ? 0 : 3)
    let flexible = SIMD3<Double>(Double(bits & 1), Double(bits >> 1 & 1), Double(bits >> 2 & 1))
    var shares = flexible * SIMD3(abs(start), size, abs(parent[axis] - start - size))
    if shares.sum() < 1e-9 { shares = flexible }
    let total = max(shares.sum(), 1e-9)
    (startRate, sizeRate) = (shares.x / total, shares.y / total)
  }

  /// Proportional shares land on pixels, as they do on iOS.
  func resized(by change: Double, scale: Double) -> (start: Double, size: Double) {
    let (newStart, newSize) = (start + startRate * change, max(size + sizeRate * change, 0))
    guard change != 0, startRate != startRate.rounded() || sizeRate != sizeRate.rounded() else {
      return (newStart, newSize)
    }
    let rounded = newStart.roundedToPixel(scale)
    return (rounded, sizeRate == 0 ? size : (newStart + newSize).roundedToPixel(scale) - rounded)
  }
}

extension UIView {
  final func autoresize(from old: Size, to new: Size) {
    guard translatesAutoresizingMaskIntoConstraints, !autoresizingMask.isEmpty else { return }
    let (current, scale) = (backingLayer.untransformedFrame, pixelScale.native)
    let (x, width) = Autoresizing(frame: current, in: old, mask: autoresizingMask, axis: .horizontal)
      .resized(by: new.width - old.width, scale: scale)
    let (y, height) = Autoresizing(frame: current, in: old, mask: autoresizingMask, axis: .vertical)
      .resized(by: new.height - old.height, scale: scale)
    let resized = Rect(x: x, y: y, width: width, height: height)
    if backingLayer.flatTransform == nil { frame = CGRect(resized) } else { backingLayer.untransformedFrame = resized }
  }
}

extension Size {
  subscript(axis: NSLayoutConstraint.Axis) -> Double { axis == .horizontal ? width : height }
}

extension Insets {
  func start(on axis: NSLayoutConstraint.Axis) -> Double { axis == .horizontal ? left : top }
  func end(on axis: NSLayoutConstraint.Axis) -> Double { axis == .horizontal ? right : bottom }
  func total(on axis: NSLayoutConstraint.Axis) -> Double { start(on: axis) + end(on: axis) }
}

extension Double {
  /// To the nearest pixel, with halves going up even when rounding error has left them just under.
  func roundedToPixel(_ scale: Double) -> Double { (self * scale + 0.5 + 1e-6).rounded(.down) / scale }
}

extension NSLayoutConstraint.Axis {
  static let both: [Self] = [.horizontal, .vertical]

  var crossing: Self { self == .horizontal ? .vertical : .horizontal }
}
