import Synchronization

/// Keeps recently used values. When the newer generation is full the older one is dropped, so a hit needs no
/// bookkeeping and memory stays under twice the capacity.
final class BoundedCache<Key: Hashable & Sendable, Value: Sendable>: Sendable {
  private struct Generations {
    var newer: [Key: Value] = [:]
    var older: [Key: Value] = [:]
    var cost: Int = 0
  }

  private let capacity: Int
  private let generations: Mutex<Generations> = Mutex(Generations())

  init(capacity: Int) {
    self.capacity = capacity
  }

  /// `make` runs outside the lock, so it may use this cache.
  func value(for key: Key, cost: Int = 1, make: () -> Value) -> Value {
    if let value = generations.withLock({ $0.newer[key] }) { return value }
    let value = generations.withLock { $0.older[key] } ?? make()
    generations.withLock {
      if $0.cost > capacity { $0 = Generations(older: $0.newer) }
      $0.newer[key] = value
      $0.cost += cost
    }
    return value
  }
}
