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
    relations.isBeingDecoded = true
    (coder as? ObjectDecoder)?.configure(self)
    relations.isBeingDecoded = false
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
    } else if !loadViewFromNib() {
      view = UIView(frame: UIScreen.main.bounds)
      view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    }
  }

  open func loadViewIfNeeded() {
    guard loadedView == nil else { return }
    loadView()
    if loadedView == nil { view = UIView(frame: UIScreen.main.bounds) }
    traitCollection.performAsCurrent(viewDidLoad)
    if contentUnavailableConfiguration != nil { showContentUnavailable() }
  }

  open var contentUnavailableConfiguration: (any UIContentConfiguration)? { didSet { showContentUnavailable() } }

  open var title: String? {
    get { storedTitle }
    set { storedTitle = newValue }
  }
  private var storedTitle: String? { didSet { titleDidChange() } }
  open var preferredContentSize: CGSize = .zero {
    didSet {
      guard preferredContentSize != oldValue else { return }
      parent?.preferredContentSizeDidChange(forChildContentContainer: self)
      relations.presentationController?.preferredContentSizeDidChange(forChildContentContainer: self)
    }
  }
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

  open func preferredContentSizeDidChange(forChildContentContainer container: any UIContentContainer) {}
  open func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator) {}
  open func willTransition(
    to newCollection: UITraitCollection, with coordinator: any UIViewControllerTransitionCoordinator
  ) {}

  open func transition(
    from fromViewController: UIViewController, to toViewController: UIViewController, duration: TimeInterval,
    options: UIView.AnimationOptions = [], animations: (() -> Void)?, completion: ((Bool) -> Void)? = nil
  ) {
    fromViewController.view.superview?.addSubview(toViewController.view)
    animations?()
    fromViewController.view.removeFromSuperview()
    completion?(true)
  }

  // MARK: Bars

  final let relations: ControllerRelations = ControllerRelations()

  open var navigationController: UINavigationController? { nearest() }
  open var tabBarController: UITabBarController? { nearest() }
  open var splitViewController: UISplitViewController? { nearest() }
  open var navigationItem: UINavigationItem { ownNavigationItem }
  open var editButtonItem: UIBarButtonItem { ownEditButtonItem }
  open var toolbarItems: [UIBarButtonItem]? { didSet { containersNeedLayout() } }
  open var hidesBottomBarWhenPushed: Bool = false
  open var tabBarItem: UITabBarItem! {
    get { ownTabBarItem }
    set {
      relations.tabBarItem = newValue
      containersNeedLayout()
    }
  }
  open var isEditing: Bool {
    get { relations.isEditing }
    set { setEditing(newValue, animated: false) }
  }

  open func setToolbarItems(_ toolbarItems: [UIBarButtonItem]?, animated: Bool) { self.toolbarItems = toolbarItems }
  open func contentScrollView(for edge: NSDirectionalRectEdge) -> UIScrollView? {
    edge.contains(.top) ? relations.topScrollView : relations.bottomScrollView
  }
  open func setContentScrollView(_ scrollView: UIScrollView?, for edge: NSDirectionalRectEdge = .all) {
    if edge.contains(.top) { relations.topScrollView = scrollView }
    if edge.contains(.bottom) { relations.bottomScrollView = scrollView }
  }

  open func setEditing(_ editing: Bool, animated: Bool) {
    relations.isEditing = editing
    if relations.editButtonItem != nil { _ = ownEditButtonItem }
  }

  // MARK: Presentation

  open var modalPresentationStyle: UIModalPresentationStyle {
    get { storedModalPresentationStyle }
    set { storedModalPresentationStyle = newValue }
  }
  private var storedModalPresentationStyle: UIModalPresentationStyle = .pageSheet {
    didSet { if storedModalPresentationStyle != oldValue { presentationStyleDidChange() } }
  }
  open var modalTransitionStyle: UIModalTransitionStyle = .coverVertical
  open var modalPresentationCapturesStatusBarAppearance: Bool = false
  open var isModalInPresentation: Bool = false
  open var definesPresentationContext: Bool = false
  open var providesPresentationContextTransitionStyle: Bool = false
  open weak var transitioningDelegate: (any UIViewControllerTransitioningDelegate)? {
    get { storedTransitioningDelegate }
    set { storedTransitioningDelegate = newValue }
  }
  private weak var storedTransitioningDelegate: (any UIViewControllerTransitioningDelegate)? {
    didSet { if modalPresentationStyle == .custom { presentationStyleDidChange() } }
  }
  open var presentedViewController: UIViewController? { shownPresented }
  open var presentingViewController: UIViewController? { shownPresenter }
  open var presentationController: UIPresentationController? { ownPresentationController }
  open var popoverPresentationController: UIPopoverPresentationController? {
    presentationController as? UIPopoverPresentationController
  }
  open var transitionCoordinator: (any UIViewControllerTransitionCoordinator)? {
    relations.transition ?? relations.presented?.relations.transition ?? parent?.transitionCoordinator
  }
  open var isBeingPresented: Bool { relations.transition?.isPresenting == true }
  open var isBeingDismissed: Bool { relations.transition?.isPresenting == false }
  open var isMovingToParent: Bool {
    parent != nil && (appearanceState == .willAppear || appearanceState == .isAppearing)
  }
  open var isMovingFromParent: Bool { relations.isLeavingParent }

  open func present(_ viewControllerToPresent: UIViewController, animated flag: Bool, completion: (() -> Void)? = nil) {
    beginPresenting(viewControllerToPresent, completion: completion)
  }

  open func dismiss(animated flag: Bool, completion: (() -> Void)? = nil) { beginDismissing(completion: completion) }

  open func show(_ vc: UIViewController, sender: Any?) {
    if let parent { parent.show(vc, sender: sender) } else { present(vc, animated: true) }
  }

  open func showDetailViewController(_ vc: UIViewController, sender: Any?) {
    if let parent { parent.showDetailViewController(vc, sender: sender) } else { present(vc, animated: true) }
  }

  // MARK: Segues

  open func prepare(for segue: UIStoryboardSegue, sender: Any?) {}
  open func shouldPerformSegue(withIdentifier identifier: String, sender: Any?) -> Bool { true }
  open func performSegue(withIdentifier identifier: String, sender: Any?) {
    runSegue(identifier: identifier, sender: sender)
  }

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
  open var edgesForExtendedLayout: UIRectEdge = .all { didSet { parent?.viewIfLoaded?.setNeedsLayout() } }
  open var extendedLayoutIncludesOpaqueBars: Bool = false { didSet { parent?.viewIfLoaded?.setNeedsLayout() } }
  open var automaticallyAdjustsScrollViewInsets: Bool = true

  open var systemMinimumLayoutMargins: NSDirectionalEdgeInsets {
    let (margins, traits) = (SystemLook.current.margins.rootView, traitCollection)
    // A small phone keeps its margins when it is turned.
    let isSmallPhone = traits.horizontalSizeClass == .compact && traits.verticalSizeClass == .compact
    let side = isSmallPhone ? margins.narrow : margins.margin(forWidth: loadedView?.bounds.width ?? 0)
    return NSDirectionalEdgeInsets(top: 0, leading: side, bottom: 0, trailing: side)
  }

  // MARK: Traits

  public final var traitOverrides: UITraitOverrides {
    get { storedTraitOverrides }
    set { storedTraitOverrides = newValue }
  }
  private var storedTraitOverrides: UITraitOverrides = .none {
    didSet { loadedView?.updateTraits() }
  }
  open var overrideUserInterfaceStyle: UIUserInterfaceStyle {
    get { traitOverrides.userInterfaceStyle }
    set { traitOverrides.userInterfaceStyle = newValue }
  }
  open var traitCollection: UITraitCollection {
    (loadedView?.parentView?.traitsForSubviews ?? parent?.traitCollection ?? RenderSession.current.traits).overridden(
      by: traitOverrides)
  }

  open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
  public final func updateTraitsIfNeeded() { loadedView?.updateTraitsIfNeeded() }

  // MARK: Status bar and rotation

  // The status bar is not drawn, and the matrix decides the orientation.
  open var preferredStatusBarStyle: UIStatusBarStyle { .default }
  open var prefersStatusBarHidden: Bool { false }
  open var preferredStatusBarUpdateAnimation: UIStatusBarAnimation { .fade }
  open var childForStatusBarStyle: UIViewController? { nil }
  open var childForStatusBarHidden: UIViewController? { nil }
  open var prefersHomeIndicatorAutoHidden: Bool { false }
  open var preferredScreenEdgesDeferringSystemGestures: UIRectEdge { [] }
  open var shouldAutorotate: Bool { true }
  open var supportedInterfaceOrientations: UIInterfaceOrientationMask { .all }
  open var preferredInterfaceOrientationForPresentation: UIInterfaceOrientation { .portrait }

  open func setNeedsStatusBarAppearanceUpdate() { viewIfLoaded?.window?.updateStatusBar() }
  open func setNeedsUpdateOfHomeIndicatorAutoHidden() {}
  open func setNeedsUpdateOfScreenEdgesDeferringSystemGestures() {}
}
