/// FNV-1a with SplitMix64's final mixing. File names and shards depend on it, so it never changes.
package struct StableHash: Sendable {
  package let value: UInt64

  package init(_ text: String) {
    value = Self.mix(text.utf8.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 })
  }

  /// An unrelated number for each `salt`.
  package func salted(_ salt: Int) -> UInt64 {
    Self.mix(value &+ UInt64(salt) &* 0x9E37_79B9_7F4A_7C15)
  }

  package var hex: String {
    let digits = String(value, radix: 16)
    return String(repeating: "0", count: 16 - digits.count) + digits
  }

  private static func mix(_ number: UInt64) -> UInt64 {
    var mixed = (number ^ number >> 30) &* 0xBF58_476D_1CE4_E5B9
    mixed = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
    return mixed ^ mixed >> 31
  }
}
