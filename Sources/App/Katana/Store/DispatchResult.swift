import SnapModel

/// Why a store could not handle what was dispatched.
struct StoreError: Error, CustomStringConvertible {
  let description: String

  init(_ dispatchable: any Dispatchable, _ reason: String) {
    description = "\(type(of: dispatchable)) \(reason)"
  }

  init(_ dispatchable: any Dispatchable, needs expected: Any.Type, got actual: Any) {
    self.init(dispatchable, "needs \(expected), but got \(type(of: actual))")
  }
}

extension Promise where Value == Any {
  var resultIgnored: Promise<Void> { narrowed { _ in () } }

  func result<Effect: ReturningSideEffect>(of effect: Effect) -> Promise<Effect.ReturnValue> {
    narrowed { value in
      guard let result = value as? Effect.ReturnValue else {
        throw StoreError(effect, needs: Effect.ReturnValue.self, got: value)
      }
      return result
    }
  }

  /// Retrying the narrowed promise dispatches again.
  private func narrowed<Result>(_ convert: @escaping (Any) throws -> Result) -> Promise<Result> {
    let isFirstAttempt = Locked(true)
    return .started { next in
      let source = isFirstAttempt.value ? self : self.repeated
      isFirstAttempt.value = false
      source.observeValue(failing: next) { value in
        do { next.resolve(try convert(value)) } catch { next.reject(error) }
      }
    }
  }
}
