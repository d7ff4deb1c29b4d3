import Katana
import Tempura

enum Screen: String {
  case list, addItem
}

final class Dependencies: NavigationProvider {
  let navigator = Navigator()

  init(dispatch: @escaping AnyDispatch, getState: @escaping GetState) {}
}

/// Adds the task, and only then closes the screen that asked for it.
struct SaveTodo: SideEffect {
  let text: String
  let topic: Topic

  func sideEffect(_ context: SideEffectContext<AppState, Dependencies>) throws {
    try Hydra.await(context.dispatch(AddTodo(text: text, topic: topic)))
    try Hydra.await(context.dispatch(Hide(Screen.addItem, animated: true)))
  }
}

/// What an application delegate would hold.
final class App: RootInstaller {
  let store: Store<AppState, Dependencies>
  private let window: UIWindow

  init(window: UIWindow, state: AppState) {
    self.window = window
    store = Store(interceptors: [], stateInitializer: { state })
    store.dependencies.navigator.start(using: self, in: window, at: Screen.list)
  }

  func installRoot(identifier: RouteElementIdentifier, context: Any?, completion: @escaping () -> Void) -> Bool {
    guard identifier == Screen.list.rawValue else { return false }
    window.rootViewController = ListViewController(store: store, localState: ListLocalState())
    completion()
    return true
  }
}
