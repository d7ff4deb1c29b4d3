import SnapModel
import SnapRunner
import SnapYAML
import UIKit

extension ValueType where Value == String {
  /// Text that no one reads on screen, so it is never translated.
  static let string: Self = constant(.text) { try $0.string() }
}

extension ValueType where Value == Bool {
  static let bool: Self = constant(.boolean) { try $0.bool() }
}

extension ValueType where Value == Int {
  static let count: Self = integer(in: 0...Limit.views.maximum)

  static func integer(in range: ClosedRange<Int>) -> Self {
    constant(.integer) { try $0.int(in: range) }
  }
}

extension ValueType where Value == CGFloat {
  static let number: Self = number(in: YAMLNode.lengthRange)
  static let length: Self = number(in: YAMLNode.distanceRange)
  static let fraction: Self = number(in: 0...1)
  static let pointSize: Self = number(in: 0.1...2000)

  static func number(_ range: NumberRange) -> Self {
    switch range {
    case .any: number
    case .length: length
    case .fraction: fraction
    }
  }

  static func number(in range: ClosedRange<Double>) -> Self {
    constant(.number) { CGFloat(try $0.double(in: range)) }
  }
}

extension ValueType where Value == UILayoutPriority {
  static let priority: Self = constant(.anyOf([.number, .choice(LayoutPriorities.named.map(\.name))])) { node in
    let isNumber = node.asScalar.flatMap { Double(decimal: $0) } != nil
    return UILayoutPriority(
      rawValue: try isNumber
        ? Float(node.double(in: LayoutPriorities.range)) : node.choice("priority", among: LayoutPriorities.named))
  }.named("priority")
}

extension ValueType where Value == Date {
  static let date: Self = constant(.text) { try Context.date($0) }
}

extension ValueType where Value == CGPoint {
  static let point: Self = lengths(["x", "y"]) { CGPoint(x: $0[0], y: $0[1]) }.named("point")
}

extension ValueType where Value == CGSize {
  static let offset: Self = ValueType<CGPoint>.point.map { CGSize(width: $0.x, height: $0.y) }
  static let size: Self = lengths(["width", "height"], in: YAMLNode.distanceRange) {
    CGSize(width: $0[0], height: $0[1])
  }.named("size")
}

extension ValueType where Value == CGRect {
  static let rect: Self = constant(.list(.number, count: 4)) { node in
    let parts = try node.lengths(["x", "y", "width", "height"])
    guard parts[2] >= 0, parts[3] >= 0 else { throw node.error("a width or height cannot be negative") }
    return CGRect(x: parts[0], y: parts[1], width: parts[2], height: parts[3])
  }
}

extension ValueType where Value == UIEdgeInsets {
  static let insets: Self = constant(.insets) { node in
    let sides = try node.insets()
    return UIEdgeInsets(top: sides.top, left: sides.left, bottom: sides.bottom, right: sides.right)
  }
}

extension ValueType where Value == NSDirectionalEdgeInsets {
  static let directionalInsets: Self = ValueType<UIEdgeInsets>.insets.map {
    NSDirectionalEdgeInsets(top: $0.top, leading: $0.left, bottom: $0.bottom, trailing: $0.right)
  }
}

extension ValueType where Value: OptionSet, Value.Element == Value {
  static func options(_ choices: Choices<Value>) -> Self {
    ValueType<[Value]>.list(of: choice(choices)).map { Value($0) }
  }
}

extension ValueType {
  fileprivate static func lengths(
    _ parts: [String], in range: ClosedRange<Double> = YAMLNode.lengthRange, make: @escaping ([Double]) -> Value
  ) -> Self {
    constant(.list(.number, count: parts.count)) { make(try $0.lengths(parts, in: range)) }
  }
}

extension YAMLNode {
  fileprivate static let distanceRange: ClosedRange<Double> = 0...lengthRange.upperBound
}
