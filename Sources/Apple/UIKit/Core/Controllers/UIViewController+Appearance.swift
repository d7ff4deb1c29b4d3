// Appearance calls follow the root view in and out of a window, so containers only have to add and remove views.
extension UIViewController {
  enum AppearanceState {
    case disappeared, willAppear, isAppearing, appeared, willDisappear
  }

  public func beginAppearanceTransition(_ isAppearing: Bool, animated: Bool) {
    let isShowing = appearanceState != .disappeared && appearanceState != .willDisappear
    guard isAppearing != isShowing else { return }
    if isAppearing {
      loadViewIfNeeded()
      appearanceState = .willAppear
      viewWillAppear(animated)
    } else {
      appearanceState = .willDisappear
      viewWillDisappear(animated)
    }
  }

  public func endAppearanceTransition() {
    if appearanceState == .willDisappear {
      appearanceState = .disappeared
      viewDidDisappear(false)
    } else {
      finishAppearing()
    }
  }

  final func viewWillMove(to window: UIWindow?) {
    beginAppearanceTransition(window != nil, animated: false)
    window?.appearingControllers.append(self)
  }

  final func viewDidMove(to window: UIWindow?) {
    if window == nil, appearanceState == .willDisappear { endAppearanceTransition() }
    showPresented()
  }

  /// Called once the view has its size and safe area, before its first layout.
  final func continueAppearing() {
    guard appearanceState == .willAppear else { return }
    appearanceState = .isAppearing
    viewIsAppearing(false)
  }

  final func finishAppearing() {
    continueAppearing()
    guard appearanceState == .isAppearing else { return }
    appearanceState = .appeared
    viewDidAppear(false)
  }
}
