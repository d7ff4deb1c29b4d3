public protocol AnySideEffect: Dispatchable {
  func anySideEffect(_ context: any AnySideEffectContext) throws -> Any
}

/// Logic that runs off the main queue, beside other side effects, and may block.
public protocol SideEffect: AnySideEffect {
  associatedtype StateType: State
  associatedtype Dependencies: SideEffectDependencyContainer

  func sideEffect(_ context: SideEffectContext<StateType, Dependencies>) throws
}

extension SideEffect {
  public func anySideEffect(_ context: any AnySideEffectContext) throws -> Any {
    guard let typed = context as? SideEffectContext<StateType, Dependencies> else {
      throw StoreError(self, needs: SideEffectContext<StateType, Dependencies>.self, got: context)
    }
    return try sideEffect(typed)
  }
}

/// A side effect whose result resolves the promise of its dispatch.
public protocol ReturningSideEffect: AnySideEffect {
  associatedtype ReturnValue

  func sideEffect(_ context: any AnySideEffectContext) throws -> ReturnValue
}

extension ReturningSideEffect {
  public func anySideEffect(_ context: any AnySideEffectContext) throws -> Any {
    try sideEffect(context)
  }
}

/// A side effect that waits for earlier ones of this kind, so that they happen in the order they were dispatched.
package protocol SequentialSideEffect: AnySideEffect {
  /// Called at the moment of dispatch, on the dispatching thread. The result is what runs.
  func dispatched() -> Self
}

extension SequentialSideEffect {
  package func dispatched() -> Self {
    self
  }
}
