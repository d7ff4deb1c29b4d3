import Foundation

/// A value behind a lock. Unlike `Mutex`, it takes values that are not `Sendable` and the thread sanitizer sees it.
package final class Locked<Value>: @unchecked Sendable {
  private let lock: NSLock = NSLock()
  private var stored: Value

  package init(_ value: Value) {
    stored = value
  }

  package var value: Value {
    get { withValue { $0 } }
    set { withValue { $0 = newValue } }
  }

  package func withValue<Result>(_ body: (inout Value) throws -> Result) rethrows -> Result {
    lock.lock()
    defer { lock.unlock() }
    return try body(&stored)
  }
}
