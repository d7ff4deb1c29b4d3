import Foundation

extension CALayer {
  /// Sets a property by its Core Animation key path. False if the path or the value's type is not known.
  package func apply(_ value: Any, toKeyPath keyPath: String) -> Bool {
    if let number = Self.number(value) { return apply(number, toKeyPath: keyPath) }
    switch (keyPath, value, self) {
    case ("position", let point as CGPoint, _): position = point
    case ("bounds", let rect as CGRect, _): bounds = rect
    case ("shadowOffset", let size as CGSize, _): shadowOffset = size
    case ("transform", let matrix as CATransform3D, _): transform = matrix
    case ("backgroundColor", let color as CGColor, _): backgroundColor = color
    case ("borderColor", let color as CGColor, _): borderColor = color
    case ("shadowColor", let color as CGColor, _): shadowColor = color
    case ("shadowPath", let path as CGPath, _): shadowPath = path
    case ("path", let path as CGPath, let shape as CAShapeLayer): shape.path = path
    case ("fillColor", let color as CGColor, let shape as CAShapeLayer): shape.fillColor = color
    case ("strokeColor", let color as CGColor, let shape as CAShapeLayer): shape.strokeColor = color
    case ("colors", let colors as [Any], let gradient as CAGradientLayer): gradient.colors = colors
    default: return false
    }
    return true
  }

  private func apply(_ number: CGFloat, toKeyPath keyPath: String) -> Bool {
    switch (keyPath, self) {
    case ("opacity", _): opacity = Float(number)
    case ("cornerRadius", _): cornerRadius = number
    case ("borderWidth", _): borderWidth = number
    case ("shadowOpacity", _): shadowOpacity = Float(number)
    case ("shadowRadius", _): shadowRadius = number
    case ("position.x", _): position.x = number
    case ("position.y", _): position.y = number
    case ("transform.scale", _): transform = CATransform3DMakeScale(number, number, 1)
    case ("transform.rotation", _), ("transform.rotation.z", _): transform = CATransform3DMakeRotation(number, 0, 0, 1)
    case ("transform.translation.x", _): transform.m41 = number
    case ("transform.translation.y", _): transform.m42 = number
    case ("strokeStart", let shape as CAShapeLayer): shape.strokeStart = number
    case ("strokeEnd", let shape as CAShapeLayer): shape.strokeEnd = number
    case ("lineWidth", let shape as CAShapeLayer): shape.lineWidth = number
    default: return false
    }
    return true
  }

  private static func number(_ value: Any) -> CGFloat? {
    switch value {
    case let number as CGFloat: number
    case let number as Double: CGFloat(number)
    case let number as Float: CGFloat(number)
    case let number as Int: CGFloat(number)
    default: nil
    }
  }
}
