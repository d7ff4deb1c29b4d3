import Foundation
import Katana
import SnapModel
import SnapSession

/// Delivers a store's states on the main actor for as long as it lives.
///
/// The store's thread never holds the subscriber, so it can neither call one that is half gone nor be its last owner.
@MainActor final class StoreSubscription {
  private nonisolated(unsafe) let unsubscribe: StoreUnsubscribe
  private let isActive: Locked<Bool>

  init<S: State>(to store: PartialStore<S>, _ receive: @escaping @MainActor (S) -> Void) {
    let isActive = Locked(true)
    self.isActive = isActive
    unsubscribe = store.addListener(Self.listener { if isActive.value { receive($0) } })
  }

  deinit {
    isActive.value = false
    unsubscribe()
  }

  private nonisolated static func listener<S: State>(_ receive: @escaping @MainActor (S) -> Void) -> StoreListener<S> {
    { _, state in
      let handover = Locked(state)
      let deliver = { MainActor.assumeIsolated { receive(handover.value) } }
      AppActivity.isOnMainActor ? deliver() : DispatchQueue.main.execute(deliver)
    }
  }
}
