import SnapModel
import SnapRunner
import UIKit

/// How a subject is presented, and in which variants. Whatever is nil or empty is left to `tempura-snap.yaml`.
public struct SnapshotOptions {
  public enum Container {
    case bare, navigation, tabBar, sheet
    /// Given the subject's controller, returns the window's root.
    case custom(@MainActor (UIViewController) -> UIViewController)
  }

  public enum Length: Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
    case points(CGFloat)
    /// The least that the content needs.
    case fit
    case screen

    public init(integerLiteral points: Int) { self = .points(CGFloat(points)) }
    public init(floatLiteral points: Double) { self = .points(CGFloat(points)) }
  }

  public enum Keyboard: Sendable {
    case hidden
    /// The device's own height.
    case standard
    case height(CGFloat)
  }

  public enum System: String, Sendable { case ios18, ios26 }

  public var container: Container?
  /// With neither side set, a view that has a size keeps it, and anything else fills the screen.
  public var width: Length?
  public var height: Length?
  public var safeArea: UIEdgeInsets?
  public var renderSafeArea: Bool?
  public var keyboard: Keyboard?
  /// Whether the picture goes on below the screen with all that scrolls into view.
  public var wholeContent: Bool?
  /// Ids, or Xcode's destination names.
  public var devices: [String]
  public var orientations: [UIDeviceOrientation]
  /// BCP 47 tags.
  public var locales: [String]
  public var appearances: [UIUserInterfaceStyle]
  public var textSizes: [UIContentSizeCategory]
  public var systems: [System] = []
  /// How long to wait for the subject to be ready, in seconds.
  public var timeout: TimeInterval

  public init(
    container: Container? = nil, width: Length? = nil, height: Length? = nil, safeArea: UIEdgeInsets? = nil,
    renderSafeArea: Bool? = nil, keyboard: Keyboard? = nil, devices: [String] = [],
    orientations: [UIDeviceOrientation] = [], locales: [String] = [], appearances: [UIUserInterfaceStyle] = [],
    textSizes: [UIContentSizeCategory] = [], timeout: TimeInterval = 10
  ) {
    self.container = container
    self.width = width
    self.height = height
    self.safeArea = safeArea
    self.renderSafeArea = renderSafeArea
    self.keyboard = keyboard
    self.devices = devices
    self.orientations = orientations
    self.locales = locales
    self.appearances = appearances
    self.textSizes = textSizes
    self.timeout = timeout
  }
}
