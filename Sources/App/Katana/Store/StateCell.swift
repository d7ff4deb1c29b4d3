import SnapModel

/// A store's current state and those who listen to it.
final class StateCell<S: State> {
  /// Emptied on unsubscribing, which also stops the calls that are already queued.
  private typealias Slot = Locked<StoreListener<S>?>

  private let current: Locked<S> = Locked(S())
  private let slots: Locked<[Slot]> = Locked([])
  private let listenerExecutor: any Executor

  init(listenerExecutor: any Executor) {
    self.listenerExecutor = listenerExecutor
  }

  var state: S { current.value }

  /// Calls never overlap: the first state is set before the dispatcher starts, and updates are serial.
  func set(_ newState: S) {
    let oldState = state
    current.value = newState
    let recipients = slots.value
    listenerExecutor.executeAsync {
      for slot in recipients { slot.value?(oldState, newState) }
    }
  }

  func add(_ listener: @escaping StoreListener<S>) -> StoreUnsubscribe {
    let slot = Slot(listener)
    slots.withValue { $0.append(slot) }
    return { [weak slots, weak slot] in
      guard let slot else { return }
      // Releasing a listener can release an object that unsubscribes, so it must not happen under a lock.
      withExtendedLifetime(slot.value) { slot.value = nil }
      slots?.withValue { $0.removeAll { $0 === slot } }
    }
  }
}
