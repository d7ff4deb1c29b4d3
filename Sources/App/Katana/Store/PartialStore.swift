import SnapModel

public typealias AnyStoreListener = (_ oldState: any State, _ newState: any State) -> Void
public typealias StoreListener<S: State> = (_ oldState: S, _ newState: S) -> Void
public typealias StoreUnsubscribe = () -> Void

public protocol AnyStore: AnyObject {
  var anyState: any State { get }

  @discardableResult func anyDispatch(_ dispatchable: any Dispatchable) -> Promise<Any>
  @discardableResult func dispatch<T: AnyStateUpdater>(_ dispatchable: T) -> Promise<Void>
  @discardableResult func dispatch<T: AnySideEffect>(_ dispatchable: T) -> Promise<Void>
  @discardableResult func dispatch<T: ReturningSideEffect>(_ dispatchable: T) -> Promise<T.ReturnValue>
  func addAnyListener(_ listener: @escaping AnyStoreListener) -> StoreUnsubscribe
}

/// A store as screens see it: the state, but not the dependencies. Every member is safe on any thread.
open class PartialStore<S: State>: AnyStore, @unchecked Sendable {
  public typealias StateInitializer<T: State> = () -> T

  let cell: StateCell<S>
  let dispatcher: Dispatcher<S>

  init(listenerExecutor: any Executor) {
    cell = StateCell(listenerExecutor: listenerExecutor)
    dispatcher = Dispatcher(cell: cell)
  }

  open var state: S { cell.state }
  public var anyState: any State { state }

  @discardableResult
  public func anyDispatch(_ dispatchable: any Dispatchable) -> Promise<Any> {
    dispatcher.dispatch(dispatchable)
  }

  @discardableResult
  public func dispatch<T: AnyStateUpdater>(_ dispatchable: T) -> Promise<Void> {
    anyDispatch(dispatchable).resultIgnored
  }

  @discardableResult
  public func dispatch<T: AnySideEffect>(_ dispatchable: T) -> Promise<Void> {
    anyDispatch(dispatchable).resultIgnored
  }

  @discardableResult
  public func dispatch<T: ReturningSideEffect>(_ dispatchable: T) -> Promise<T.ReturnValue> {
    anyDispatch(dispatchable).result(of: dispatchable)
  }

  /// Listeners are called in the order they were added, on the main queue unless the store is configured otherwise.
  public func addListener(_ listener: @escaping StoreListener<S>) -> StoreUnsubscribe {
    cell.add(listener)
  }

  public func addAnyListener(_ listener: @escaping AnyStoreListener) -> StoreUnsubscribe {
    addListener { listener($0, $1) }
  }
}
