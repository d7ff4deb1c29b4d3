import Foundation

/// Holds an app's state, and runs the state updaters and side effects that are dispatched to it.
open class Store<S: State, D: SideEffectDependencyContainer>: PartialStore<S>, @unchecked Sendable {
  public typealias DependenciesInitializer = (
    _ dispatch: @escaping AnyDispatch, _ getState: @escaping StateInitializer<S>
  ) -> D

  public struct Configuration {
    let stateInitializerExecutor: any Executor
    let listenerExecutor: any Executor

    public init(
      stateInitializerAsyncProvider: any Executor = DispatchQueue.main,
      listenersAsyncProvider: any Executor = DispatchQueue.main
    ) {
      stateInitializerExecutor = stateInitializerAsyncProvider
      listenerExecutor = listenersAsyncProvider
    }
  }

  public var dependencies: D!

  /// Until `stateInitializer` has run, the state is `S()` and whatever is dispatched waits.
  public var isReady: Bool { dispatcher.isReady }

  public convenience init() {
    self.init(interceptors: [])
  }

  public convenience init(interceptors: [StoreInterceptor]) {
    self.init(interceptors: interceptors, stateInitializer: { S() })
  }

  public convenience init(
    interceptors: [StoreInterceptor], stateInitializer: @escaping StateInitializer<S>,
    configuration: Configuration = Configuration()
  ) {
    self.init(
      interceptors: interceptors, stateInitializer: stateInitializer,
      dependenciesInitializer: { dispatch, getState in D(dispatch: dispatch, getState: { getState() }) },
      configuration: configuration)
  }

  public init(
    interceptors: [StoreInterceptor], stateInitializer: @escaping StateInitializer<S>,
    dependenciesInitializer: @escaping DependenciesInitializer, configuration: Configuration = Configuration()
  ) {
    super.init(listenerExecutor: configuration.listenerExecutor)
    // Dependencies and interceptors keep these two closures, and the dispatcher keeps them in turn.
    let send: AnyDispatch = { [weak dispatcher] item in
      dispatcher?.dispatch(item) ?? Promise(rejected: StoreError(item, "was dispatched after its store was released"))
    }
    let readState: () -> S = { [weak cell] in cell?.state ?? S() }
    dependencies = dependenciesInitializer(send, readState)
    configuration.stateInitializerExecutor.executeAsync { [self] in
      cell.set(stateInitializer())
      let context = SideEffectContext<S, D>(dependencies: dependencies, readState: readState, send: send)
      dispatcher.start(context: context, links: interceptors.map { $0(context) })
    }
  }
}
