import SnapModel

/// What a view's safe area and margins are made from.
struct InsetState {
  enum Margins {
    case absolute(UIEdgeInsets)
    case directional(NSDirectionalEdgeInsets)
  }

  var safeArea: UIEdgeInsets = .zero
  var ownMargins: Margins?
  /// The part of the superview's margins that the view overlaps, if it preserves them.
  var inheritedMargins: UIEdgeInsets = .zero
  /// The margins when the insets were last brought up to date.
  var knownMargins: UIEdgeInsets?
  /// The insets of the readable guide and the keyboard guide's height, as last given to the solver.
  var solvedReadable: UIEdgeInsets?
  var solvedKeyboardHeight: CGFloat?
  var areConstrained: Bool = false
  /// Interface Builder's "Follow Readable Width", which has no public property.
  var followsReadableWidth: Bool = false
}

extension UIView {
  final var currentSafeArea: UIEdgeInsets {
    parentView == nil ? (self as? UIWindow)?.deviceSafeAreaInsets ?? insetState.safeArea : insetState.safeArea
  }

  final var effectiveMargins: UIEdgeInsets {
    let minimum = controller.map { UIEdgeInsets($0.systemMinimumLayoutMargins, isRightToLeft: isRightToLeft) }
    var margins =
      switch insetState.ownMargins {
      case .absolute(let insets): insets
      case .directional(let insets): UIEdgeInsets(insets, isRightToLeft: isRightToLeft)
      case nil: minimum ?? defaultLayoutMargins
      }
    if let minimum, controller?.viewRespectsSystemMinimumLayoutMargins == true {
      margins = margins.combined(with: minimum, by: max)
    }
    if insetsLayoutMarginsFromSafeArea { margins = margins.combined(with: safeAreaInsets, by: +) }
    if preservesSuperviewLayoutMargins { margins = margins.combined(with: insetState.inheritedMargins, by: max) }
    return insetState.followsReadableWidth ? narrowedToReadableWidth(margins) : margins
  }

  final func setMargins(_ margins: InsetState.Margins) {
    insetState.ownMargins = margins
    if insetState.areConstrained { setNeedsSolve() }
    markStale()
  }

  /// How far a guide lies inside the bounds. The keyboard guide's top is `keyboardGuideHeight` above the bottom.
  final func insets(of kind: UILayoutGuide.Kind) -> UIEdgeInsets {
    switch kind {
    case .safeArea: safeAreaInsets
    case .margins: layoutMargins
    case .readable: readableInsets
    case .keyboard: UIEdgeInsets(top: 0, left: safeAreaInsets.left, bottom: 0, right: safeAreaInsets.right)
    case .custom, .scrollContent, .scrollFrame: .zero
    }
  }

  final var keyboardGuideHeight: CGFloat {
    let resting = guides?.keyboard?.usesBottomSafeArea == false ? 0 : safeAreaInsets.bottom
    guard let window, window.keyboardHeight > 0 else { return resting }
    return max(resting, convert(bounds, to: window).maxY - (window.bounds.maxY - window.keyboardHeight))
  }

  private var readableInsets: UIEdgeInsets { narrowedToReadableWidth(layoutMargins) }

  private func narrowedToReadableWidth(_ margins: UIEdgeInsets) -> UIEdgeInsets {
    let limits = SystemLook.current.margins.readableWidths
    let size = traits.preferredContentSizeCategory.textSize ?? .large
    var insets = margins
    let spare = bounds.width - insets.left - insets.right - limits[TextSize.allCases.firstIndex(of: size) ?? 0]
    insets.left += max(spare / 2, 0)
    insets.right += max(spare / 2, 0)
    return insets
  }

  /// Works out the safe area and margins from the superview's and the present frame, and tells whoever follows them.
  final func updateInsets() {
    var safeArea = UIEdgeInsets.zero
    if let parent = parentView {
      safeArea = overlap(with: parent.safeAreaInsetsForSubviews, of: parent)
      if preservesSuperviewLayoutMargins {
        insetState.inheritedMargins = overlap(with: parent.layoutMargins, of: parent)
        // A row has the same height wherever it is in its table.
        if self is UITableViewCell { (insetState.inheritedMargins.top, insetState.inheritedMargins.bottom) = (0, 0) }
      }
    } else if let window = self as? UIWindow {
      // A test's own window may override this.
      safeArea = window.safeAreaInsets
    }
    if let controller {
      safeArea = safeArea.combined(with: controller.containerInsets, by: +)
        .combined(with: controller.additionalSafeAreaInsets, by: +)
    }
    let safeAreaChanged = safeArea != insetState.safeArea
    insetState.safeArea = safeArea
    let margins = effectiveMargins
    let marginsChanged = margins != insetState.knownMargins
    let isFirst = insetState.knownMargins == nil
    insetState.knownMargins = margins

    let guidesMoved =
      insetState.solvedReadable.map { $0 != readableInsets } == true
      || insetState.solvedKeyboardHeight.map { $0 != keyboardGuideHeight } == true
    if guidesMoved || (insetState.areConstrained && (safeAreaChanged || marginsChanged)) { setNeedsSolve() }
    guard safeAreaChanged || marginsChanged else { return }
    markForLayout()
    for child in childViews { child.markStale() }
    if safeAreaChanged {
      adaptToSafeArea()
      safeAreaInsetsDidChange()
      controller?.viewSafeAreaInsetsDidChange()
    }
    if marginsChanged, !isFirst || controller != nil || margins != defaultLayoutMargins {
      layoutMarginsDidChange()
      controller?.viewLayoutMarginsDidChange()
    }
  }

  /// Edge by edge, how far this view reaches into its superview's insets.
  private func overlap(with insets: UIEdgeInsets, of parent: UIView) -> UIEdgeInsets {
    guard insets != .zero else { return .zero }
    let (frame, bounds) = (backingLayer.untransformedFrame, Rect(parent.backingLayer.bounds))
    let gaps = Insets(
      top: frame.y - bounds.y, left: frame.x - bounds.x, bottom: bounds.maxY - frame.maxY,
      right: bounds.maxX - frame.maxX)
    return insets.combined(with: UIEdgeInsets(gaps)) { inset, gap in
      // Frames are thirds of a point, so their differences are not exact.
      gap < 1e-6 ? inset : inset - gap > 1e-6 ? ((inset - gap) * 3_000_000).rounded() / 3_000_000 : 0
    }
  }
}
