import SnapDevices
import SnapModel

/// The axes along which a case varies. A nil axis is left to the level below.
package struct Matrix: Sendable {
  package var devices: [Device]?
  package var orientations: [Orientation]?
  /// BCP 47 tags in their usual letter case.
  package var locales: [String]?
  package var appearances: [Appearance]?
  package var textSizes: [TextSize]?

  package init() {}

  /// This matrix, with its gaps filled from `base`.
  package func overriding(_ base: Matrix) -> Matrix {
    var merged = base
    merged.devices = devices ?? base.devices
    merged.orientations = orientations ?? base.orientations
    merged.locales = locales ?? base.locales
    merged.appearances = appearances ?? base.appearances
    merged.textSizes = textSizes ?? base.textSizes
    return merged
  }
}
