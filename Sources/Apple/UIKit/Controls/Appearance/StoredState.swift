/// Compares what two values store, by reflection. So it finds a change to any property, an app's own among them.
@MainActor struct StoredState {
  /// The objects on the way down, so that a reference back up ends the walk.
  private var visited: Set<ObjectIdentifier> = []
  private var found: [String] = []

  /// Bookkeeping that follows from other properties, or from the snapshot that the object was made in.
  private static let derived: Set<String> = [
    "layoutState", "traits", "cache", "isLayoutStale", "needsUpdate", "needsAccessories", "needsConfigurationUpdate",
    "knownMargins", "appliedInset", "tiler", "layoutManager", "guides", "associations", "paintID",
  ]
  /// Steps that say nothing to the reader of a message.
  private static let plumbing: Set<String> = ["some", "content", "defaults", "values", "parts", "rareBox"]

  static func isSame(_ first: Any, _ second: Any) -> Bool {
    differences(between: first, and: second).isEmpty
  }

  /// The paths of the properties that differ, such as `layer.cornerRadius`, each once.
  static func differences(between first: Any, and second: Any) -> [String] {
    var state = StoredState()
    state.compare(first, second, at: [])
    var seen: Set<String> = []
    return state.found.filter { seen.insert($0).inserted }
  }

  private mutating func compare(_ first: Any, _ second: Any, at path: [String]) {
    if type(of: first) is AnyClass, type(of: second) is AnyClass {
      return compareObjects(first as AnyObject, second as AnyObject, at: path)
    }
    let (left, right) = (Mirror(reflecting: first), Mirror(reflecting: second))
    let isContainer = left.displayStyle == .optional || left.displayStyle == .collection
    if !isContainer, let value = first as? any Equatable {
      if !value.isEqual(toAny: second) { note(path) }
    } else if left.children.count != right.children.count {
      note(path)
    } else if left.displayStyle == .dictionary {
      compareEntries(left, right, at: path)
    } else {
      compareChildren(left, right, at: path)
    }
  }

  private mutating func compareObjects(_ first: AnyObject, _ second: AnyObject, at path: [String]) {
    guard first !== second, visited.insert(ObjectIdentifier(first)).inserted else { return }
    guard type(of: first) == type(of: second), !(first is UIImage) else { return note(path) }
    if first is UIColor || first is UIFont || first is NSAttributedString || first is UITraitCollection {
      if (first as? NSObject)?.isEqual(second) != true { note(path) }
      return
    }
    var (left, right): (Mirror?, Mirror?) = (Mirror(reflecting: first), Mirror(reflecting: second))
    while let leftLevel = left, let rightLevel = right {
      compareChildren(leftLevel, rightLevel, at: path)
      (left, right) = (leftLevel.superclassMirror, rightLevel.superclassMirror)
    }
  }

  private mutating func compareChildren(_ left: Mirror, _ right: Mirror, at path: [String]) {
    for (one, other) in zip(left.children, right.children) {
      guard one.label == other.label else { return note(path) }
      let name = one.label.map(Self.publicName)
      if let name, Self.derived.contains(name) { continue }
      let isNamed = name.map { !Self.plumbing.contains($0) && !$0.hasPrefix(".") } ?? false
      compare(one.value, other.value, at: isNamed ? path + [name ?? ""] : path)
    }
  }

  private mutating func compareEntries(_ left: Mirror, _ right: Mirror, at path: [String]) {
    func entries(_ mirror: Mirror) -> [AnyHashable: Any] {
      var entries: [AnyHashable: Any] = [:]
      for child in mirror.children {
        let pair = Mirror(reflecting: child.value).children.map(\.value)
        if let key = pair.first as? AnyHashable { entries[key] = pair.last }
      }
      return entries
    }
    let others = entries(right)
    let isSame = entries(left).allSatisfy { key, value in others[key].map { Self.isSame(value, $0) } ?? false }
    if !isSame { note(path) }
  }

  private mutating func note(_ path: [String]) {
    found.append(path.joined(separator: "."))
  }

  private static func publicName(_ label: String) -> String {
    if label == "backingLayer" { return "layer" }
    let name = label.trimmingPrefix("$__lazy_storage_$_")
    guard name.hasPrefix("stored"), let initial = name.dropFirst("stored".count).first else { return String(name) }
    return initial.lowercased() + name.dropFirst("stored".count + 1)
  }
}

extension Equatable {
  fileprivate func isEqual(toAny other: Any) -> Bool { self == other as? Self }
}
