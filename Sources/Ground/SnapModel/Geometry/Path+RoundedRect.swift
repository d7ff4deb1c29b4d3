extension RoundedRect {
  /// How many radii a continuous corner runs along each side, from the path that `UIBezierPath` returns on iOS.
  fileprivate static let continuousReach: Double = 1.528_665

  /// The length of each side that one corner may use.
  fileprivate var room: Size {
    let sharesWidth =
      corners.isSuperset(of: [.topLeft, .topRight]) || corners.isSuperset(of: [.bottomLeft, .bottomRight])
    let sharesHeight =
      corners.isSuperset(of: [.topLeft, .bottomLeft]) || corners.isSuperset(of: [.topRight, .bottomRight])
    return Size(width: rect.width / (sharesWidth ? 2 : 1), height: rect.height / (sharesHeight ? 2 : 1))
  }

  /// The radius, reduced so that corners do not overlap.
  package var fittedRadius: Double {
    radius > 0 && !corners.isEmpty && !rect.isEmpty ? min(radius, room.width, room.height) : 0
  }

  /// How far a corner's curve runs along the horizontal and the vertical sides.
  package var cornerSize: Size {
    let reach = fittedRadius * (isContinuous ? Self.continuousReach : 1)
    return Size(width: min(reach, room.width), height: min(reach, room.height))
  }
}

extension Path {
  /// Clockwise from the top left corner.
  package init(_ rounded: RoundedRect) {
    let (rect, radius, reach) = (rounded.rect, rounded.fittedRadius, rounded.cornerSize)
    guard radius > 0 else {
      self.init(rect: rect)
      return
    }
    self.init()
    elements.reserveCapacity(18)
    let topLeft = rect.origin
    move(to: rounded.corners.contains(.topLeft) ? topLeft + Point(x: reach.width, y: 0) : topLeft)
    let turns: [(RoundedRect.Corners, Point)] = [
      (.topRight, Point(x: rect.maxX, y: rect.y)), (.bottomRight, Point(x: rect.maxX, y: rect.maxY)),
      (.bottomLeft, Point(x: rect.x, y: rect.maxY)), (.topLeft, topLeft),
    ]
    var heading = Point(x: 1, y: 0)
    var (before, after) = (reach.width / radius, reach.height / radius)
    for (corner, tip) in turns {
      let (back, ahead) = (heading * -radius, heading.perpendicular * radius)
      let frame = Transform(a: back.x, b: back.y, c: ahead.x, d: ahead.y, tx: tip.x, ty: tip.y)
      if !rounded.corners.contains(corner) {
        addLine(to: tip)
      } else if rounded.isContinuous && max(before, after) > 1 {
        addContinuousCorner(in: frame, before: before, after: after)
      } else {
        let handle = 1 - 0.552_284_749_830_793_6
        addLine(to: frame.apply(to: Point(x: 1, y: 0)))
        addCubic(in: frame, (handle, 0), (0, handle), (0, 1))
      }
      heading = heading.perpendicular
      swap(&before, &after)
    }
    close()
  }

  /// Where a side is too short for the whole curve, its lead-in tightens toward a circle's.
  private mutating func addContinuousCorner(in frame: Transform, before: Double, after: Double) {
    func handles(_ reach: Double) -> (far: Double, near: Double) {
      let ease = (reach - 1) / (RoundedRect.continuousReach - 1)
      return (0.96 + ease * (1.088_493 - 0.96), 0.82 + ease * (0.868_407 - 0.82))
    }
    let (entry, exit) = (handles(before), handles(after))
    addLine(to: frame.apply(to: Point(x: before, y: 0)))
    addCubic(in: frame, (entry.far, 0), (entry.near, 0), (0.631_494, 0.074_911))
    addCubic(in: frame, (0.372_824, 0.169_060), (0.169_060, 0.372_824), (0.074_911, 0.631_494))
    addCubic(in: frame, (0, exit.near), (0, exit.far), (0, after))
  }

  private mutating func addCubic(
    in frame: Transform, _ first: (Double, Double), _ second: (Double, Double), _ end: (Double, Double)
  ) {
    addCubic(
      to: frame.apply(to: Point(x: end.0, y: end.1)), control1: frame.apply(to: Point(x: first.0, y: first.1)),
      control2: frame.apply(to: Point(x: second.0, y: second.1)))
  }
}
