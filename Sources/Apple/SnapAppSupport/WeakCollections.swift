import UIKit

public enum NSPointerFunctions {
  public struct Options: OptionSet, Sendable {
    public static let strongMemory: Self = []
    public static let weakMemory: Self = Self(rawValue: 1)
    public static let objectPointerPersonality: Self = Self(rawValue: 2)

    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
  }
}

/// The type is unconstrained because an Objective-C protocol counts as a class on iOS, and here does not.
private struct Held<Value> {
  private weak var weakly: AnyObject?
  private let strongly: Value?

  init(_ value: Value, _ options: NSPointerFunctions.Options) {
    strongly = options.contains(.weakMemory) ? nil : value
    weakly = value as AnyObject
  }

  var value: Value? { strongly ?? weakly.flatMap { $0 as? Value } }

  func holds(_ other: Value?) -> Bool {
    guard let value, let other else { return false }
    return (value as? NSObject)?.isEqual(other) ?? (value as AnyObject === other as AnyObject)
  }
}

/// Keeps the order of insertion, so that no address decides a picture.
public final class NSMapTable<Key, Object>: NSObject {
  private let options: (key: NSPointerFunctions.Options, value: NSPointerFunctions.Options)
  private var entries: [(key: Held<Key>, object: Held<Object>)] = []

  public init(keyOptions: NSPointerFunctions.Options = [], valueOptions: NSPointerFunctions.Options = []) {
    options = (keyOptions, valueOptions)
  }

  public static func weakToStrongObjects() -> NSMapTable { NSMapTable(keyOptions: .weakMemory) }
  public static func strongToWeakObjects() -> NSMapTable { NSMapTable(valueOptions: .weakMemory) }
  public static func weakToWeakObjects() -> NSMapTable {
    NSMapTable(keyOptions: .weakMemory, valueOptions: .weakMemory)
  }

  public var count: Int { entries.count { $0.key.value != nil && $0.object.value != nil } }

  public func object(forKey key: Key?) -> Object? { entries.first { $0.key.holds(key) }?.object.value }
  public func removeObject(forKey key: Key?) { entries.removeAll { $0.key.value == nil || $0.key.holds(key) } }
  public func removeAllObjects() { entries = [] }

  public func setObject(_ object: Object?, forKey key: Key?) {
    removeObject(forKey: key)
    if let key, let object { entries.append((Held(key, options.key), Held(object, options.value))) }
  }
}

public final class NSHashTable<Object>: NSObject {
  private let options: NSPointerFunctions.Options
  private var entries: [Held<Object>] = []

  public init(options: NSPointerFunctions.Options = [], capacity: Int = 0) { self.options = options }

  public static func weakObjects() -> NSHashTable { NSHashTable(options: .weakMemory) }

  public var allObjects: [Object] { entries.compactMap(\.value) }
  public var anyObject: Object? { allObjects.first }
  public var count: Int { allObjects.count }

  public func contains(_ object: Object?) -> Bool { entries.contains { $0.holds(object) } }
  public func add(_ object: Object?) { if let object, !contains(object) { entries.append(Held(object, options)) } }
  public func remove(_ object: Object?) { entries.removeAll { $0.value == nil || $0.holds(object) } }
  public func removeAllObjects() { entries = [] }
}

extension NSValue {
  public convenience init(nonretainedObject object: Any?) {
    let object = object.map { $0 as AnyObject }
    self.init(range: NSRange(location: object.map { Int(bitPattern: ObjectIdentifier($0)) } ?? 0, length: 0))
    self[associated: .nonretainedObject] = object.map { Held($0, .weakMemory) }
  }

  public var nonretainedObjectValue: Any? { (self[associated: .nonretainedObject] as? Held<AnyObject>)?.value }
}
