import Foundation

@MainActor @preconcurrency
open class UIActivity: NSObject {
  public struct ActivityType: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }
    public init(_ rawValue: String) { self.rawValue = rawValue }

    public static let addToReadingList: Self = Self("com.apple.UIKit.activity.AddToReadingList")
    public static let airDrop: Self = Self("com.apple.UIKit.activity.AirDrop")
    public static let assignToContact: Self = Self("com.apple.UIKit.activity.AssignToContact")
    public static let copyToPasteboard: Self = Self("com.apple.UIKit.activity.CopyToPasteboard")
    public static let mail: Self = Self("com.apple.UIKit.activity.Mail")
    public static let markupAsPDF: Self = Self("com.apple.UIKit.activity.MarkupAsPDF")
    public static let message: Self = Self("com.apple.UIKit.activity.Message")
    public static let openInIBooks: Self = Self("com.apple.UIKit.activity.OpenInIBooks")
    public static let postToFacebook: Self = Self("com.apple.UIKit.activity.PostToFacebook")
    public static let postToTwitter: Self = Self("com.apple.UIKit.activity.PostToTwitter")
    public static let print: Self = Self("com.apple.UIKit.activity.Print")
    public static let saveToCameraRoll: Self = Self("com.apple.UIKit.activity.SaveToCameraRoll")
  }

  public enum Category: Int, Sendable { case action, share }

  open class var activityCategory: Category { .action }
  open var activityType: ActivityType? { nil }
  open var activityTitle: String? { nil }
  open var activityImage: UIImage? { nil }
  open var activityViewController: UIViewController? { nil }

  open func canPerform(withActivityItems activityItems: [Any]) -> Bool { false }
  open func prepare(withActivityItems activityItems: [Any]) {}
  open func perform() {}
  open func activityDidFinish(_ completed: Bool) {}
}

@MainActor @preconcurrency
public protocol UIActivityItemSource: NSObjectProtocol {
  func activityViewControllerPlaceholderItem(_ activityViewController: UIActivityViewController) -> Any
  func activityViewController(
    _ activityViewController: UIActivityViewController, itemForActivityType activityType: UIActivity.ActivityType?
  ) -> Any?
}

/// The share sheet belongs to the system, so it is a stand-in.
open class UIActivityViewController: UIViewController {
  public typealias CompletionWithItemsHandler = (UIActivity.ActivityType?, Bool, [Any]?, (any Error)?) -> Void

  open var completionWithItemsHandler: CompletionWithItemsHandler?
  open var excludedActivityTypes: [UIActivity.ActivityType]?

  public init(activityItems: [Any], applicationActivities: [UIActivity]?) {
    super.init(nibName: nil, bundle: nil)
    modalPresentationStyle = .popover
  }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
  }

  open override func loadView() { view = UIStandInView(title: "Share sheet") }
}
