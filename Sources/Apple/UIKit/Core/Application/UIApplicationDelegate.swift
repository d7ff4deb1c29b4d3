/// The app is never launched, so none of a delegate's methods is called, and none is declared.
@MainActor @preconcurrency public protocol UIApplicationDelegate: NSObjectProtocol {}

extension UIApplicationDelegate {
  /// Doubly optional, as the optional requirement is on iOS.
  @_disfavoredOverload public var window: UIWindow?? { UIApplication.shared.keyWindow }
}

extension UIApplication {
  public struct LaunchOptionsKey: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let url: Self = Self(rawValue: "url")
    public static let shortcutItem: Self = Self(rawValue: "shortcutItem")
    public static let remoteNotification: Self = Self(rawValue: "remoteNotification")
    public static let sourceApplication: Self = Self(rawValue: "sourceApplication")
    public static let userActivityDictionary: Self = Self(rawValue: "userActivityDictionary")
  }

  public struct OpenURLOptionsKey: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let sourceApplication: Self = Self(rawValue: "sourceApplication")
    public static let annotation: Self = Self(rawValue: "annotation")
    public static let openInPlace: Self = Self(rawValue: "openInPlace")
  }

  public struct OpenExternalURLOptionsKey: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let universalLinksOnly: Self = Self(rawValue: "universalLinksOnly")
  }

  public nonisolated static let openSettingsURLString: String = "app-settings:"
  public nonisolated static let didFinishLaunchingNotification: Notification.Name = .init(
    "UIApplicationDidFinishLaunchingNotification")
  public nonisolated static let didBecomeActiveNotification: Notification.Name = .init(
    "UIApplicationDidBecomeActiveNotification")
  public nonisolated static let willResignActiveNotification: Notification.Name = .init(
    "UIApplicationWillResignActiveNotification")
  public nonisolated static let didEnterBackgroundNotification: Notification.Name = .init(
    "UIApplicationDidEnterBackgroundNotification")
  public nonisolated static let willEnterForegroundNotification: Notification.Name = .init(
    "UIApplicationWillEnterForegroundNotification")
  public nonisolated static let willTerminateNotification: Notification.Name = .init(
    "UIApplicationWillTerminateNotification")
  public nonisolated static let didReceiveMemoryWarningNotification: Notification.Name = .init(
    "UIApplicationDidReceiveMemoryWarningNotification")
  public nonisolated static let significantTimeChangeNotification: Notification.Name = .init(
    "UIApplicationSignificantTimeChangeNotification")
  public nonisolated static let userDidTakeScreenshotNotification: Notification.Name = .init(
    "UIApplicationUserDidTakeScreenshotNotification")
  public nonisolated static let didChangeStatusBarFrameNotification: Notification.Name = .init(
    "UIApplicationDidChangeStatusBarFrameNotification")
  public nonisolated static let willChangeStatusBarFrameNotification: Notification.Name = .init(
    "UIApplicationWillChangeStatusBarFrameNotification")
  public nonisolated static let didChangeStatusBarOrientationNotification: Notification.Name = .init(
    "UIApplicationDidChangeStatusBarOrientationNotification")
  public nonisolated static let willChangeStatusBarOrientationNotification: Notification.Name = .init(
    "UIApplicationWillChangeStatusBarOrientationNotification")
}

public enum UIBackgroundFetchResult: UInt, Sendable { case newData, noData, failed }

public struct UIBackgroundTaskIdentifier: RawRepresentable, Hashable, Sendable {
  public static let invalid: Self = Self(rawValue: 0)
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }
}

open class UIApplicationShortcutIcon: NSObject {
  public init(systemImageName: String) {}
  public init(templateImageName: String) {}
}

open class UIApplicationShortcutItem: NSObject {
  public let type: String
  public let localizedTitle: String
  public let localizedSubtitle: String?
  public let icon: UIApplicationShortcutIcon?
  public let userInfo: [String: Any]?

  public init(
    type: String, localizedTitle: String, localizedSubtitle: String? = nil, icon: UIApplicationShortcutIcon? = nil,
    userInfo: [String: Any]? = nil
  ) {
    (self.type, self.localizedTitle, self.localizedSubtitle) = (type, localizedTitle, localizedSubtitle)
    (self.icon, self.userInfo) = (icon, userInfo)
  }
}

open class NSUserActivity: NSObject {
  public let activityType: String
  open var title: String?
  open var userInfo: [AnyHashable: Any]?
  open var webpageURL: URL?
  open var keywords: Set<String> = []
  open var isEligibleForHandoff: Bool = true
  open var isEligibleForSearch: Bool = false
  open var isEligibleForPrediction: Bool = false

  public init(activityType: String) {
    self.activityType = activityType
  }

  open func becomeCurrent() {}
  open func resignCurrent() {}
  open func invalidate() {}
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public let NSUserActivityTypeBrowsingWeb: String = "NSUserActivityTypeBrowsingWeb"

@MainActor @preconcurrency public protocol UIUserActivityRestoring: NSObjectProtocol {
  func restoreUserActivityState(_ userActivity: NSUserActivity)
}

extension UIResponder: UIUserActivityRestoring {}
