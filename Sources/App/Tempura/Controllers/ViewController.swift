import Katana
import UIKit

@MainActor @preconcurrency public protocol AnyViewController {
  associatedtype V: ViewControllerModellableView & UIView

  var rootView: V { get }
}

/// Keeps one screen's view up to date with a store, and turns the view's interactions into dispatches.
@MainActor @preconcurrency
open class ViewController<V: ViewControllerModellableView & UIView>: UIViewController, AnyViewController {
  public var store: PartialStore<V.VM.S>
  public var shouldConnectWhenVisible: Bool = true
  public var shouldDisconnectWhenInvisible: Bool = true

  private var subscription: StoreSubscription?
  private var currentModel: V.VM?
  private let updates: UpdateQueue = UpdateQueue()

  public init(store: PartialStore<V.VM.S>, connected: Bool = false) {
    self.store = store
    super.init(nibName: nil, bundle: nil)
    setup()
    self.connected = connected
  }

  /// Fails: an archive holds no store.
  public required init?(coder: NSCoder) {
    return nil
  }

  public var state: V.VM.S { store.state }

  /// Whether the view follows the store. Connecting brings it up to date at once.
  open var connected: Bool {
    get { subscription != nil }
    set {
      if newValue == (subscription != nil) { return }
      if newValue {
        subscription = StoreSubscription(to: store) { [weak self] state in self?.show(state) }
        show(state)
      } else {
        willUnsubscribe()
        subscription = nil
      }
    }
  }

  /// A model that is set during an update takes effect when that update has finished.
  public var viewModel: V.VM? {
    get { currentModel }
    set { updates.perform { self.apply(newValue) } }
  }

  open var rootView: V {
    guard let rootView = view as? V else { fatalError("the view of \(Self.self) must be a \(V.self)") }
    return rootView
  }

  /// Called once, from the initializer.
  open func setup() {}
  /// Called once the view has loaded, to set its interactions.
  open func setupInteraction() {}
  open func willUpdate(new: V.VM?) {}
  open func didUpdate(old: V.VM?) {}
  open func willUnsubscribe() {}

  open func dispatch(_ dispatchable: any Dispatchable) {
    store.anyDispatch(dispatchable)
  }

  // swift-format-ignore: AlwaysUseLowerCamelCase
  @discardableResult
  open func __unsafeDispatch<T: StateUpdater>(_ dispatchable: T) -> Promise<Void> {
    store.dispatch(dispatchable)
  }

  // swift-format-ignore: AlwaysUseLowerCamelCase
  @discardableResult
  open func __unsafeDispatch<T: SideEffect>(_ dispatchable: T) -> Promise<Void> {
    store.dispatch(dispatchable)
  }

  // swift-format-ignore: AlwaysUseLowerCamelCase
  @discardableResult
  open func __unsafeDispatch<T: ReturningSideEffect>(_ dispatchable: T) -> Promise<T.ReturnValue> {
    store.dispatch(dispatchable)
  }

  override open func loadView() {
    view = V.prepared(for: self)
  }

  override open func viewDidLoad() {
    super.viewDidLoad()
    if let model = currentModel {
      updates.perform {
        self.rootView.model = model
        self.didUpdate(old: nil)
      }
    }
    setupInteraction()
  }

  override open func viewWillAppear(_ animated: Bool) {
    if shouldConnectWhenVisible { connected = true }
    super.viewWillAppear(animated)
  }

  override open func viewWillDisappear(_ animated: Bool) {
    if shouldDisconnectWhenInvisible { connected = false }
    super.viewWillDisappear(animated)
  }

  func show(_ state: V.VM.S) {
    viewModel = V.VM(state: state)
  }

  private func apply(_ model: V.VM?) {
    willUpdate(new: model)
    let oldModel = currentModel
    currentModel = model
    if isViewLoaded { rootView.model = model }
    didUpdate(old: oldModel)
  }
}
