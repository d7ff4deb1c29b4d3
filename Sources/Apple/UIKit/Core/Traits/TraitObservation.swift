public protocol UITraitDefinition {
  static func _value(in traits: UITraitCollection) -> AnyHashable
}

public typealias UITrait = any UITraitDefinition.Type

public struct UITraitUserInterfaceStyle: UITraitDefinition {
  public static func _value(in traits: UITraitCollection) -> AnyHashable { traits.userInterfaceStyle }
}

public struct UITraitUserInterfaceIdiom: UITraitDefinition {
  public static func _value(in traits: UITraitCollection) -> AnyHashable { traits.userInterfaceIdiom }
}

public struct UITraitUserInterfaceLevel: UITraitDefinition {
  public static func _value(in traits: UITraitCollection) -> AnyHashable { traits.userInterfaceLevel }
}

public struct UITraitHorizontalSizeClass: UITraitDefinition {
  public static func _value(in traits: UITraitCollection) -> AnyHashable { traits.horizontalSizeClass }
}

public struct UITraitVerticalSizeClass: UITraitDefinition {
  public static func _value(in traits: UITraitCollection) -> AnyHashable { traits.verticalSizeClass }
}

public struct UITraitLayoutDirection: UITraitDefinition {
  public static func _value(in traits: UITraitCollection) -> AnyHashable { traits.layoutDirection }
}

public struct UITraitPreferredContentSizeCategory: UITraitDefinition {
  public static func _value(in traits: UITraitCollection) -> AnyHashable { traits.preferredContentSizeCategory }
}

public struct UITraitAccessibilityContrast: UITraitDefinition {
  public static func _value(in traits: UITraitCollection) -> AnyHashable { traits.accessibilityContrast }
}

public struct UITraitLegibilityWeight: UITraitDefinition {
  public static func _value(in traits: UITraitCollection) -> AnyHashable { traits.legibilityWeight }
}

public struct UITraitDisplayScale: UITraitDefinition {
  public static func _value(in traits: UITraitCollection) -> AnyHashable { traits.displayScale }
}

extension UITraitCollection {
  public static var systemTraitsAffectingColorAppearance: [UITrait] {
    [UITraitUserInterfaceStyle.self, UITraitUserInterfaceLevel.self, UITraitAccessibilityContrast.self]
  }
}

@MainActor @preconcurrency public protocol UITraitChangeRegistration: AnyObject {}

final class TraitObservation: UITraitChangeRegistration {
  let traits: [UITrait]
  let notify: (UIResponder, UITraitCollection) -> Void

  init(of traits: [UITrait], notify: @escaping (UIResponder, UITraitCollection) -> Void) {
    self.traits = traits
    self.notify = notify
  }
}

extension UITraitEnvironment where Self: UIResponder {
  @discardableResult
  public func registerForTraitChanges<Environment: UITraitEnvironment>(
    _ traits: [UITrait], handler: @escaping (Environment, UITraitCollection) -> Void
  ) -> any UITraitChangeRegistration {
    observe(traits) { if let owner = $0 as? Environment { handler(owner, $1) } }
  }

  @discardableResult
  public func registerForTraitChanges(_ traits: [UITrait], target: Any? = nil, action: Selector)
    -> any UITraitChangeRegistration
  {
    observe(traits) { [weak target = (target ?? self) as AnyObject] in
      if let target { action.send(to: target, [$0, $1]) }
    }
  }

  public func unregisterForTraitChanges(_ registration: any UITraitChangeRegistration) {
    rare.traitObservations.removeAll { $0 === registration }
  }

  private func observe(_ traits: [UITrait], notify: @escaping (UIResponder, UITraitCollection) -> Void)
    -> TraitObservation
  {
    let observation = TraitObservation(of: traits, notify: notify)
    rare.traitObservations.append(observation)
    return observation
  }
}

extension UIResponder {
  final func tellTraitObservers(_ previous: UITraitCollection, now: UITraitCollection) {
    for observation in rareValues?.traitObservations ?? []
    where observation.traits.contains(where: { $0._value(in: previous) != $0._value(in: now) }) {
      observation.notify(self, previous)
    }
  }
}
