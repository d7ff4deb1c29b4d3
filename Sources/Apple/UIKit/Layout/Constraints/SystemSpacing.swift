/// The gaps that iOS calls standard.
@MainActor enum SystemSpacing {
  static var standard: CGFloat { SystemLook.current.margins.standardSpacing }

  /// From one baseline to the next it is a line of text; from or to an edge, the standard gap beyond the text's box.
  static func vertical(from upper: LayoutEnd, to lower: LayoutEnd) -> CGFloat {
    let below = upper.attribute == .lastBaseline ? upper.view?.baselineOffset(.lastBaseline) : nil
    let above = lower.attribute == .firstBaseline ? lower.view?.baselineOffset(.firstBaseline) : nil
    if let below, let above { return below + above + standard / 4 }
    return (below ?? 0) + (above ?? 0) + standard
  }
}

extension UIView {
  /// The first baseline's distance from the top, or the last one's from the bottom, at the view's natural height.
  final func baselineOffset(_ attribute: NSLayoutConstraint.Attribute) -> CGFloat {
    let natural = layoutIntrinsicSize.height
    let offsets = baselineOffsets(forHeight: natural >= 0 ? natural : bounds.height)
    return attribute == .firstBaseline ? offsets.first : offsets.last
  }

  /// How much of any extra height goes above the text: a half where it is centred.
  final var baselineDrift: (natural: Double, share: Double) {
    let natural = layoutIntrinsicSize.height
    guard natural > 0 else { return (0, 0) }
    let moved = baselineOffsets(forHeight: natural + 100).first - baselineOffsets(forHeight: natural).first
    return (natural.native, (moved.native / 50).rounded() / 2)
  }

  final var layoutIntrinsicSize: CGSize {
    guard let placeholder = placeholderIntrinsicSize else { return intrinsicContentSize }
    let isWrapped = layoutState.placeholderWraps && wrappingWidth.map { $0 < placeholder.width - 0.5 } == true
    return isWrapped ? intrinsicContentSize : placeholder
  }
}
