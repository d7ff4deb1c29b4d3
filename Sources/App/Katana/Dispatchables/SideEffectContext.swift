public typealias GetState = () -> any State
public typealias AnyDispatch = (any Dispatchable) -> Promise<Any>

/// The services that side effects use. A store makes one and keeps it.
public protocol SideEffectDependencyContainer: AnyObject {
  init(dispatch: @escaping AnyDispatch, getState: @escaping GetState)
}

public class EmptySideEffectDependencyContainer: SideEffectDependencyContainer {
  public required init(dispatch: @escaping AnyDispatch, getState: @escaping GetState) {}
}

/// What a side effect or an interceptor sees of its store.
public protocol AnySideEffectContext {
  var anyDependencies: any SideEffectDependencyContainer { get }

  func getAnyState() -> any State
  @discardableResult func anyDispatch(_ dispatchable: any Dispatchable) -> Promise<Any>
  @discardableResult func dispatch<T: AnySideEffect>(_ dispatchable: T) -> Promise<Void>
  @discardableResult func dispatch<T: AnyStateUpdater>(_ dispatchable: T) -> Promise<Void>
  @discardableResult func dispatch<T: ReturningSideEffect>(_ dispatchable: T) -> Promise<T.ReturnValue>
}

extension AnySideEffectContext {
  @discardableResult
  public func dispatch<T: AnySideEffect>(_ dispatchable: T) -> Promise<Void> {
    anyDispatch(dispatchable).resultIgnored
  }

  @discardableResult
  public func dispatch<T: AnyStateUpdater>(_ dispatchable: T) -> Promise<Void> {
    anyDispatch(dispatchable).resultIgnored
  }

  @discardableResult
  public func dispatch<T: ReturningSideEffect>(_ dispatchable: T) -> Promise<T.ReturnValue> {
    anyDispatch(dispatchable).result(of: dispatchable)
  }
}

public struct SideEffectContext<S: State, D: SideEffectDependencyContainer>: AnySideEffectContext {
  public let dependencies: D
  let readState: () -> S
  let send: AnyDispatch

  public var anyDependencies: any SideEffectDependencyContainer { dependencies }

  public func getState() -> S {
    readState()
  }

  public func getAnyState() -> any State {
    readState()
  }

  @discardableResult
  public func anyDispatch(_ dispatchable: any Dispatchable) -> Promise<Any> {
    send(dispatchable)
  }
}
