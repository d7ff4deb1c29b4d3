import Tempura

/// Stands in for a view's own controller: it has no store, and calls the test's hooks.
final class HostController<V: UIView & ViewControllerModellableView>: UIViewController {
  private(set) lazy var rootView: V = V.prepared(for: self)
  private let model: V.VM
  private var hooks: [UITests.Hook: UITests.HookClosure<V>]

  init(model: V.VM, context: UITests.Context<V>) {
    self.model = model
    hooks = context.hooks
    if case .navigationController = context.container {} else { hooks[.navigationControllerHasBeenCreated] = nil }
    super.init(nibName: nil, bundle: nil)
  }

  required init?(coder: NSCoder) {
    return nil
  }

  override func loadView() {
    view = rootView
  }

  override func viewDidLoad() {
    super.viewDidLoad()
    rootView.model = model
    hooks[.viewDidLoad]?(rootView)
  }

  override func viewWillAppear(_ animated: Bool) {
    super.viewWillAppear(animated)
    hooks.removeValue(forKey: .navigationControllerHasBeenCreated)?(rootView)
    hooks[.viewWillAppear]?(rootView)
  }

  override func viewDidAppear(_ animated: Bool) {
    super.viewDidAppear(animated)
    hooks[.viewDidAppear]?(rootView)
  }

  override func viewDidLayoutSubviews() {
    super.viewDidLayoutSubviews()
    hooks[.viewDidLayoutSubviews]?(rootView)
  }
}
