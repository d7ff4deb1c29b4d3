/// Always empty, so that nothing passes from one snapshot to the next.
public final class UIPasteboard: NSObject, Sendable {
  public static let general: UIPasteboard = UIPasteboard()
  public static let changedNotification: Notification.Name = Notification.Name("UIPasteboardChangedNotification")

  public var hasStrings: Bool { false }
  public var hasURLs: Bool { false }
  public var hasImages: Bool { false }
  public var changeCount: Int { 0 }
  public var string: String? {
    get { nil }
    set {}
  }
  public var strings: [String]? {
    get { nil }
    set {}
  }
  public var url: URL? {
    get { nil }
    set {}
  }
  public var image: UIImage? {
    get { nil }
    set {}
  }
  public var items: [[String: Any]] {
    get { [] }
    set {}
  }

  public func setValue(_ value: Any, forPasteboardType pasteboardType: String) {}
  public func setData(_ data: Data, forPasteboardType pasteboardType: String) {}
  public func data(forPasteboardType pasteboardType: String) -> Data? { nil }
}
