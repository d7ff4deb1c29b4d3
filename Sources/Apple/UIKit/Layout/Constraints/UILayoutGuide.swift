@MainActor @preconcurrency open class UILayoutGuide: NSObject {
  /// All but a custom guide follow from their view, and take no constraints of their own.
  enum Kind { case custom, safeArea, margins, readable, keyboard, scrollContent, scrollFrame }

  final var kind: Kind = .custom
  final var solvedFrame: CGRect = .zero
  open weak var owningView: UIView?
  open var identifier: String = ""

  public override init() {}

  convenience init(_ kind: Kind, of view: UIView) {
    self.init()
    self.kind = kind
    owningView = view
  }

  open var layoutFrame: CGRect {
    guard let view = owningView, kind != .custom, kind != .scrollContent else { return solvedFrame }
    var frame = view.bounds.inset(by: view.insets(of: kind))
    if kind == .keyboard {
      frame.size.height = view.keyboardGuideHeight
      frame.origin.y = view.bounds.maxY - frame.height
    }
    return frame
  }

  final var nameInMessages: String {
    if !identifier.isEmpty { return identifier }
    let name =
      kind == .scrollContent ? "content" : kind == .scrollFrame ? "frame" : kind == .custom ? "guide" : "\(kind)"
    return "\(owningView?.nameInMessages ?? "nothing").\(name)"
  }
}

@MainActor @preconcurrency open class UIKeyboardLayoutGuide: UILayoutGuide {
  open var followsUndockedKeyboard: Bool = false
  open var usesBottomSafeArea: Bool = true {
    didSet { owningView?.setNeedsSolve() }
  }
}

/// A view's guides, made when first asked for.
@MainActor final class ViewGuides {
  var all: [UILayoutGuide] = []
  var keyboard: UIKeyboardLayoutGuide?
}

extension UIView {
  public var safeAreaLayoutGuide: UILayoutGuide { guide(.safeArea) }
  public var layoutMarginsGuide: UILayoutGuide { guide(.margins) }
  public var readableContentGuide: UILayoutGuide { guide(.readable) }
  public var layoutGuides: [UILayoutGuide] { guides?.all ?? [] }

  public var keyboardLayoutGuide: UIKeyboardLayoutGuide {
    let guide = madeGuides.keyboard ?? UIKeyboardLayoutGuide(.keyboard, of: self)
    madeGuides.keyboard = guide
    return guide
  }

  public func addLayoutGuide(_ guide: UILayoutGuide) {
    guard !layoutGuides.contains(where: { $0 === guide }) else { return }
    guide.owningView?.removeLayoutGuide(guide)
    guide.owningView = self
    madeGuides.all.append(guide)
  }

  public func removeLayoutGuide(_ guide: UILayoutGuide) {
    guard guide.owningView === self, guide.kind == .custom else { return }
    deactivateInAncestors(includingSelf: true) { $0.guide === guide }
    guides?.all.removeAll { $0 === guide }
    guide.owningView = nil
  }

  final func guide(_ kind: UILayoutGuide.Kind) -> UILayoutGuide {
    if let known = guides?.all.first(where: { $0.kind == kind }) { return known }
    let guide = UILayoutGuide(kind, of: self)
    madeGuides.all.append(guide)
    return guide
  }

  private var madeGuides: ViewGuides {
    let made = guides ?? ViewGuides()
    guides = made
    return made
  }
}
