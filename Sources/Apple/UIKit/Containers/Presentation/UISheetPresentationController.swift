import Foundation
import SnapModel

private var figures: SystemLook.Sheet { SystemLook.current.sheet }

public protocol UISheetPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}

@MainActor @preconcurrency
public protocol UISheetPresentationControllerDetentResolutionContext: NSObjectProtocol {
  var containerTraitCollection: UITraitCollection { get }
  var maximumDetentValue: CGFloat { get }
}

open class UISheetPresentationController: UIPresentationController {
  @MainActor @preconcurrency
  public final class Detent: NSObject {
    public struct Identifier: RawRepresentable, Hashable, Sendable {
      public let rawValue: String

      public init(rawValue: String) { self.rawValue = rawValue }
      public init(_ rawValue: String) { self.rawValue = rawValue }

      public static let medium: Identifier = Identifier("com.apple.UIKit.medium")
      public static let large: Identifier = Identifier("com.apple.UIKit.large")
    }

    public let identifier: Identifier
    private let resolver: (any UISheetPresentationControllerDetentResolutionContext) -> CGFloat?

    private init(
      _ identifier: Identifier,
      _ resolver: @escaping (any UISheetPresentationControllerDetentResolutionContext) -> CGFloat?
    ) {
      self.identifier = identifier
      self.resolver = resolver
    }

    public static func large() -> Detent { Detent(.large) { $0.maximumDetentValue } }
    public static func medium() -> Detent {
      Detent(.medium) {
        $0.containerTraitCollection.verticalSizeClass == .compact
          ? nil : $0.maximumDetentValue * figures.mediumDetentShare
      }
    }

    public static func custom(
      identifier: Identifier? = nil,
      resolver: @escaping (any UISheetPresentationControllerDetentResolutionContext) -> CGFloat?
    ) -> Detent {
      Detent(identifier ?? Identifier("custom"), resolver)
    }

    public func resolvedValue(in context: any UISheetPresentationControllerDetentResolutionContext) -> CGFloat? {
      resolver(context)
    }
  }

  open var detents: [Detent] = [.large()] { didSet { invalidateDetents() } }
  open var selectedDetentIdentifier: Detent.Identifier? { didSet { invalidateDetents() } }
  open var prefersGrabberVisible: Bool = false { didSet { invalidateDetents() } }
  open var preferredCornerRadius: CGFloat? { didSet { invalidateDetents() } }
  open var largestUndimmedDetentIdentifier: Detent.Identifier?
  open var prefersEdgeAttachedInCompactHeight: Bool = false
  open var prefersScrollingExpandsWhenScrolledToEdge: Bool = true
  open var widthFollowsPreferredContentSizeWhenEdgeAttached: Bool = false
  open var prefersPageSizing: Bool = true
  open var sourceView: UIView?
  private let card: CardView = CardView(frame: .zero)

  open func invalidateDetents() { containerView?.setNeedsLayout() }
  open func animateChanges(_ changes: () -> Void) { changes() }

  open override var presentedView: UIView? { card }
  open override var frameOfPresentedViewInContainerView: CGRect { geometry?.frame ?? .zero }
  open override func presentationTransitionWillBegin() { card.hold(presentedViewController) }
  open override func containerViewWillLayoutSubviews() { geometry?.place(card) }

  override var dimsTint: Bool { geometry?.isUndimmed == false }

  override func paintBackdrop(of container: UIView, into items: inout [DisplayItem]) {
    geometry?.paintBackdrop(over: presentingViewController, into: &items)
  }

  /// Whether the sheet leaves some of the screen uncovered.
  var isCard: Bool { geometry?.fillsScreen == false }
  private var geometry: SheetGeometry? { containerView.map { SheetGeometry(self, in: $0) } }
}

/// Where a sheet goes in its container.
@MainActor
final class SheetGeometry: NSObject, UISheetPresentationControllerDetentResolutionContext {
  private let sheet: UISheetPresentationController
  private let container: UIView

  init(_ sheet: UISheetPresentationController, in container: UIView) {
    self.sheet = sheet
    self.container = container
  }

  var containerTraitCollection: UITraitCollection { container.traitCollection }
  var maximumDetentValue: CGFloat { container.bounds.height - top - safeArea.bottom }
  var fillsScreen: Bool {
    containerTraitCollection.verticalSizeClass == .compact && !sheet.prefersEdgeAttachedInCompactHeight
  }

  var frame: CGRect {
    let bounds = container.bounds
    if fillsScreen { return bounds }
    if floats { return container.onPixels(bounds.centering(floatingSize)) }
    let height = min(detentHeight + safeArea.bottom, bounds.height - top)
    let (room, margin) = (bounds.width - safeArea.left - safeArea.right, partialMargin ?? 0)
    let width = min(preferredEdgeAttachedWidth ?? room, room - 2 * margin)
    return container.onPixels(
      CGRect(x: safeArea.left + (room - width) / 2, y: bounds.height - height - margin, width: width, height: height))
  }

  func place(_ card: CardView) {
    container.reportIgnored(["a sheet's sourceView": floats && sheet.sourceView != nil])
    if floats { card.traitOverrides.horizontalSizeClass = frame.width < figures.regularWidth ? .compact : .unspecified }
    let radius = (floats ? figures.floatingRadius : nil) ?? figures.radius
    card.isGlass = partialMargin != nil
    card.place(
      at: frame, radius: fillsScreen ? 0 : sheet.preferredCornerRadius ?? radius,
      showsGrabber: sheet.prefersGrabberVisible && !fillsScreen)
  }

  /// Behind a full-height sheet on a phone, all that shows of the presenter is the top of a smaller card.
  func paintBackdrop(over presenter: UIViewController, into items: inout [DisplayItem]) {
    let (brush, bounds) = (Brush(container), container.bounds)
    if figures.showsPresenter, !floats, !fillsScreen, detentHeight >= maximumDetentValue {
      let inset = figures.presenterInset
      let behind = CGRect(
        x: inset, y: top - figures.presenterRise, width: bounds.width - 2 * inset, height: figures.presenterHeight)
      items += [
        brush.fill(bounds, .black),
        brush.fill(behind, figures.presenterColor, radius: figures.radius),
      ]
    } else if !isUndimmed {
      items.append(brush.fill(bounds, figures.dimming))
    }
  }

  private var partialMargin: CGFloat? {
    !floats && !fillsScreen && detentHeight < maximumDetentValue ? figures.partialMargin : nil
  }

  private var safeArea: UIEdgeInsets { container.window?.deviceSafeAreaInsets ?? .zero }
  private var top: CGFloat { safeArea.top + (safeArea.bottom > 0 ? figures.topGap : figures.topGapWithHomeButton) }
  private var floats: Bool {
    containerTraitCollection.horizontalSizeClass == .regular && containerTraitCollection.verticalSizeClass == .regular
  }

  private var preferredEdgeAttachedWidth: CGFloat? {
    let isShort = containerTraitCollection.verticalSizeClass == .compact
    let width = sheet.preferredContentSize.width
    return isShort && sheet.widthFollowsPreferredContentSizeWhenEdgeAttached && width > 0 ? width : nil
  }

  private var floatingSize: CGSize {
    let (bounds, preferred) = (container.bounds, sheet.preferredContentSize)
    var size = CGSize(width: figures.pageWidth, height: bounds.height)
    if sheet.presentationStyle != .pageSheet && sheet.presentationStyle != .automatic || !sheet.prefersPageSizing {
      size = CGSize(
        width: preferred.width > 0 ? preferred.width : figures.formSize.width,
        height: preferred.height > 0 ? preferred.height : figures.formSize.height)
    }
    return CGSize(
      width: min(size.width, bounds.width - 2 * figures.floatingMargin),
      height: min(size.height, bounds.height - 2 * (safeArea.top + figures.floatingMargin)))
  }

  private func height(of identifier: UISheetPresentationController.Detent.Identifier?) -> CGFloat? {
    sheet.detents.first { $0.identifier == identifier }?.resolvedValue(in: self)
  }

  private var detentHeight: CGFloat {
    let height =
      height(of: sheet.selectedDetentIdentifier) ?? sheet.detents.compactMap { $0.resolvedValue(in: self) }.min()
    return (height ?? maximumDetentValue).limited(from: 0, to: maximumDetentValue)
  }

  var isUndimmed: Bool { height(of: sheet.largestUndimmedDetentIdentifier).map { detentHeight <= $0 } ?? false }
}
