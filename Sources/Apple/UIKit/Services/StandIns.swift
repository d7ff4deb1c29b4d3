import SnapModel

/// A screen that another process draws on iOS. It is a labelled stand-in here, and reports itself.
@MainActor @preconcurrency open class _UIStandInController: UIViewController {
  open override func loadView() {
    view = UIStandInView(title: "\(type(of: self))", frame: UIScreen.main.bounds)
    view.backgroundColor = .systemBackground
  }
}

/// The base of other frameworks' views that cannot be drawn here.
@MainActor @preconcurrency open class _UIStandInBase: UIView {
  private var standInTitle: String { "\(type(of: self))" }

  override func paintContent(into items: inout [DisplayItem]) { paintStandIn(titled: standInTitle, into: &items) }
  override func describe(in captured: inout CapturedView) { describeStandIn(titled: standInTitle, in: &captured) }
}

@MainActor @preconcurrency public protocol UIImagePickerControllerDelegate: NSObjectProtocol {}

@MainActor @preconcurrency open class UIImagePickerController: _UIStandInController {
  public enum SourceType: Int, Sendable { case photoLibrary, camera, savedPhotosAlbum }
  public enum InfoKey: Sendable { case originalImage, editedImage, imageURL, mediaURL, mediaType, cropRect }

  open weak var delegate: (any UIImagePickerControllerDelegate & UINavigationControllerDelegate)?
  open var sourceType: SourceType = .photoLibrary
  open var mediaTypes: [String] = ["public.image"]
  open var allowsEditing: Bool = false

  open class func isSourceTypeAvailable(_ sourceType: SourceType) -> Bool { sourceType != .camera }
}
