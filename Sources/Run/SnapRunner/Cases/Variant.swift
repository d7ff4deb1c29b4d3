import SnapDevices
import SnapModel
import SnapStore
import UIKit

/// One point of a matrix.
package struct Variant: Hashable, Sendable {
  package let device: Device
  package private(set) var label: VariantLabel

  /// Each axis that `values` lacks is at its default.
  package init(device: Device = .standard, _ values: [Axis: String] = [:]) {
    self.device = device
    label = VariantLabel(values)
    label[.device] = device.id
  }

  package var screen: Screen { device.screen(Orientation(rawValue: label[.orientation]) ?? .portrait) }

  func setting(_ axis: Axis, to value: String) -> Variant {
    var variant = self
    variant.label[axis] = value
    return variant
  }
}

extension Environment {
  init(_ variant: Variant, context: Context) {
    self.init(screen: variant.screen, now: context.now ?? Environment.defaultNow, timeZone: context.timeZone ?? "UTC")
    for axis in Axis.all { axis.apply(variant.label[axis], &self) }
    systemVersion = context.systemVersion(on: system)
    screen = SystemLook.of(system).screens.screen(screen, ofDevice: variant.device.id)
  }
}
