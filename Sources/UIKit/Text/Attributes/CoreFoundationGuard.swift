/// The first stored property of each class whose objects are values in attributed strings.
///
/// On Linux, CoreFoundation compares such values when it merges runs. It reads a type id from bits 8 to 17 of an
/// object's first word, and halts if they are all zero.
struct CoreFoundationGuard: Sendable {
  private let word: UInt64 = 1 << 8
}
