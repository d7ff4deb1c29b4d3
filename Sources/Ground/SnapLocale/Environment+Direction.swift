import SnapModel

extension Environment {
  /// Whether the interface is mirrored. It is here so that SnapModel, and so the adapter, needs no ICU.
  package var isRightToLeft: Bool { LocaleTag(locale).isRightToLeft }
}
