import Foundation

public protocol NotificationObserverDispatchable: Dispatchable {
  init?(notification: Notification)
}

public protocol StateObserverDispatchable: Dispatchable {
  init?(prevState: any State, currentState: any State)
}

public protocol DispatchObserverDispatchable: Dispatchable {
  init?(dispatchedItem: any Dispatchable, prevState: any State, currentState: any State)
}

public protocol OnStartObserverDispatchable: Dispatchable {
  init?()
}

/// Dispatches in answer to events. A dispatchable declines an event by failing to initialize.
public struct ObserverInterceptor {
  public enum ObserverType {
    public typealias StateChangeObserver = (_ prev: any State, _ current: any State) -> Bool
    public typealias TypedStateChangeObserver<S: State> = (_ prev: S, _ current: S) -> Bool

    case onStateChange(_ observer: StateChangeObserver, _ dispatchable: [any StateObserverDispatchable.Type])
    case onNotification(_ notification: Notification.Name, _ dispatchable: [any NotificationObserverDispatchable.Type])
    case onDispatch(_ dispatchable: any Dispatchable.Type, _ dispatchables: [any DispatchObserverDispatchable.Type])
    case onStart(_ dispatchable: [any OnStartObserverDispatchable.Type])

    public static func typedStateChange<S: State>(_ closure: @escaping TypedStateChangeObserver<S>)
      -> StateChangeObserver
    {
      { previous, current in
        guard let previous = previous as? S, let current = current as? S else { return false }
        return closure(previous, current)
      }
    }
  }

  public static func observe(_ items: [ObserverType], notificationCenter: NotificationCenter = .default)
    -> StoreInterceptor
  {
    makeInterceptor { Observation(items, context: $0, center: notificationCenter).handle }
  }
}

/// One store's observers. It stops listening for notifications when the store lets go of it.
private final class Observation: @unchecked Sendable {
  private let observers: [ObserverInterceptor.ObserverType]
  private let context: any AnySideEffectContext
  private let center: NotificationCenter
  private var registrations: [any NSObjectProtocol] = []

  init(_ observers: [ObserverInterceptor.ObserverType], context: any AnySideEffectContext, center: NotificationCenter) {
    self.observers = observers
    self.context = context
    self.center = center
    for case .onNotification(let name, let types) in observers {
      nonisolated(unsafe) let types = types
      registrations.append(
        center.addObserver(forName: name, object: nil, queue: nil) { [weak self] notification in
          self?.dispatch(types.map { $0.init(notification: notification) })
        })
    }
    for case .onStart(let types) in observers { dispatch(types.map { $0.init() }) }
  }

  deinit {
    for registration in registrations { center.removeObserver(registration) }
  }

  func handle(_ item: any Dispatchable, next: StoreInterceptorNext) throws {
    let before = context.getAnyState()
    try next(item)
    let after = context.getAnyState()
    for observer in observers {
      switch observer {
      case .onStateChange(let matters, let types) where item is any AnyStateUpdater && matters(before, after):
        dispatch(types.map { $0.init(prevState: before, currentState: after) })
      case .onDispatch(let observed, let types) where observed == type(of: item):
        dispatch(types.map { $0.init(dispatchedItem: item, prevState: before, currentState: after) })
      default: break
      }
    }
  }

  private func dispatch(_ items: [(any Dispatchable)?]) {
    for case let item? in items { context.anyDispatch(item) }
  }
}
