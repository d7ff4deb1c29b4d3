import SnapModel

// Unconfirmed: others read these from iOS 26.5, on one model of most sizes. A phone's keyboard was read with its
// suggestions, so its height here differs from the listed one by as much as that did.
extension SystemLook.Screens {
  package static let ios26: Self = {
    var screens = Self(changes: [:])
    func change(_ ids: String, to change: [Orientation: Change]) {
      for id in ids.split(whereSeparator: \.isWhitespace) { screens.changes[String(id)] = change }
    }
    change("iphone-se-2 iphone-se-3", to: [.landscape: Change(keyboardHeight: 168)])
    change("iphone-11-pro", to: phone(side: 44, keyboard: 290))
    change("iphone-11-pro-max", to: phone(side: 44, keyboard: 300))
    change("iphone-11", to: phone(side: 48, keyboard: 300))
    change("iphone-12-mini iphone-13-mini", to: phone(side: 50, keyboard: 290))
    change(
      "iphone-12 iphone-12-pro iphone-13 iphone-13-pro iphone-14 iphone-16e iphone-17e",
      to: phone(side: 47, keyboard: 290))
    change("iphone-12-pro-max iphone-13-pro-max iphone-14-plus", to: phone(side: 47, keyboard: 300))
    change("iphone-14-pro iphone-15 iphone-15-pro iphone-16", to: phone(side: 59, keyboard: 290))
    change("iphone-14-pro-max iphone-15-plus iphone-15-pro-max iphone-16-plus", to: phone(side: 59, keyboard: 300))
    change("iphone-16-pro", to: phone(side: 62, keyboard: 290))
    change("iphone-16-pro-max", to: phone(side: 62, keyboard: 300))
    let pad = Change(safeArea: Insets(top: 32, left: 0, bottom: 25, right: 0), statusBarHeight: 32)
    change(padsWithNoHomeButton, to: [.portrait: pad, .landscape: pad])
    screens.cornerRadii = [
      375: 44, 390: 47.33, 393: 55, 402: 62, 414: 41.5, 420: 62, 428: 53.33, 430: 55, 440: 62,
      744: 21.5, 820: 18, 834: 18, 1024: 18, 1032: 30,
    ]
    return screens
  }()

  private static let padsWithNoHomeButton: String = """
    ipad-mini-6 ipad-mini-7 ipad-10 ipad-a16 ipad-air-4 ipad-air-5 ipad-air-11-m2 ipad-air-11-m3 ipad-air-11-m4
    ipad-pro-11 ipad-pro-11-2 ipad-pro-11-3 ipad-pro-11-4 ipad-pro-11-m4 ipad-pro-11-m5
    ipad-pro-12-9-3 ipad-pro-12-9-4 ipad-pro-12-9-5 ipad-pro-12-9-6
    ipad-air-13-m2 ipad-air-13-m3 ipad-air-13-m4 ipad-pro-13-m4 ipad-pro-13-m5
    """

  /// One with no home button. `side` is its inset in landscape.
  private static func phone(side: Double, keyboard: Double) -> [Orientation: Change] {
    [
      .portrait: Change(keyboardHeight: keyboard),
      .landscape: Change(safeArea: Insets(top: 0, left: side, bottom: 20, right: side), keyboardHeight: 170),
    ]
  }
}
