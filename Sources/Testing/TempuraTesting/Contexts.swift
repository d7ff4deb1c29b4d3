import SnapTesting
import Tempura

// A test hands its context to the main actor and waits, so the closures never run on two threads.
extension UITests {
  /// How a `ViewTestCase` presents its view.
  public struct Context<V: ViewControllerModellableView>: Presenting, @unchecked Sendable {
    public var container: Container
    public var hooks: [Hook: HookClosure<V>]
    /// Replaces the window's size. The device's safe area and keyboard stay.
    public var screenSize: CGSize?
    public var keyboardVisibility: (String) -> KeyboardVisibility
    /// How long `isViewReady` may stay false, in seconds.
    public var timeout: TimeInterval = SnapshotOptions().timeout
    var givenOrientation: UIDeviceOrientation?
    var givenRenderSafeArea: Bool?

    @preconcurrency public init(
      container: Container = .none, hooks: [Hook: HookClosure<V>] = [:], screenSize: CGSize? = nil,
      orientation: UIDeviceOrientation? = nil, renderSafeArea: Bool? = nil,
      keyboardVisibility: @escaping (String) -> KeyboardVisibility = { _ in .hidden }
    ) {
      self.container = container
      self.hooks = hooks
      self.screenSize = screenSize
      self.keyboardVisibility = keyboardVisibility
      givenOrientation = orientation
      givenRenderSafeArea = renderSafeArea
    }

    /// Until it is set, the project's matrix decides.
    public var orientation: UIDeviceOrientation {
      get { givenOrientation ?? .portrait }
      set { givenOrientation = newValue }
    }

    /// Until it is set, the project's context decides.
    public var renderSafeArea: Bool {
      get { givenRenderSafeArea ?? true }
      set { givenRenderSafeArea = newValue }
    }
  }

  /// How a controller under test is presented. Its members are those of `Context`.
  public struct VCContext<VC: UIViewController>: Presenting, @unchecked Sendable {
    public var container: Container
    public var screenSize: CGSize?
    public var keyboardVisibility: (String) -> KeyboardVisibility
    public var timeout: TimeInterval = SnapshotOptions().timeout
    var givenOrientation: UIDeviceOrientation?
    var givenRenderSafeArea: Bool?

    public init(
      container: Container = .none, screenSize: CGSize? = nil, orientation: UIDeviceOrientation? = nil,
      renderSafeArea: Bool? = nil, keyboardVisibility: @escaping (String) -> KeyboardVisibility = { _ in .hidden }
    ) {
      self.container = container
      self.screenSize = screenSize
      self.keyboardVisibility = keyboardVisibility
      givenOrientation = orientation
      givenRenderSafeArea = renderSafeArea
    }

    public var orientation: UIDeviceOrientation {
      get { givenOrientation ?? .portrait }
      set { givenOrientation = newValue }
    }

    public var renderSafeArea: Bool {
      get { givenRenderSafeArea ?? true }
      set { givenRenderSafeArea = newValue }
    }
  }
}
