/// Anything a store can be asked to handle: a state updater or a side effect.
public protocol Dispatchable {}

extension Dispatchable {
  public var debugDescription: String { String(reflecting: type(of: self)) }
}

/// All that an app knows, as one value.
public protocol State {
  init()
}
