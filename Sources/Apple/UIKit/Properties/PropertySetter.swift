import Foundation

/// The kind of value that a property takes, and how to set one. Each format has a reader for each kind.
package enum PropertySetter<Target> {
  package typealias Assign<Value> = @MainActor (inout Target, Value) -> Void
  package typealias Change = @MainActor (inout Target) -> Void

  case number(NumberRange, Assign<CGFloat>)
  /// A case file refuses a number outside the range.
  case integer(ClosedRange<Int>, Assign<Int>)
  case bool(Assign<Bool>)
  case priority(Assign<UILayoutPriority>)
  /// Never translated.
  case string(Assign<String?>)
  case text(Assign<String?>)
  case attributedText(Assign<NSAttributedString?>)
  case textAttributes(Assign<[NSAttributedString.Key: Any]>)
  case font(Assign<UIFont>)
  case color(Assign<UIColor?>)
  case image(Assign<UIImage?>)
  case point(Assign<CGPoint>)
  case size(Assign<CGSize>)
  case insets(Assign<UIEdgeInsets>)
  case directionalInsets(Assign<NSDirectionalEdgeInsets>)
  case date(Assign<Date>)
  case view(Assign<UIView?>)
  /// A number of things that are each drawn, such as pages.
  case count(Assign<Int>)
  case choice(Choices<Change>)
  /// Each format that takes the property has a form of its own for it, and its own code to set it.
  case particular
}
