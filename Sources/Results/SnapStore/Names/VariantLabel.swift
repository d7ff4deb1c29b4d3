import SnapLocale
import SnapModel

/// The point of the matrix that a snapshot shows.
package struct VariantLabel: Hashable, Sendable, Codable {
  package var device: String
  package var orientation: Orientation
  package var locale: String
  package var appearance: Appearance
  package var textSize: TextSize

  package init(
    device: String, orientation: Orientation = .portrait, locale: String = "en", appearance: Appearance = .light,
    textSize: TextSize = .large
  ) {
    self.device = device
    self.orientation = orientation
    self.locale = locale
    self.appearance = appearance
    self.textSize = textSize
  }

  /// `DEVICE_ORIENTATION[_LOCALE][_dark][_TEXTSIZE]`. Leaving out the defaults lets a new axis rename nothing.
  package var stem: String {
    var stem = "\(SnapshotName.escaped(device))_\(orientation.rawValue)"
    if locale != "en" { stem += "_" + SnapshotName.escaped(locale) }
    if appearance != .light { stem += "_" + appearance.rawValue }
    if textSize != .large { stem += "_" + textSize.rawValue }
    return stem
  }

  static func isStem(_ text: Substring) -> Bool {
    var parts = text.split(separator: "_", omittingEmptySubsequences: false)[...]
    func drop(where matches: (String) -> Bool) -> Bool {
      guard parts.count > 1, let last = parts.last, matches(String(last)) else { return false }
      parts.removeLast()
      return true
    }
    _ = drop { TextSize(rawValue: $0) != nil }
    _ = drop { $0 == Appearance.dark.rawValue }
    _ = drop { LocaleTag.canonical($0) == $0 }
    return drop { Orientation(rawValue: $0) != nil }
  }
}
