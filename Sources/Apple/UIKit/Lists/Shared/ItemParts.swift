import SnapModel

/// The `contentView` of a cell, header or footer.
final class ItemContentView: UIView {
  /// Nil for those of any view.
  var itemMargins: UIEdgeInsets? {
    didSet {
      guard itemMargins != oldValue else { return }
      setNeedsSolve()
      setNeedsLayout()
    }
  }

  override var defaultLayoutMargins: UIEdgeInsets { itemMargins ?? super.defaultLayoutMargins }
}

/// A cell, header or footer. An app may override any of these, so its parts ask the item each time.
@MainActor protocol ConfiguredItem: UIView {
  associatedtype State: UIConfigurationState

  var configurationState: State { get }
  var automaticallyUpdatesContentConfiguration: Bool { get }
  var automaticallyUpdatesBackgroundConfiguration: Bool { get }
  func setNeedsUpdateConfiguration()
  func updateConfiguration(using state: State)
  func callUpdateHandler(with state: State)
}

extension UITableViewCell: ConfiguredItem {
  final func callUpdateHandler(with state: UICellConfigurationState) { configurationUpdateHandler?(self, state) }
}

extension UICollectionViewCell: ConfiguredItem {
  final func callUpdateHandler(with state: UICellConfigurationState) { configurationUpdateHandler?(self, state) }
}

extension UITableViewHeaderFooterView: ConfiguredItem {
  final func callUpdateHandler(with state: UIViewConfigurationState) { configurationUpdateHandler?(self, state) }
}

/// The content, backgrounds and configuration state that cells, headers and footers have in common.
@MainActor final class ItemParts<Item: ConfiguredItem> {
  let contentView: ItemContentView = ItemContentView()
  private(set) weak var owner: Item?
  /// The view that `content` made.
  private(set) var configuredView: (UIView & UIContentView)?
  private var needsUpdate: Bool = true
  var updatesContent: Bool = true
  var updatesBackground: Bool = true
  var updateHandler: ((Item, Item.State) -> Void)? { didSet { owner?.setNeedsUpdateConfiguration() } }

  var content: (any UIContentConfiguration)? {
    didSet {
      if let content, let configuredView, configuredView.supports(content) {
        configuredView.configuration = content
      } else {
        let view = content?.makeContentView()
        contentView.replacePart(configuredView, with: view, atBack: true)
        configuredView = view
      }
      owner?.setNeedsLayout()
    }
  }
  var background: UIBackgroundConfiguration? {
    didSet { owner?.replacePart(oldValue?.customView, with: background?.customView, atBack: true) }
  }
  var backgroundView: UIView? {
    didSet { owner?.replacePart(oldValue, with: backgroundView, atBack: true) }
  }
  var selectedBackgroundView: UIView? {
    didSet {
      if oldValue?.superview === owner { oldValue?.removeFromSuperview() }
      owner?.setNeedsLayout()
    }
  }

  func attach(to owner: Item) {
    self.owner = owner
    owner.addParts(contentView)
  }

  func setNeedsUpdate() {
    needsUpdate = true
    owner?.setNeedsLayout()
  }

  /// Brings the configurations up to date, in iOS's order, if a state has changed since this last ran.
  func updateIfNeeded() {
    guard needsUpdate, let owner else { return }
    needsUpdate = false
    let state = owner.configurationState
    if owner.automaticallyUpdatesContentConfiguration, let content { self.content = content.updated(for: state) }
    owner.updateConfiguration(using: state)
    owner.callUpdateHandler(with: state)
  }

  func paint(_ background: UIBackgroundConfiguration, showsSelection: Bool, into items: inout [DisplayItem]) {
    guard let owner else { return }
    let isUpdated = showsSelection && owner.automaticallyUpdatesBackgroundConfiguration
    (isUpdated ? background.selected : background).paint(in: owner.bounds, of: owner, into: &items)
  }

  func layOut(content frame: CGRect, showsSelection: Bool = false) {
    guard let owner else { return }
    contentView.frame = frame
    configuredView?.frame = contentView.bounds
    backgroundView?.frame = owner.bounds
    if let background { background.customView?.frame = background.frame(in: owner.bounds, of: owner) }
    guard let selectedBackgroundView else { return }
    selectedBackgroundView.frame = owner.bounds
    if showsSelection != (selectedBackgroundView.superview === owner) {
      showsSelection
        ? owner.insertSubview(selectedBackgroundView, belowSubview: contentView)
        : selectedBackgroundView.removeFromSuperview()
    }
  }

  /// The view whose constraints give the item its size; nil if none has any.
  var sizingView: UIView? {
    if let configuredView { return configuredView }
    if contentView.heldConstraints.contains(where: { $0.relatesTo(contentView) }) { return contentView }
    return nil
  }

  /// The height that the constraints ask for, whether they tie subviews to the content view or to the item itself.
  func constrainedHeight(ownHeight: () -> CGFloat) -> CGFloat? {
    contentView.updateConstraintsIfNeeded()
    let isOwnerConstrained = configuredView == nil && owner?.heldConstraints.isEmpty == false
    let height = max(
      sizingView?.fittingHeight(forWidth: contentView.bounds.width) ?? 0, isOwnerConstrained ? ownHeight() : 0)
    return height > 0 ? height : nil
  }
}

extension NSLayoutConstraint {
  fileprivate func relatesTo(_ view: UIView) -> Bool {
    [firstItem, secondItem].contains { $0 === view || ($0 as? UILayoutGuide)?.owningView === view }
  }
}
