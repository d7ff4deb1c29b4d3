import Foundation

// On iOS every object is equal to itself. Here Foundation's collections box one that is neither an `NSObject` nor
// `Hashable`, and no two boxes are equal. The adapter routes their methods through these.

/// Nil for a value that Foundation can compare by itself.
private func plainObject(_ value: Any) -> AnyObject? {
  type(of: value) is AnyClass && !(value is AnyHashable) ? value as AnyObject : nil
}

extension Sequence<Any> {
  fileprivate func position(of object: AnyObject) -> Int? { Array(self).firstIndex { plainObject($0) === object } }
}

extension NSArray {
  public func _index(of value: Any) -> Int {
    plainObject(value).map { position(of: $0) ?? NSNotFound } ?? index(of: value)
  }
}

extension NSMutableArray {
  public func _remove(_ value: Any) {
    while case let index = _index(of: value), index != NSNotFound { removeObject(at: index) }
  }
}

extension NSOrderedSet {
  public func _index(of value: Any) -> Int {
    plainObject(value).map { position(of: $0) ?? NSNotFound } ?? index(of: value)
  }
}

extension NSMutableOrderedSet {
  public func _add(_ value: Any) {
    if _index(of: value) == NSNotFound { add(value) }
  }

  public func _remove(_ value: Any) {
    guard let object = plainObject(value) else { return remove(value) }
    let others = array.filter { plainObject($0) !== object }
    removeAllObjects()
    addObjects(from: others)
  }
}

extension NSSet {
  public func _contains(_ value: Any) -> Bool { plainObject(value).map { position(of: $0) != nil } ?? contains(value) }
}

extension NSMutableSet {
  public func _add(_ value: Any) {
    if !_contains(value) { add(value) }
  }

  public func _remove(_ value: Any) {
    guard let object = plainObject(value) else { return remove(value) }
    let others = allObjects.filter { plainObject($0) !== object }
    removeAllObjects()
    addObjects(from: others)
  }
}

// Any class is an object on iOS, so `===` compares types too.

@_disfavoredOverload public func === (left: AnyClass?, right: AnyClass?) -> Bool { left == right }
@_disfavoredOverload public func !== (left: AnyClass?, right: AnyClass?) -> Bool { left != right }
