import SnapModel

extension SystemLook {
  /// Where a system's safe areas and keyboards differ from those in the list of devices.
  package struct Screens: Sendable {
    package struct Change: Sendable {
      package var safeArea: Insets?
      package var statusBarHeight: Double?
      package var keyboardHeight: Double?

      package init(safeArea: Insets? = nil, statusBarHeight: Double? = nil, keyboardHeight: Double? = nil) {
        self.safeArea = safeArea
        self.statusBarHeight = statusBarHeight
        self.keyboardHeight = keyboardHeight
      }
    }

    /// By the device's id.
    package var changes: [String: [Orientation: Change]]

    /// Of a display with round corners, by its shorter side.
    package var cornerRadii: [Double: Double] = [:]

    /// A device's listed screen, as it is on this system.
    package func screen(_ listed: Screen, ofDevice id: String) -> Screen {
      guard let change = changes[id]?[listed.orientation] else { return listed }
      var screen = listed
      screen.safeArea = change.safeArea ?? listed.safeArea
      screen.statusBarHeight = change.statusBarHeight ?? listed.statusBarHeight
      screen.keyboardHeight = change.keyboardHeight ?? listed.keyboardHeight
      return screen
    }
  }
}
