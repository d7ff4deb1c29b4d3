import SnapDevices
import SnapModel
import SnapSession
@_exported import SnapTesting
import Tempura

/// The vocabulary of Tempura's snapshot tests.
public enum UITests {
  public typealias HookClosure<V: ViewControllerModellableView> = @MainActor (V) -> Void

  /// A moment in the life of the controller that hosts a view under test.
  public enum Hook: Int, Sendable {
    /// Only with the `navigationController` container.
    case navigationControllerHasBeenCreated
    case viewDidLoad, viewWillAppear, viewDidAppear, viewDidLayoutSubviews
  }

  public enum Container {
    case none, navigationController, tabBarController
    /// Given the controller under test, returns the window's root.
    case custom(@MainActor (UIViewController) -> UIViewController)
  }

  public enum KeyboardVisibility: Sendable {
    case hidden
    case defaultHeight
    case customHeight(CGFloat)

    public func height(for orientation: UIDeviceOrientation = .portrait) -> CGFloat {
      switch self {
      case .hidden: 0
      case .defaultHeight: Self.defaultHeight(for: orientation)
      case .customHeight(let height): height
      }
    }

    /// That of the current snapshot's device.
    public static func defaultHeight(for orientation: UIDeviceOrientation = .portrait) -> CGFloat {
      let screen = RenderSession.current.environment.screen
      let wanted: Orientation = orientation.isLandscape ? .landscape : .portrait
      if screen.orientation == wanted { return CGFloat(screen.keyboardHeight) }
      let sides = [screen.size.width, screen.size.height].sorted()
      let device = Device.all.first { $0.screen(.portrait).size == Size(width: sides[0], height: sides[1]) }
      let turned = device.map { SystemLook.current.screens.screen($0.screen(wanted), ofDevice: $0.id) }
      return CGFloat((turned ?? screen).keyboardHeight)
    }
  }
}
