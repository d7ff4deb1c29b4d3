extension UILabel {
  /// A designable label's class picks its font in code. The size that Xcode saved for its text tells which font that
  /// was, so that the text is drawn at that size and wraps as it does on the canvas.
  func adoptDesignedFont(naturalSize saved: CGSize) {
    let (original, current): (UIFont, CGSize) = (font, intrinsicContentSize)
    guard current.height > 0, saved.height > 0, saved.height < 10 * current.height else { return }
    layoutState.placeholderWraps = true
    guard abs(saved.height - current.height) > 1 || abs(saved.width - current.width) > 1 else { return }
    let size = (original.pointSize * saved.height / current.height).rounded()
    let candidates = [original.withSize(size)] + [.semibold, .bold].map { UIFont.systemFont(ofSize: size, weight: $0) }
    let misses = candidates.map { candidate in
      font = candidate
      return abs(intrinsicContentSize.width - saved.width)
    }
    // The class may have added padding or changed the text instead, which no font explains.
    let best = zip(candidates, misses).min { $0.1 < $1.1 }.flatMap { $0.1 <= saved.width * 0.15 ? $0.0 : nil }
    font = best ?? original
  }
}
