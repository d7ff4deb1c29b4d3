import SnapModel

/// A value that arrives later, with the signatures of Hydra's type of the same name.
///
/// As there, a body does not run until something waits for its result.
public class Promise<Value>: @unchecked Sendable {
  public typealias Resolved = (Value) -> Void
  public typealias Rejector = (any Error) -> Void
  public typealias Body = (_ resolve: @escaping Resolved, _ reject: @escaping Rejector, _ promise: PromiseStatus) throws
    -> Void

  enum Outcome {
    case resolved(Value)
    case rejected(any Error)
    case cancelled
  }

  private struct Progress {
    var hasStarted: Bool = false
    var outcome: Outcome?
    var observers: [(Outcome) -> Void] = []
  }

  public var name: String?
  private let progress: Locked<Progress> = Locked(Progress())
  private let token: InvalidationToken?
  /// Settles the promise it is given. It is kept so that `retry` can run it for another.
  private let work: ((Promise) -> Void)?

  init(token: InvalidationToken?, work: ((Promise) -> Void)?) {
    self.token = token
    self.work = work
  }

  /// A promise to be settled with `resolve` or `reject`.
  public convenience init() {
    self.init(token: nil, work: nil)
  }

  public convenience init(resolved value: Value) {
    self.init()
    resolve(value)
  }

  public convenience init(rejected error: any Error) {
    self.init()
    reject(error)
  }

  public convenience init(in context: Context? = nil, token: InvalidationToken? = nil, _ body: @escaping Body) {
    self.init(token: token) { promise in
      promise.attempt(in: context ?? .background) { try body(promise.resolve, promise.reject, promise.operation) }
    }
  }

  public var operation: PromiseStatus { PromiseStatus(token: token, cancel: cancel) }
  public var isPending: Bool { outcome == nil }

  public var result: Value? {
    if case .resolved(let value) = outcome { value } else { nil }
  }

  public var error: (any Error)? {
    if case .rejected(let error) = outcome { error } else { nil }
  }

  public var isCancelled: Bool {
    if case .cancelled = outcome { true } else { false }
  }

  public func resolve(_ value: Value) {
    settle(.resolved(value))
  }

  public func reject(_ error: any Error) {
    settle(.rejected(error))
  }

  public func cancel() {
    settle(.cancelled)
  }

  var outcome: Outcome? { progress.withValue { $0.outcome } }

  /// A promise that does the same work again, or this one if it has none.
  var repeated: Promise { work == nil ? self : Promise(token: token, work: work) }

  /// A promise whose work has already begun.
  static func started(_ work: @escaping (Promise) -> Void) -> Promise {
    let promise = Promise(token: nil, work: work)
    promise.observe { _ in }
    return promise
  }

  /// Only the first outcome counts.
  func settle(_ outcome: Outcome) {
    let observers: [(Outcome) -> Void] = progress.withValue { progress in
      guard progress.outcome == nil else { return [] }
      progress.outcome = outcome
      defer { progress.observers = [] }
      return progress.observers
    }
    for observer in observers { observer(outcome) }
  }

  /// Starts the work if need be. `observer` runs on whichever thread settles the promise.
  func observe(_ observer: @escaping (Outcome) -> Void) {
    let (outcome, hadStarted): (Outcome?, Bool) = progress.withValue { progress in
      defer { progress.hasStarted = true }
      if progress.outcome == nil { progress.observers.append(observer) }
      return (progress.outcome, progress.hasStarted)
    }
    if let outcome {
      observer(outcome)
    } else if !hadStarted {
      work?(self)
    }
  }

  /// Hands the value to `handler`, and any other outcome straight to `next`.
  func observeValue<Next>(failing next: Promise<Next>, _ handler: @escaping (Value) -> Void) {
    observe { outcome in
      switch outcome {
      case .resolved(let value): handler(value)
      case .rejected(let error): next.reject(error)
      case .cancelled: next.cancel()
      }
    }
  }

  /// Runs `step`, and is rejected with whatever it throws.
  func attempt(in context: Context, _ step: @escaping () throws -> Void) {
    context.run {
      do { try step() } catch { self.reject(error) }
    }
  }
}
