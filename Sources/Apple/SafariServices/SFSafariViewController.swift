@_exported import UIKit

@MainActor @preconcurrency public protocol SFSafariViewControllerDelegate: NSObjectProtocol {}

@MainActor @preconcurrency open class SFSafariViewController: _UIStandInController {
  public enum DismissButtonStyle: Int, Sendable { case done, close, cancel }

  open class Configuration: NSObject {
    open var entersReaderIfAvailable: Bool = false
    open var barCollapsingEnabled: Bool = true
  }

  open weak var delegate: (any SFSafariViewControllerDelegate)?
  open var preferredBarTintColor: UIColor?
  open var preferredControlTintColor: UIColor?
  open var dismissButtonStyle: DismissButtonStyle = .done

  public init(url: URL, configuration: Configuration) {
    super.init(nibName: nil, bundle: nil)
  }

  public convenience init(url: URL) { self.init(url: url, configuration: Configuration()) }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
  }
}
