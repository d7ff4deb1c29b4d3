import Foundation
import SnapModel
import SnapSession

/// Runs closures one at a time. A store uses one to make its first state and one to call its listeners.
public protocol Executor {
  func execute(_ closure: @escaping () -> Void)
  /// May be called again from within `closure`.
  @discardableResult func executeSync<T>(_ closure: @escaping () -> T) -> T
}

public typealias AsyncProvider = Executor

extension Executor {
  public func executeAsync(_ closure: @escaping () -> Void) {
    execute(closure)
  }

  @discardableResult
  public func executeSync<T>(_ closure: @escaping () -> T) -> T {
    closure()
  }
}

extension DispatchQueue: Executor {
  public func execute(_ closure: @escaping () -> Void) {
    Context.custom(queue: self).run(closure)
  }

  @discardableResult
  public func executeSync<T>(_ closure: @escaping () -> T) -> T {
    if isMain { return AppActivity.isOnMainActor ? closure() : waitForMain(closure) }
    let key = DispatchSpecificKey<Bool>()
    setSpecific(key: key, value: true)
    defer { setSpecific(key: key, value: nil) }
    return Self.getSpecific(key: key) == nil ? sync(execute: closure) : closure()
  }

  private func waitForMain<T>(_ closure: @escaping () -> T) -> T {
    let result = Locked<[T]>([])
    AppActivity.block { wake in
      execute {
        result.value = [closure()]
        wake()
      }
    }
    return result.value[0]
  }
}
