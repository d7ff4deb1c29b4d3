import Foundation

public struct UICornerRadius: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
  /// The least radius, if it is concentric.
  let length: CGFloat
  let isConcentric: Bool

  private init(_ length: CGFloat, isConcentric: Bool = false) {
    (self.length, self.isConcentric) = (length, isConcentric)
  }

  public init(integerLiteral value: Int) { self.init(CGFloat(value)) }
  public init(floatLiteral value: Double) { self.init(CGFloat(value)) }

  public static func fixed(_ radius: Double) -> Self { Self(CGFloat(radius)) }
  public static func containerConcentric(minimum: CGFloat? = nil) -> Self { Self(minimum ?? 0, isConcentric: true) }
}

public struct UICornerConfiguration: Hashable, Sendable {
  /// In the order of `UIRectCorner`: top left, top right, bottom left and bottom right.
  let radii: [UICornerRadius?]
  /// The corners of each group take the largest radius among them.
  let uniformGroups: [[Int]]

  private init(_ radii: UICornerRadius?..., uniform groups: [[Int]] = []) {
    (self.radii, uniformGroups) = (radii, groups)
  }

  public static func corners(radius: UICornerRadius) -> Self { Self(radius, radius, radius, radius) }

  public static func corners(
    topLeftRadius: UICornerRadius?, topRightRadius: UICornerRadius?, bottomLeftRadius: UICornerRadius?,
    bottomRightRadius: UICornerRadius?
  ) -> Self {
    Self(topLeftRadius, topRightRadius, bottomLeftRadius, bottomRightRadius)
  }

  public static func capsule(maximumRadius: Double? = nil) -> Self {
    uniformCorners(radius: .fixed(maximumRadius ?? .infinity))
  }

  public static func uniformCorners(radius: UICornerRadius) -> Self {
    Self(radius, radius, radius, radius, uniform: [[0, 1, 2, 3]])
  }

  public static func uniformEdges(topRadius: UICornerRadius, bottomRadius: UICornerRadius) -> Self {
    Self(topRadius, topRadius, bottomRadius, bottomRadius, uniform: [[0, 1], [2, 3]])
  }

  public static func uniformEdges(leftRadius: UICornerRadius, rightRadius: UICornerRadius) -> Self {
    Self(leftRadius, rightRadius, leftRadius, rightRadius, uniform: [[0, 2], [1, 3]])
  }

  public static func uniformTopRadius(
    _ radius: UICornerRadius, bottomLeftRadius: UICornerRadius? = nil, bottomRightRadius: UICornerRadius? = nil
  ) -> Self {
    Self(radius, radius, bottomLeftRadius, bottomRightRadius, uniform: [[0, 1]])
  }

  public static func uniformBottomRadius(
    _ radius: UICornerRadius, topLeftRadius: UICornerRadius? = nil, topRightRadius: UICornerRadius? = nil
  ) -> Self {
    Self(topLeftRadius, topRightRadius, radius, radius, uniform: [[2, 3]])
  }

  public static func uniformLeftRadius(
    _ radius: UICornerRadius, topRightRadius: UICornerRadius? = nil, bottomRightRadius: UICornerRadius? = nil
  ) -> Self {
    Self(radius, topRightRadius, radius, bottomRightRadius, uniform: [[0, 2]])
  }

  public static func uniformRightRadius(
    _ radius: UICornerRadius, topLeftRadius: UICornerRadius? = nil, bottomLeftRadius: UICornerRadius? = nil
  ) -> Self {
    Self(topLeftRadius, radius, bottomLeftRadius, radius, uniform: [[1, 3]])
  }
}
