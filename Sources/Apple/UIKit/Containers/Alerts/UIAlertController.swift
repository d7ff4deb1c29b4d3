import Foundation
import SnapModel

private var figures: SystemLook.Alert { SystemLook.current.alert }

@MainActor @preconcurrency
open class UIAlertAction: NSObject {
  public enum Style: Int, Sendable { case `default`, cancel, destructive }

  open private(set) var title: String?
  open private(set) var style: Style = .default
  open var isEnabled: Bool = true { didSet { owner?.viewIfLoaded?.setNeedsLayout() } }
  open var accessibilityIdentifier: String?
  open var accessibilityLabel: String?
  weak var owner: UIAlertController?

  /// Nothing taps an alert in a snapshot, so the handler is never called.
  public convenience init(title: String?, style: Style, handler: ((UIAlertAction) -> Void)? = nil) {
    self.init()
    (self.title, self.style) = (title, style)
  }
}

open class UIAlertController: UIViewController {
  public enum Style: Int, Sendable { case actionSheet, alert }

  open override var title: String? { didSet { viewIfLoaded?.setNeedsLayout() } }
  open var message: String? { didSet { viewIfLoaded?.setNeedsLayout() } }
  open var preferredAction: UIAlertAction? { didSet { viewIfLoaded?.setNeedsLayout() } }
  open private(set) var preferredStyle: Style = .actionSheet
  open private(set) var actions: [UIAlertAction] = []
  open private(set) var textFields: [UITextField]?
  private var panels: [AlertPanel] = []

  public convenience init(title: String?, message: String?, preferredStyle: Style) {
    self.init(nibName: nil, bundle: nil)
    (self.title, self.message, self.preferredStyle) = (title, message, preferredStyle)
  }

  open func addAction(_ action: UIAlertAction) {
    actions.append(action)
    action.owner = self
    viewIfLoaded?.setNeedsLayout()
  }

  open func addTextField(configurationHandler: ((UITextField) -> Void)? = nil) {
    let field = UITextField()
    field.font = figures.fieldFont.uiFont
    field.borderStyle = .roundedRect
    textFields = (textFields ?? []) + [field]
    configurationHandler?(field)
    viewIfLoaded?.setNeedsLayout()
  }

  open override func loadView() {
    view = ContainerView { [weak self] in self?.layOut() }
  }

  var popoverSize: CGSize {
    AlertPanel(self, width: standsAlone ? alertWidth : figures.popoverWidth, showsHeader: true, actions: popoverActions)
      .frame.size
  }

  private var standsAlone: Bool {
    (relations.presentationController as? UIPopoverPresentationController)?.showsAsAlert == true
  }
  /// A tap beside a popover cancels it.
  private var popoverActions: [UIAlertAction] { otherActions + (standsAlone ? cancelActions : []) }
  private var alertWidth: CGFloat {
    figures.pills.map { min(figures.width, UIScreen.main.bounds.width - 2 * $0.margin) } ?? figures.width
  }

  private var otherActions: [UIAlertAction] { actions.filter { $0.style != .cancel } }
  private var cancelActions: [UIAlertAction] { actions.filter { $0.style == .cancel } }

  private func layOut() {
    for panel in panels { panel.removeFromSuperview() }
    var area = view.bounds.inset(by: view.safeAreaInsets)
    if preferredStyle == .alert || figures.pills != nil && !(view.superview is CardView) {
      area.size.height = min(area.height, view.bounds.height - (view.window?.keyboardHeight ?? 0) - area.minY)
      panels = [AlertPanel(self, width: alertWidth, showsHeader: true, actions: otherActions + cancelActions)]
      panels[0].frame = view.onPixels(area.centering(panels[0].frame.size))
    } else if view.superview is CardView {
      panels = [AlertPanel(self, width: view.bounds.width, showsHeader: true, actions: popoverActions)]
    } else {
      let width = max(min(area.width, view.bounds.height, figures.widestActionSheet) - 2 * figures.actionSheetMargin, 0)
      panels = [
        AlertPanel(self, width: width, showsHeader: false, actions: cancelActions),
        AlertPanel(self, width: width, showsHeader: true, actions: otherActions),
      ]
      var y = view.safeAreaInsets.bottom > 0 ? area.maxY : area.maxY - figures.actionSheetMargin
      for panel in panels where panel.frame.height > 0 {
        panel.frame.origin = CGPoint(x: area.midX - width / 2, y: y - panel.frame.height)
        y = panel.frame.minY - figures.actionSheetMargin
      }
    }
    for panel in panels where panel.frame.height > 0 {
      view.addParts(panel)
      panel.install(fields: textFields ?? [])
    }
  }
}

final class AlertPresentationController: UIPresentationController {
  override var dimsTint: Bool { true }

  override func paintBackdrop(of container: UIView, into items: inout [DisplayItem]) {
    items.append(Brush(container).fill(container.bounds, SystemLook.current.sheet.dimming))
  }
}
