import SnapModel

@MainActor @preconcurrency open class UIViewController: UIResponder, UITraitEnvironment {
  public let nibName: String?
  public let nibBundle: Bundle?

  public init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
    nibName = nibNameOrNil
    nibBundle = nibBundleOrNil
  }

  public convenience override init() {
    self.init(nibName: nil, bundle: nil)
  }

  public required init?(coder: NSCoder) {
    nibName = nil
    nibBundle = nil
    super.init()
    (coder as? ObjectDecoder)?.configure(self)
  }

  // MARK: The view

  private var loadedView: UIView?
  /// Sets `view` from a storyboard.
  package final var viewLoader: (() -> Void)?

  open var viewIfLoaded: UIView? { loadedView }
  open var isViewLoaded: Bool { loadedView != nil }
  open var view: UIView! {
    get {
      loadViewIfNeeded()
      return loadedView
    }
    set {
      if loadedView?.controller === self { loadedView?.controller = nil }
      loadedView = newValue
      newValue?.controller = self
      newValue?.updateTraits()
    }
  }

  open func loadView() {
    if let viewLoader {
      self.viewLoader = nil
      viewLoader()
    } else {
      view = UIView(frame: UIScreen.main.bounds)
      view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    }
  }

  open func loadViewIfNeeded() {
    guard loadedView == nil else { return }
    loadView()
    if loadedView == nil { view = UIView(frame: UIScreen.main.bounds) }
    traitCollection.performAsCurrent(viewDidLoad)
  }

  open var title: String?
  open var preferredContentSize: CGSize = .zero
  open override var next: UIResponder? { loadedView?.superview }

  // MARK: Lifecycle

  final var appearanceState: AppearanceState = .disappeared

  open func viewDidLoad() {}
  open func viewWillAppear(_ animated: Bool) {}
  open func viewIsAppearing(_ animated: Bool) {}
  open func viewDidAppear(_ animated: Bool) {}
  open func viewWillDisappear(_ animated: Bool) {}
  open func viewDidDisappear(_ animated: Bool) {}
  open func viewWillLayoutSubviews() {}
  open func viewDidLayoutSubviews() {}
  open func viewSafeAreaInsetsDidChange() {}
  open func viewLayoutMarginsDidChange() {}
  open func updateViewConstraints() { loadedView?.updateConstraints() }
  open func didReceiveMemoryWarning() {}

  // MARK: Containment

  open private(set) weak var parent: UIViewController?
  open private(set) var children: [UIViewController] = []
  open var shouldAutomaticallyForwardAppearanceMethods: Bool { true }

  open func addChild(_ child: UIViewController) {
    guard child.parent !== self, child !== self else { return }
    child.removeFromParent()
    child.willMove(toParent: self)
    child.parent = self
    children.append(child)
  }

  open func removeFromParent() {
    guard let parent else { return }
    parent.children.removeAll { $0 === self }
    self.parent = nil
    didMove(toParent: nil)
  }

  open func willMove(toParent parent: UIViewController?) {}
  open func didMove(toParent parent: UIViewController?) {}

  // MARK: Safe area and margins

  /// What a parent's bars add to the safe area.
  final var containerInsets: UIEdgeInsets = .zero {
    didSet { if containerInsets != oldValue { loadedView?.markForLayout() } }
  }
  open var additionalSafeAreaInsets: UIEdgeInsets = .zero {
    didSet { if additionalSafeAreaInsets != oldValue { loadedView?.markForLayout() } }
  }
  open var viewRespectsSystemMinimumLayoutMargins: Bool = true {
    didSet { loadedView?.markForLayout() }
  }
  open var edgesForExtendedLayout: UIRectEdge = .all
  open var extendedLayoutIncludesOpaqueBars: Bool = false
  open var automaticallyAdjustsScrollViewInsets: Bool = true

  /// Measured on iOS: 16 at widths of 320 and 375, and 20 at 414 and 1366.
  open var systemMinimumLayoutMargins: NSDirectionalEdgeInsets {
    let side: CGFloat = (loadedView?.bounds.width ?? 0) >= 414 ? 20 : 16
    return NSDirectionalEdgeInsets(top: 0, leading: side, bottom: 0, trailing: side)
  }

  // MARK: Traits

  public final var traitOverrides: UITraitOverrides = .none {
    didSet { loadedView?.updateTraits() }
  }
  open var overrideUserInterfaceStyle: UIUserInterfaceStyle {
    get { traitOverrides.userInterfaceStyle }
    set { traitOverrides.userInterfaceStyle = newValue }
  }
  open var traitCollection: UITraitCollection {
    (loadedView?.parentView?.traits ?? parent?.traitCollection ?? RenderSession.current.traits).overridden(
      by: traitOverrides)
  }

  open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}

  // MARK: Status bar and rotation

  // The status bar is not drawn, and the matrix decides the orientation.
  open var preferredStatusBarStyle: UIStatusBarStyle { .default }
  open var prefersStatusBarHidden: Bool { false }
  open var preferredStatusBarUpdateAnimation: UIStatusBarAnimation { .fade }
  open var childForStatusBarStyle: UIViewController? { nil }
  open var childForStatusBarHidden: UIViewController? { nil }
  open var prefersHomeIndicatorAutoHidden: Bool { false }
  open var shouldAutorotate: Bool { true }
  open var supportedInterfaceOrientations: UIInterfaceOrientationMask { .all }
  open var preferredInterfaceOrientationForPresentation: UIInterfaceOrientation { .portrait }

  open func setNeedsStatusBarAppearanceUpdate() {}
}
