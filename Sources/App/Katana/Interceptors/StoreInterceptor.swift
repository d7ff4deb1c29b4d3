import SnapModel

public typealias StoreInterceptorNext = (any Dispatchable) throws -> Void

/// Sees everything that is dispatched, and lets it through by calling `next`. What it throws rejects the dispatch.
public typealias StoreInterceptor = (_ sideEffectContext: any AnySideEffectContext) -> (
  _ next: @escaping StoreInterceptorNext
) -> (_ dispatchable: any Dispatchable) throws -> Void

public enum DispatchableLogger {
  /// Prints each dispatchable once it has been handled, except those of the types in `blackList`.
  public static func interceptor(blackList: [any Dispatchable.Type] = []) -> StoreInterceptor {
    makeInterceptor { _ in
      { item, next in
        try next(item)
        if blackList.contains(where: { $0 == type(of: item) }) { return }
        print("[Katana]", (item as? any CustomDebugStringConvertible)?.debugDescription ?? item.debugDescription)
      }
    }
  }
}

/// Accepted and inert: signposts are for Instruments, which Linux lacks.
public struct SignpostLogger {
  private static let flag: Locked<Bool> = Locked(false)

  public static var isEnabled: Bool {
    get { flag.value }
    set { flag.value = newValue }
  }
}

/// An interceptor from a handler that is made once for each store.
func makeInterceptor(
  _ makeHandler: @escaping (any AnySideEffectContext) -> (any Dispatchable, StoreInterceptorNext) throws -> Void
) -> StoreInterceptor {
  { context in
    let handler = makeHandler(context)
    return { next in { try handler($0, next) } }
  }
}
