import Synchronization

/// A thread-safe cache that remembers failures too. Each key has its own lock, so slow work holds up no other key.
final class Memo<Key: Hashable & Sendable, Value: Sendable>: Sendable {
  private final class Slot: Sendable {
    let result: Mutex<Result<Value, any Error>?> = Mutex(nil)
  }

  private let slots: Mutex<[Key: Slot]> = Mutex([:])

  func value<Failure: Error>(for key: Key, make: () throws(Failure) -> Value) throws(Failure) -> Value {
    let slot = slots.withLock { slots in
      if let slot = slots[key] { return slot }
      let slot = Slot()
      slots[key] = slot
      return slot
    }
    let result: Result<Value, Failure> = slot.result.withLock { stored in
      if case .success(let value) = stored { return .success(value) }
      if case .failure(let error as Failure) = stored { return .failure(error) }
      let made = Result(catching: make)
      stored = made.mapError { $0 }
      return made
    }
    return try result.get()
  }
}
