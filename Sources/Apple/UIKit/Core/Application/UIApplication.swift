import SnapModel

@MainActor @preconcurrency open class UIApplication: UIResponder {
  public enum State: Int, Sendable { case active, inactive, background }

  public static let shared: UIApplication = UIApplication()

  open internal(set) weak var keyWindow: UIWindow?
  open var windows: [UIWindow] { keyWindow.map { [$0] } ?? [] }
  open var applicationState: State { .active }
  open var isIdleTimerDisabled: Bool = false
  open var applicationIconBadgeNumber: Int = 0
  open var isNetworkActivityIndicatorVisible: Bool = false
  open var statusBarStyle: UIStatusBarStyle = .default
  open var shortcutItems: [UIApplicationShortcutItem]?
  open var connectedScenes: Set<UIScene> { [UIWindowScene.only] }
  open var supportsMultipleScenes: Bool { false }
  open var isProtectedDataAvailable: Bool { true }
  open var isRegisteredForRemoteNotifications: Bool { false }
  /// The app's own class is made when first asked for, and is not told of a launch.
  open lazy var delegate: (any UIApplicationDelegate)? = {
    InterfaceRegistry.appClassesAreLoaded
    return InterfaceRegistry.class(named: "UIApplicationMain", module: nil)?.make?() as? any UIApplicationDelegate
  }()

  private var environment: Environment { RenderSession.current.environment }

  open var preferredContentSizeCategory: UIContentSizeCategory { UIContentSizeCategory(environment.textSize) }
  open var isStatusBarHidden: Bool { environment.screen.statusBarHeight == 0 }

  open var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
    environment.isRightToLeft ? .rightToLeft : .leftToRight
  }

  open var statusBarOrientation: UIInterfaceOrientation {
    environment.screen.orientation == .landscape ? .landscapeRight : .portrait
  }

  open var statusBarFrame: CGRect {
    CGRect(x: 0, y: 0, width: environment.screen.size.width, height: environment.screen.statusBarHeight)
  }

  open func canOpenURL(_ url: URL) -> Bool { ["http", "https", "mailto", "tel"].contains(url.scheme) }
  @discardableResult open func openURL(_ url: URL) -> Bool { false }
  open func open(
    _ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:], completionHandler completion: ((Bool) -> Void)? = nil
  ) {
    completion?(false)
  }

  open func registerForRemoteNotifications() {}
  open func beginIgnoringInteractionEvents() {}
  open func endIgnoringInteractionEvents() {}
  open func endBackgroundTask(_ identifier: UIBackgroundTaskIdentifier) {}
  open func beginBackgroundTask(withName name: String? = nil, expirationHandler handler: (() -> Void)? = nil)
    -> UIBackgroundTaskIdentifier
  { .invalid }

  /// With no target, the action goes up the responder chain until something takes it.
  @discardableResult
  open func sendAction(_ action: Selector, to target: Any?, from sender: Any?, for event: UIEvent?) -> Bool {
    if let target { return action.send(to: target as AnyObject, [sender, event]) }
    guard let start = UIResponder.first ?? sender as? UIResponder else { return false }
    return sequence(first: start, next: \.next).contains { action.send(to: $0, [sender, event]) }
  }
}
