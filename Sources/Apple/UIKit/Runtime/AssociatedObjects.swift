// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

import Synchronization

public enum objc_AssociationPolicy: UInt, Sendable {
  case OBJC_ASSOCIATION_ASSIGN = 0
  case OBJC_ASSOCIATION_RETAIN_NONATOMIC = 1
  case OBJC_ASSOCIATION_COPY_NONATOMIC = 3
  case OBJC_ASSOCIATION_RETAIN = 769
  case OBJC_ASSOCIATION_COPY = 771
}

public func objc_getAssociatedObject(_ object: Any, _ key: UnsafeRawPointer) -> Any? {
  Associations.existing(for: object as AnyObject)?[UInt(bitPattern: key)]
}

public func objc_setAssociatedObject(
  _ object: Any, _ key: UnsafeRawPointer, _ value: Any?, _ policy: objc_AssociationPolicy
) {
  let isUnretained = policy == .OBJC_ASSOCIATION_ASSIGN && value.map { type(of: $0) is AnyClass } == true
  Associations.made(for: object as AnyObject)[UInt(bitPattern: key)] =
    isUnretained ? Associations.Unretained(object: value.map { $0 as AnyObject }) : value
}

/// The values attached to one object.
package final class Associations: @unchecked Sendable {
  struct Unretained {
    weak var object: AnyObject?
  }

  private let lock: NSLock = NSLock()
  private var values: [UInt: Any] = [:]
  private weak var owner: AnyObject?

  package subscript(key: UInt) -> Any? {
    get {
      let value = lock.withLock { values[key] }
      return (value as? Unretained).map(\.object) ?? value
    }
    set {
      // The old value is released outside the lock, since its deinitializer may come back here.
      _ = lock.withLock { newValue.map { values.updateValue($0, forKey: key) } ?? values.removeValue(forKey: key) }
    }
  }

  /// Responders carry their own, which then die with them. Other objects' are swept up as the table grows.
  private static let table: Mutex<[ObjectIdentifier: Associations]> = Mutex([:])

  package static func existing(for object: AnyObject) -> Associations? {
    if let responder = object as? UIResponder { return responder.associations }
    let key = ObjectIdentifier(object)
    return table.withLock { $0[key] }.flatMap { $0.owner === object ? $0 : nil }
  }

  package static func made(for object: AnyObject) -> Associations {
    if let found = existing(for: object) { return found }
    let made = Associations()
    if let responder = object as? UIResponder {
      responder.associations = made
      return made
    }
    made.owner = object
    let key = ObjectIdentifier(object)
    _ = table.withLock { table in
      let before = table.count.nonzeroBitCount == 1 ? table : [:]
      if !before.isEmpty { table = table.filter { $0.value.owner != nil } }
      return (before, table.updateValue(made, forKey: key))
    }
    return made
  }
}
