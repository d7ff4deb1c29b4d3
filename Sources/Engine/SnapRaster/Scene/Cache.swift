/// Values that depend on their keys alone, so that forgetting them changes no pixel.
struct Cache<Key: Hashable, Value> {
  private var values: [Key: Value] = [:]
  private var bytes: Int = 0

  private static var mostBytesKept: Int { 24 << 20 }

  mutating func value(for key: Key, cost: Int, make: () -> Value) -> Value {
    if let value = values[key] { return value }
    let value = make()
    values[key] = value
    charge(cost)
    return value
  }

  /// Counts memory that a value took after it was stored.
  mutating func charge(_ cost: Int) { bytes += cost }

  /// Called between pictures, since the one being drawn may point into the values.
  mutating func trim() {
    if bytes > Self.mostBytesKept { self = Cache() }
  }
}
