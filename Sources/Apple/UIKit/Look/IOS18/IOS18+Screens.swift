extension SystemLook.Screens {
  /// The list of devices has this system's figures.
  package static let ios18: Self = Self(changes: [:])
}
