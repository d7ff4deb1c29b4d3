import Foundation

// Handlers that usually touch views (`then`, `catch`, `cancelled`) run on the main queue unless told otherwise.
extension Promise {
  /// The same promise, without its value.
  public var void: Promise<Void> { converted { _ in () } }

  @discardableResult
  public func then<N>(in context: Context? = nil, _ body: @escaping (Value) throws -> N) -> Promise<N> {
    chained(in: context ?? .main) { Promise<N>(resolved: try body($0)) }
  }

  @discardableResult
  public func then<N>(in context: Context? = nil, _ body: @escaping (Value) throws -> Promise<N>) -> Promise<N> {
    chained(in: context ?? .main, body)
  }

  @discardableResult
  public func then(in context: Context? = nil, _ body: @escaping (Value) throws -> Void) -> Promise<Value> {
    pass(in: context ?? .main, body)
  }

  @discardableResult
  public func `catch`(in context: Context? = nil, _ body: @escaping (any Error) throws -> Void) -> Promise<Void> {
    void.recover(in: context ?? .main) { Promise<Void>(resolved: try body($0)) }
  }

  @discardableResult
  public func cancelled(in context: Context? = nil, _ body: @escaping () -> Void) -> Promise<Void> {
    void.always(in: context ?? .main) { if self.isCancelled { body() } }
  }

  @discardableResult
  public func always(in context: Context? = nil, body: @escaping () throws -> Void) -> Promise<Value> {
    .started { next in
      self.observe { outcome in
        next.attempt(in: context ?? .background) {
          try body()
          next.settle(outcome)
        }
      }
    }
  }

  public func recover(in context: Context? = nil, _ body: @escaping (any Error) throws -> Promise<Value>) -> Promise<
    Value
  > {
    .started { next in
      self.observe { outcome in
        guard case .rejected(let error) = outcome else { return next.settle(outcome) }
        next.attempt(in: context ?? .background) { try body(error).observe(next.settle) }
      }
    }
  }

  public func pass<A>(in context: Context? = nil, _ body: @escaping (Value) throws -> Promise<A>) -> Promise<Value> {
    chained(in: context ?? .background) { value in try body(value).converted { _ in value } }
  }

  public func pass(in context: Context? = nil, _ handler: @escaping (Value) throws -> Void) -> Promise<Value> {
    chained(in: context ?? .background) { value in
      try handler(value)
      return Promise(resolved: value)
    }
  }

  public func validate(in context: Context? = nil, _ validate: @escaping (Value) throws -> Bool) -> Promise<Value> {
    chained(in: context ?? .background) { value in
      try validate(value) ? Promise(resolved: value) : Promise(rejected: PromiseError.rejected)
    }
  }

  public func `defer`(in context: Context? = nil, _ seconds: TimeInterval) -> Promise<Value> {
    .started { next in
      self.observeValue(failing: next) { value in
        (context ?? .background).run(after: seconds) { next.resolve(value) }
      }
    }
  }

  public func timeout(in context: Context? = nil, timeout: TimeInterval, error: (any Error)? = nil) -> Promise<Value> {
    .started { next in
      self.observe(next.settle)
      (context ?? .background).run(after: timeout) { next.reject(error ?? PromiseError.timeout) }
    }
  }

  /// Does the work up to `attempts` times in all. `condition` gets the attempts left and the last error.
  public func retry(
    _ attempts: Int = 3, delay: TimeInterval = 0,
    _ condition: @escaping (Int, any Error) throws -> Bool = { _, _ in true }
  ) -> Promise<Value> {
    retryWhen(attempts, delay: delay) { Promise<Bool>(resolved: try condition($0, $1)) }
  }

  public func retryWhen(
    _ attempts: Int = 3, delay: TimeInterval = 0,
    _ condition: @escaping (Int, any Error) throws -> Promise<Bool> = { _, _ in Promise<Bool>(resolved: true) }
  ) -> Promise<Value> {
    guard attempts > 0 else { return Promise(rejected: PromiseError.invalidInput) }
    if attempts == 1 { return self }
    return recover { error in
      try condition(attempts - 1, error).defer(delay).chained(in: .background) { isWanted in
        isWanted ? self.repeated.retryWhen(attempts - 1, delay: delay, condition) : Promise(rejected: error)
      }
    }
  }

  func chained<Next>(in context: Context, _ body: @escaping (Value) throws -> Promise<Next>) -> Promise<Next> {
    .started { next in
      self.observeValue(failing: next) { value in
        next.attempt(in: context) { try body(value).observe(next.settle) }
      }
    }
  }

  /// Converts the value on the thread that delivers it.
  func converted<Next>(_ convert: @escaping (Value) -> Next) -> Promise<Next> {
    .started { next in self.observeValue(failing: next) { next.resolve(convert($0)) } }
  }
}
