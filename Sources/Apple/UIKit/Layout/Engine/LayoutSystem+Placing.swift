import SnapModel
import SnapSolver

extension LayoutSystem {
  private var scale: Double { root.pixelScale.native }

  /// The root's size, rounded up to whole pixels.
  var fittedSize: Size {
    let size = frame(of: members[0]).size
    return Size(
      width: (size.width * scale - 1e-4).rounded(.up) / scale, height: (size.height * scale - 1e-4).rounded(.up) / scale
    )
  }

  /// Hands out the solved frames. Edges are rounded in the root's coordinates, so that neighbours never leave a gap.
  func placeViews() {
    recordMembership()
    root.layoutState.problems = problems
    var corners: [Point] = []
    corners.reserveCapacity(members.count)
    for member in members {
      let exact = frame(of: member)
      guard let parent = member.parent else {
        corners.append(.zero)
        if member.isPlaced {
          place(member.view, in: Rect(origin: member.view.backingLayer.untransformedFrame.origin, size: fittedSize))
        }
        continue
      }
      corners.append(Point(x: corners[parent].x + exact.x, y: corners[parent].y + exact.y))
      // A view that no constraint mentions stays where it was put.
      guard member.isPlaced, member.isConstrained else { continue }
      if place(member.view, in: rounded(exact, within: corners[parent])) { members[parent].view.markForLayout() }
    }
    for (guide, box) in guides {
      guide.solvedFrame = CGRect(rounded(rect(of: box), within: .zero))
      if guide.kind == .scrollContent { (guide.owningView as? UIScrollView)?.contentSize = guide.solvedFrame.size }
    }
  }

  private func rect(of box: Box) -> Rect {
    Rect(x: solver[box.x], y: solver[box.y], width: max(solver[box.width], 0), height: max(solver[box.height], 0))
  }

  private func frame(of member: Member) -> Rect {
    let insets = member.alignmentInsets
    return rect(of: member.box).inset(
      by: Insets(top: -insets.top, left: -insets.left, bottom: -insets.bottom, right: -insets.right))
  }

  private func rounded(_ frame: Rect, within corner: Point) -> Rect {
    let scale = scale
    // Differences are taken in whole pixels, so that equal frames are equal to the last bit.
    func pixel(_ value: Double) -> Double { (value * scale).roundedToPixel(1) }
    let (left, top) = (pixel(corner.x + frame.x), pixel(corner.y + frame.y))
    return Rect(
      x: (left - pixel(corner.x)) / scale, y: (top - pixel(corner.y)) / scale,
      width: (pixel(corner.x + frame.maxX) - left) / scale, height: (pixel(corner.y + frame.maxY) - top) / scale)
  }

  /// Sets `center` and `bounds`, as iOS does, so that a transform stays. False if the view was there already.
  @discardableResult
  private func place(_ view: UIView, in frame: Rect) -> Bool {
    let layer = view.backingLayer
    let anchor = Point(layer.anchorPoint)
    let center = CGPoint(Point(x: frame.x + anchor.x * frame.width, y: frame.y + anchor.y * frame.height))
    let (isMoved, isResized) = (center != layer.position, Size(layer.bounds.size) != frame.size)
    if isMoved { view.center = center }
    if isResized { view.bounds = CGRect(origin: layer.bounds.origin, size: CGSize(frame.size)) }
    return isMoved || isResized
  }
}
