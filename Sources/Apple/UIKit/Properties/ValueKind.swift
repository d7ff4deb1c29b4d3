import Foundation

/// Makes the setter of a property whose type is `Value`, so that a kind that does not fit a key path does not compile.
@MainActor struct ValueKind<Target, Value> {
  let setter: @MainActor (@escaping PropertySetter<Target>.Assign<Value>) -> PropertySetter<Target>

  static var particular: Self { Self { _ in .particular } }

  static func choice(_ choices: Choices<Value>) -> Self {
    Self { assign in
      .choice(choices.map { value -> PropertySetter<Target>.Change in { assign(&$0, value) } })
    }
  }

  static func choice(_ kind: String, _ cases: KeyValuePairs<String, Value>) -> Self { choice(Choices(kind, cases)) }

  /// For a property that may be nil, though no file can say so.
  static func optional<Wrapped>(_ kind: ValueKind<Target, Wrapped>) -> Self where Value == Wrapped? { kind.map { $0 } }

  private func map<Other>(_ convert: @escaping @MainActor (Value) -> Other) -> ValueKind<Target, Other> {
    ValueKind<Target, Other> { assign in setter { assign(&$0, convert($1)) } }
  }
}

extension ValueKind where Value == Bool {
  static var bool: Self { Self { .bool($0) } }
}

extension ValueKind where Value == String? {
  static var string: Self { Self { .string($0) } }
  static var text: Self { Self { .text($0) } }

  static func text(nilAs fallback: String) -> Self { text.map { $0 ?? fallback } }
}

extension ValueKind where Value == NSAttributedString? {
  static var attributedText: Self { Self { .attributedText($0) } }
}

extension ValueKind where Value == [NSAttributedString.Key: Any] {
  static var textAttributes: Self { Self { .textAttributes($0) } }
}

extension ValueKind where Value == UIFont {
  static var font: Self { Self { .font($0) } }
}

extension ValueKind where Value == UIColor? {
  static var color: Self { Self { .color($0) } }

  static func color(nilAs fallback: UIColor) -> Self { color.map { $0 ?? fallback } }
}

extension ValueKind where Value == UIImage? {
  static var image: Self { Self { .image($0) } }
}

extension ValueKind where Value == CGPoint {
  static var point: Self { Self { .point($0) } }
}

extension ValueKind where Value == CGSize {
  static var size: Self { Self { .size($0) } }
}

extension ValueKind where Value == UIEdgeInsets {
  static var insets: Self { Self { .insets($0) } }
}

extension ValueKind where Value == NSDirectionalEdgeInsets {
  static var directionalInsets: Self { Self { .directionalInsets($0) } }
}

extension ValueKind where Value == Date {
  static var date: Self { Self { .date($0) } }
}

extension ValueKind where Value == UIView? {
  static var view: Self { Self { .view($0) } }
}

extension ValueKind where Value == Int {
  static var count: Self { Self { .count($0) } }
  static func integer(in range: ClosedRange<Int>) -> Self { Self { .integer(range, $0) } }
}

extension ValueKind where Value == CGFloat {
  static var number: Self { Self { .number(.any, $0) } }
  static var length: Self { Self { .number(.length, $0) } }
  static var fraction: Self { Self { .number(.fraction, $0) } }
}

extension ValueKind where Value == Float {
  static func float(_ kind: ValueKind<Target, CGFloat>) -> Self {
    // A larger number would become infinite.
    kind.map { Float(min(max($0, -1e30), 1e30)) }
  }
}

extension ValueKind where Value == Double {
  static var double: Self { ValueKind<Target, CGFloat>.number.map { Double($0) } }
  static var seconds: Self { ValueKind<Target, Int>.integer(in: 0...Int.max).map { Double($0) } }
}
