import Foundation

extension CALayer {
  /// Sets a property by its Core Animation key path. False if the path or the value's type is not known.
  func apply(_ value: Any, toKeyPath keyPath: String) -> Bool {
    func set<Value>(_ typed: Value?, with assign: LayerProperty.Assign<Value>) -> Bool {
      if let typed { assign(self, typed) }
      return typed != nil
    }
    return switch LayerProperty.setter(for: keyPath, of: self, in: .animation) {
    case .number(_, let assign): set(Self.number(value), with: assign)
    case .point(let assign): set(value as? CGPoint, with: assign)
    case .offset(let assign): set(value as? CGSize, with: assign)
    case .rect(let assign): set(value as? CGRect, with: assign)
    case .transform(let assign): set(value as? CATransform3D, with: assign)
    case .color(let assign): set(value as? CGColor, with: assign)
    case .colors(let assign): set(value as? [Any], with: assign)
    case .path(let assign): set(value as? CGPath, with: assign)
    case .bool, .curve, .corners, nil: false
    }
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
