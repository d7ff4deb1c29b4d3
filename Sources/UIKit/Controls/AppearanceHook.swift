extension UIView {
  /// Called when the view enters a window, before `didMoveToWindow`.
  func applyAppearanceProxies() {}
}
