import Foundation
import SnapModel

private var figures: SystemLook.Popover { SystemLook.current.popover }

public struct UIPopoverArrowDirection: OptionSet, Hashable, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) {
    self.rawValue = rawValue
  }

  public static let up: UIPopoverArrowDirection = UIPopoverArrowDirection(rawValue: 1)
  public static let down: UIPopoverArrowDirection = UIPopoverArrowDirection(rawValue: 2)
  public static let left: UIPopoverArrowDirection = UIPopoverArrowDirection(rawValue: 4)
  public static let right: UIPopoverArrowDirection = UIPopoverArrowDirection(rawValue: 8)
  public static let any: UIPopoverArrowDirection = UIPopoverArrowDirection(rawValue: 15)
  public static let unknown: UIPopoverArrowDirection = UIPopoverArrowDirection(rawValue: UInt.max)
}

public protocol UIPopoverPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}
@MainActor @preconcurrency
public protocol UIPopoverPresentationControllerSourceItem: NSObjectProtocol {}

extension UIView: UIPopoverPresentationControllerSourceItem {}
extension UIBarItem: UIPopoverPresentationControllerSourceItem {}

/// In a compact width a popover becomes a sheet, unless its delegate says otherwise.
open class UIPopoverPresentationController: UIPresentationController {
  open var permittedArrowDirections: UIPopoverArrowDirection = .any
  open var sourceView: UIView?
  open var sourceRect: CGRect = .null
  open var barButtonItem: UIBarButtonItem?
  open var sourceItem: (any UIPopoverPresentationControllerSourceItem)?
  open var backgroundColor: UIColor?
  open var passthroughViews: [UIView]?
  open var canOverlapSourceViewRect: Bool = false
  open var popoverLayoutMargins: UIEdgeInsets = figures.margins
  open var arrowDirection: UIPopoverArrowDirection { placement.arrow }
  open private(set) lazy var adaptiveSheetPresentationController: UISheetPresentationController =
    UISheetPresentationController(presentedViewController: presentedViewController, presenting: nil)
  private let card: CardView = CardView(frame: .zero)

  open override var presentedView: UIView? { card }
  open override var frameOfPresentedViewInContainerView: CGRect { sheet?.frame ?? placement.frame }
  open override func presentationTransitionWillBegin() { card.hold(presentedViewController) }

  open override func containerViewWillLayoutSubviews() {
    if let sheet { return sheet.place(card) }
    // The source has to be in its place first.
    presentingViewController.view.layoutIfNeeded()
    card.traitOverrides.horizontalSizeClass = .compact
    card.place(at: placement.frame, radius: figures.radius)
  }

  override var dimsTint: Bool { true }

  override func paintBackdrop(of container: UIView, into items: inout [DisplayItem]) {
    if let sheet { return sheet.paintBackdrop(over: presentingViewController, into: &items) }
    let (brush, frame) = (Brush(card), card.frame)
    if showsAsAlert { return items.append(brush.fill(container.bounds, SystemLook.current.sheet.dimming)) }
    let color = backgroundColor ?? presentedViewController.view.backgroundColor ?? .secondarySystemBackground
    items.append(
      .shadow(
        .roundedRect(brush.outline(frame, figures.radius)),
        figures.shadow))
    items.append(brush.fill(frame, color, radius: figures.radius))
    guard let source, !arrowDirection.isEmpty else { return }
    let x = Double(
      source.midX.limited(from: frame.minX + figures.arrowClearance, to: frame.maxX - figures.arrowClearance))
    let y = Double(
      source.midY.limited(from: frame.minY + figures.arrowClearance, to: frame.maxY - figures.arrowClearance))
    let (box, length) = (Rect(frame), Double(figures.arrowLength))
    let (base, dx, dy): (Point, Double, Double) =
      switch arrowDirection {
      case .up: (Point(x: x, y: box.y), 0, -length)
      case .down: (Point(x: x, y: box.maxY), 0, length)
      case .left: (Point(x: box.x, y: y), -length, 0)
      default: (Point(x: box.maxX, y: y), length, 0)
      }
    let arrow = Path([
      .move(Point(x: base.x + dy, y: base.y + dx)), .line(Point(x: base.x + dx, y: base.y + dy)),
      .line(Point(x: base.x - dy, y: base.y - dx)), .close,
    ])
    items.append(.fill(.path(arrow, .nonZero), .color(brush.resolve(color))))
  }

  /// For an action sheet of glass that has nothing to point at.
  var showsAsAlert: Bool {
    presentedViewController is UIAlertController && SystemLook.current.alert.pills != nil && source == nil
  }

  private var sheet: SheetGeometry? {
    guard let containerView, traitCollection.horizontalSizeClass == .compact,
      !(presentedViewController is UIAlertController)
    else { return nil }
    if let delegate, delegate.adaptivePresentationStyle(for: self, traitCollection: traitCollection) == .none {
      return nil
    }
    return SheetGeometry(adaptiveSheetPresentationController, in: containerView)
  }

  private var source: CGRect? {
    let item = barButtonItem ?? sourceItem as? UIBarButtonItem
    if let button = item?.bar?.subviews.first(where: { ($0 as? BarButtonView)?.item === item }) ?? sourceItem as? UIView
    {
      return button.convert(button.bounds, to: containerView)
    }
    return sourceView.map { $0.convert(sourceRect.isNull ? $0.bounds : sourceRect, to: containerView) }
  }

  /// On the first permitted side of the source that has room.
  private var placement: (frame: CGRect, arrow: UIPopoverArrowDirection) {
    guard let containerView else { return (.zero, .unknown) }
    let area = containerView.bounds.inset(by: containerView.safeAreaInsets).inset(by: popoverLayoutMargins)
    let preferred = (presentedViewController as? UIAlertController)?.popoverSize ?? preferredContentSize
    let size = CGSize(
      width: min(preferred.width > 0 ? preferred.width : figures.size.width, area.width),
      height: min(preferred.height > 0 ? preferred.height : figures.size.height, area.height))
    guard let source else { return (containerView.onPixels(area.centering(size)), []) }
    let (centered, gap) = (source.centering(size), figures.arrowLength)
    let sides: [(arrow: UIPopoverArrowDirection, origin: CGPoint, fits: Bool)] = [
      (.up, CGPoint(x: centered.minX, y: source.maxY + gap), source.maxY + gap + size.height <= area.maxY),
      (
        .down, CGPoint(x: centered.minX, y: source.minY - gap - size.height),
        source.minY - gap - size.height >= area.minY
      ),
      (.left, CGPoint(x: source.maxX + gap, y: centered.minY), source.maxX + gap + size.width <= area.maxX),
      (
        .right, CGPoint(x: source.minX - gap - size.width, y: centered.minY),
        source.minX - gap - size.width >= area.minX
      ),
    ]
    let permitted = sides.filter { permittedArrowDirections.contains($0.arrow) }
    let side = permitted.first(where: \.fits) ?? permitted.first
    let origin = side?.origin ?? centered.origin
    let x = origin.x.limited(from: area.minX, to: area.maxX - size.width)
    let y = origin.y.limited(from: area.minY, to: area.maxY - size.height)
    var frame = CGRect(origin: CGPoint(x: x, y: y), size: size)
    if let side, !side.fits, !canOverlapSourceViewRect {
      let shrunk = CGRect(origin: origin, size: size).intersection(area)
      let isVertical = side.arrow == .up || side.arrow == .down
      if !shrunk.isEmpty, isVertical { (frame.origin.y, frame.size.height) = (shrunk.minY, shrunk.height) }
      if !shrunk.isEmpty, !isVertical { (frame.origin.x, frame.size.width) = (shrunk.minX, shrunk.width) }
    }
    return (containerView.onPixels(frame), side?.arrow ?? [])
  }
}
