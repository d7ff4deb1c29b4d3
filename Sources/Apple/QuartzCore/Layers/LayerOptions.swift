public struct CACornerMask: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) {
    self.rawValue = rawValue
  }

  public static let layerMinXMinYCorner: CACornerMask = CACornerMask(rawValue: 1)
  public static let layerMaxXMinYCorner: CACornerMask = CACornerMask(rawValue: 2)
  public static let layerMinXMaxYCorner: CACornerMask = CACornerMask(rawValue: 4)
  public static let layerMaxXMaxYCorner: CACornerMask = CACornerMask(rawValue: 8)
  static let all: CACornerMask = CACornerMask(rawValue: 15)
}

public enum CALayerCornerCurve: String, Sendable {
  case circular, continuous
}

public enum CALayerContentsFilter: String, Sendable {
  case nearest, linear, trilinear
}

public enum CALayerContentsGravity: String, Sendable {
  case center, top, bottom, left, right, topLeft, topRight, bottomLeft, bottomRight
  case resize, resizeAspect, resizeAspectFill
}

public enum CAShapeLayerFillRule: String, Sendable {
  case nonZero = "non-zero"
  case evenOdd = "even-odd"
}

public enum CAShapeLayerLineCap: String, Sendable {
  case butt, round, square
}

public enum CAShapeLayerLineJoin: String, Sendable {
  case miter, round, bevel
}

public enum CAGradientLayerType: String, Sendable {
  case axial, radial, conic
}
