import UIKit

/// Runs `make`, in which an initializer called on `type` makes the class that `type` holds at run time.
public func _constructing<Metatype, Made>(_ type: Metatype, _ make: (Metatype) throws -> Made) rethrows -> Made {
  wantedClass = type as? AnyClass
  defer { wantedClass = nil }
  return try make(type)
}

// Views and controllers are made on the main actor only.
nonisolated(unsafe) private var wantedClass: AnyClass?

private func takeClass<Base: AnyObject>(_ declared: Base.Type) -> Base.Type {
  defer { wantedClass = nil }
  return wantedClass as? Base.Type ?? declared
}

/// iOS lets a metatype call UIKit's initializers although they are not `required`. These stand in where it does.
@MainActor @preconcurrency public protocol _Constructible {}

extension UIResponder: _Constructible {}

extension _Constructible where Self: UIView {
  @_disfavoredOverload public init() { self = takeClass(Self.self).instantiate(frame: .zero) }
  @_disfavoredOverload public init(frame: CGRect) { self = takeClass(Self.self).instantiate(frame: frame) }
}

extension _Constructible where Self: UITableViewCell {
  @_disfavoredOverload public init(style: UITableViewCell.CellStyle, reuseIdentifier: String?) {
    self = unsafeDowncast(
      takeClass(Self.self).instantiate(style: style, reuseIdentifier: reuseIdentifier), to: Self.self)
  }
}

extension _Constructible where Self: UITableViewHeaderFooterView {
  @_disfavoredOverload public init(reuseIdentifier: String?) {
    self = unsafeDowncast(takeClass(Self.self).instantiate(reuseIdentifier: reuseIdentifier), to: Self.self)
  }
}

extension _Constructible where Self: UIViewController {
  @_disfavoredOverload public init() { self.init(nibName: nil, bundle: nil) }

  @_disfavoredOverload public init(nibName: String?, bundle: Bundle?) {
    self = unsafeDowncast(takeClass(Self.self).instantiate(nibName: nibName, bundle: bundle), to: Self.self)
  }
}

@MainActor @preconcurrency public protocol _ConstructibleLayer {}

extension CALayer: _ConstructibleLayer {}

extension _ConstructibleLayer where Self: CALayer {
  @_disfavoredOverload public init() { self = unsafeDowncast(takeClass(Self.self).instantiate(), to: Self.self) }
}
