@_exported import UIKit

public typealias Interaction = () -> Void
public typealias CustomInteraction<T> = (T) -> Void

/// A view whose work is split into phases.
@MainActor @preconcurrency public protocol View: AnyObject {
  /// Adds subviews, once.
  func setup()
  /// Sets what does not depend on a model, once.
  func style()
  func update()
  func layoutSubviews()
}

/// A view that shows a model. Setting `model` calls `update(oldModel:)`.
@MainActor @preconcurrency public protocol ModellableView: View {
  associatedtype VM: ViewModel

  var model: VM? { get set }

  func update(oldModel: VM?)
}

extension ModellableView {
  /// A model that is set during `update(oldModel:)` takes effect when that call returns.
  public var model: VM? {
    get { ViewStorage.of(self).model as? VM }
    set {
      let storage = ViewStorage.of(self)
      storage.updates.perform {
        let oldModel = storage.model as? VM
        storage.model = newValue
        self.update(oldModel: oldModel)
      }
    }
  }

  public func update() {
    update(oldModel: nil)
  }
}

@MainActor @preconcurrency public protocol AnyViewControllerModellableView {
  var viewController: UIViewController? { get set }
}

/// The root view of a `ViewController`, which calls its `setup()` and `style()`.
@MainActor @preconcurrency
public protocol ViewControllerModellableView: ModellableView, AnyViewControllerModellableView
where VM: ViewModelWithState {}

extension ViewControllerModellableView {
  public var viewController: UIViewController? {
    get { ViewStorage.of(self).controller }
    set { ViewStorage.of(self).controller = newValue }
  }

  public var navigationBar: UINavigationBar? { viewController?.navigationController?.navigationBar }
  public var navigationItem: UINavigationItem? { viewController?.navigationItem }
}

extension ViewControllerModellableView where Self: UIView {
  /// A new view, set up and styled for `controller`.
  package static func prepared(for controller: UIViewController) -> Self {
    var view = Self.instantiate()
    view.viewController = controller
    view.setup()
    view.style()
    return view
  }
}
