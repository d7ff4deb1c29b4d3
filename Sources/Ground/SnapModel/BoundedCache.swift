import Synchronization

/// Keeps recently used values. When the newer generation is full the older one is dropped, so a hit needs no
/// bookkeeping and memory stays under twice the capacity.
package final class BoundedCache<Key: Hashable & Sendable, Value: Sendable>: Sendable {
  private struct Generations {
    var newer: [Key: Value] = [:]
    var older: [Key: Value] = [:]
    var cost: Int = 0
  }

  private let capacity: Int
  private let generations: Mutex<Generations> = Mutex(Generations())

  package init(capacity: Int) {
    self.capacity = capacity
  }

  /// `make` runs outside the lock, so it may use this cache.
  package func value(for key: Key, cost: Int = 1, make: () -> Value) -> Value {
    value(for: key, costing: { _ in cost }, make: make)
  }

  /// For values whose cost is known only once they are made. A failure is not kept.
  package func value<Failure>(for key: Key, costing cost: (Value) -> Int, make: () throws(Failure) -> Value)
    throws(Failure) -> Value
  {
    if let value = generations.withLock({ $0.newer[key] }) { return value }
    let value = if let older = generations.withLock({ $0.older[key] }) { older } else { try make() }
    let cost = cost(value)
    generations.withLock {
      if $0.cost > capacity { $0 = Generations(older: $0.newer) }
      $0.newer[key] = value
      $0.cost += cost
    }
    return value
  }
}
