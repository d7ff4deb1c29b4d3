import SnapModel

/// The screen of the snapshot being taken. Apps read it from any thread and from static initializers.
public final class UIScreen: NSObject, Sendable {
  public static let main: UIScreen = UIScreen()
  public static var screens: [UIScreen] { [main] }

  private var screen: Screen { RenderSession.current.environment.screen }

  public var bounds: CGRect { CGRect(Rect(size: screen.size)) }
  public var scale: CGFloat { screen.scale }
  public var nativeScale: CGFloat { scale }
  public var traitCollection: UITraitCollection { RenderSession.current.traits }
  public var maximumFramesPerSecond: Int { 60 }
  public var isCaptured: Bool { false }

  /// In pixels, and always upright.
  public var nativeBounds: CGRect {
    let (size, isTurned) = (screen.size, screen.orientation == .landscape)
    return CGRect(
      x: 0, y: 0, width: (isTurned ? size.height : size.width) * scale,
      height: (isTurned ? size.width : size.height) * scale)
  }
}

public final class UIDevice: NSObject, Sendable {
  public static let current: UIDevice = UIDevice()
  public static let orientationDidChangeNotification: Notification.Name = Notification.Name(
    "UIDeviceOrientationDidChangeNotification")

  public var userInterfaceIdiom: UIUserInterfaceIdiom { RenderSession.current.traits.userInterfaceIdiom }
  public var model: String { userInterfaceIdiom == .pad ? "iPad" : "iPhone" }
  public var localizedModel: String { model }
  public var name: String { model }
  public var systemName: String { userInterfaceIdiom == .pad ? "iPadOS" : "iOS" }
  public var systemVersion: String { RenderSession.current.environment.systemVersion ?? SystemLook.ofDevice.version }
  public var identifierForVendor: UUID? { UUID(uuidString: "00000000-0000-4000-8000-000000000000") }

  public var orientation: UIDeviceOrientation {
    RenderSession.current.environment.screen.orientation == .landscape ? .landscapeLeft : .portrait
  }

  public func beginGeneratingDeviceOrientationNotifications() {}
  public func endGeneratingDeviceOrientationNotifications() {}
}
