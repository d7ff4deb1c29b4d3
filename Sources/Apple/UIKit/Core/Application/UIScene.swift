@MainActor @preconcurrency public protocol UISceneDelegate: NSObjectProtocol {}
@MainActor @preconcurrency public protocol UIWindowSceneDelegate: UISceneDelegate {}

@MainActor @preconcurrency open class UIScene: UIResponder {
  public enum ActivationState: Int, Sendable {
    case unattached = -1
    case foregroundActive, foregroundInactive, background
  }

  @MainActor @preconcurrency open class ConnectionOptions: NSObject {
    open var urlContexts: Set<UIOpenURLContext> { [] }
    open var userActivities: Set<NSUserActivity> { [] }
    open var shortcutItem: UIApplicationShortcutItem? { nil }
  }

  public nonisolated static let willConnectNotification: Notification.Name = .init("UISceneWillConnectNotification")
  public nonisolated static let didDisconnectNotification: Notification.Name = .init("UISceneDidDisconnectNotification")
  public nonisolated static let didActivateNotification: Notification.Name = .init("UISceneDidActivateNotification")
  public nonisolated static let willDeactivateNotification: Notification.Name = .init(
    "UISceneWillDeactivateNotification")
  public nonisolated static let willEnterForegroundNotification: Notification.Name = .init(
    "UISceneWillEnterForegroundNotification")
  public nonisolated static let didEnterBackgroundNotification: Notification.Name = .init(
    "UISceneDidEnterBackgroundNotification")

  /// Of the one scene, which every snapshot shares.
  private struct Settings {
    var delegate: (any UISceneDelegate)?
    var title: String? = ""
    var rareValues: RareResponderValues?
  }

  private static let settings: SessionValue<Settings> = SessionValue(Settings())

  public let session: UISceneSession = UISceneSession()
  open var delegate: (any UISceneDelegate)? {
    get { Self.settings.value.delegate }
    set { Self.settings.value.delegate = newValue }
  }
  open var title: String! {
    get { Self.settings.value.title }
    set { Self.settings.value.title = newValue }
  }
  override var rareValues: RareResponderValues? {
    get { Self.settings.value.rareValues }
    set { Self.settings.value.rareValues = newValue }
  }
  open var activationState: ActivationState { .foregroundActive }
}

/// There is one scene, and it holds the snapshot's window.
@MainActor @preconcurrency open class UIWindowScene: UIScene {
  static let only: UIWindowScene = UIWindowScene()

  open var screen: UIScreen { .main }
  open var windows: [UIWindow] { UIApplication.shared.windows }
  open var keyWindow: UIWindow? { UIApplication.shared.keyWindow }
  open var traitCollection: UITraitCollection { screen.traitCollection }
  open var interfaceOrientation: UIInterfaceOrientation { UIApplication.shared.statusBarOrientation }
  open var statusBarManager: UIStatusBarManager? { UIStatusBarManager() }
  open var coordinateSpace: any UICoordinateSpace { screen.coordinateSpace }
}

@MainActor @preconcurrency open class UIStatusBarManager: NSObject {
  open var statusBarFrame: CGRect { UIApplication.shared.statusBarFrame }
  open var isStatusBarHidden: Bool { UIApplication.shared.isStatusBarHidden }
  open var statusBarStyle: UIStatusBarStyle { .default }
}

@MainActor @preconcurrency open class UISceneSession: NSObject {
  public struct Role: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let windowApplication: Self = Self(rawValue: "windowApplication")
  }

  private struct Settings {
    var stateRestorationActivity: NSUserActivity?
    var userInfo: [String: Any]?
  }

  private static let settings: SessionValue<Settings> = SessionValue(Settings())

  open var role: Role { .windowApplication }
  open var scene: UIScene? { UIWindowScene.only }
  open var persistentIdentifier: String { "snapshot" }
  open var stateRestorationActivity: NSUserActivity? {
    get { Self.settings.value.stateRestorationActivity }
    set { Self.settings.value.stateRestorationActivity = newValue }
  }
  open var userInfo: [String: Any]? {
    get { Self.settings.value.userInfo }
    set { Self.settings.value.userInfo = newValue }
  }
}

@MainActor @preconcurrency open class UISceneConfiguration: NSObject {
  public let name: String?
  public let role: UISceneSession.Role
  open var sceneClass: AnyClass?
  open var delegateClass: AnyClass?

  public init(name: String?, sessionRole: UISceneSession.Role) {
    (self.name, role) = (name, sessionRole)
  }
}

@MainActor @preconcurrency open class UIOpenURLContext: NSObject {
  public let url: URL

  init(url: URL) {
    self.url = url
  }
}

@MainActor @preconcurrency public protocol UICoordinateSpace: NSObjectProtocol {
  var bounds: CGRect { get }
}

extension UIView: UICoordinateSpace {}

// Between two views, the view's own methods must win, since an app may override them.
extension UICoordinateSpace {
  @_disfavoredOverload public func convert(_ point: CGPoint, to space: any UICoordinateSpace) -> CGPoint {
    Self.convert(point, self, space)
  }
  @_disfavoredOverload public func convert(_ point: CGPoint, from space: any UICoordinateSpace) -> CGPoint {
    Self.convert(point, space, self)
  }
  @_disfavoredOverload public func convert(_ rect: CGRect, to space: any UICoordinateSpace) -> CGRect {
    Self.convert(rect, self, space)
  }
  @_disfavoredOverload public func convert(_ rect: CGRect, from space: any UICoordinateSpace) -> CGRect {
    Self.convert(rect, space, self)
  }

  private static func convert(_ point: CGPoint, _ from: AnyObject, _ to: AnyObject) -> CGPoint {
    convert(CGRect(origin: point, size: .zero), from, to).origin
  }

  /// A space that is not a view is the window's.
  private static func convert(_ rect: CGRect, _ from: AnyObject, _ to: AnyObject) -> CGRect {
    let (source, target) = (from as? UIView, to as? UIView)
    return source?.convert(rect, to: target) ?? target?.convert(rect, from: nil) ?? rect
  }
}

extension UIScreen {
  @MainActor @preconcurrency public var coordinateSpace: any UICoordinateSpace { UIView(frame: bounds) }
}
