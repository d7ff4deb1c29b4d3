import SnapModel

public enum PromiseError: Error {
  case timeout, rejected, invalidInput, invalidContext, attemptsFailed
}

public protocol InvalidatableProtocol {
  var isCancelled: Bool { get }
}

/// Asks a promise's body to stop. The body finds out through its `PromiseStatus`.
open class InvalidationToken: InvalidatableProtocol, @unchecked Sendable {
  private let flag: Locked<Bool> = Locked(false)

  public init() {}

  public var isCancelled: Bool {
    get { flag.value }
    set { flag.value = newValue }
  }

  public func invalidate() {
    isCancelled = true
  }
}

public struct PromiseStatus {
  let token: InvalidationToken?
  /// Ends the promise as cancelled.
  public let cancel: () -> Void

  public var isCancelled: Bool { token?.isCancelled ?? false }
}
