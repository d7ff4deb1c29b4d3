import SnapDevices
import SnapModel
import SnapStore

/// One point of a matrix.
package struct Variant: Hashable, Sendable {
  package var device: Device
  package var orientation: Orientation
  package var locale: String
  package var appearance: Appearance
  package var textSize: TextSize

  package init(
    device: Device = .standard, orientation: Orientation = .portrait, locale: String = "en",
    appearance: Appearance = .light, textSize: TextSize = .large
  ) {
    self.device = device
    self.orientation = orientation
    self.locale = locale
    self.appearance = appearance
    self.textSize = textSize
  }

  package var screen: Screen { device.screen(orientation) }

  package var label: VariantLabel {
    VariantLabel(
      device: device.id, orientation: orientation, locale: locale, appearance: appearance, textSize: textSize)
  }
}

extension Matrix {
  /// At least the number of variants, as a type that no product overflows.
  var size: Double {
    [devices?.count, orientations?.count, locales?.count, appearances?.count, textSizes?.count]
      .reduce(1) { $0 * Double($1 ?? 1) }
  }

  /// Every combination, once, with the default of each axis that is not set.
  package var variants: [Variant] {
    var variants = [Variant()]
    func expand<Value: Hashable>(_ axis: WritableKeyPath<Variant, Value>, over values: [Value]?) {
      var seen: Set<Value> = []
      guard let values = values?.filter({ seen.insert($0).inserted }) else { return }
      variants = variants.flatMap { variant in
        values.map { value in
          var variant = variant
          variant[keyPath: axis] = value
          return variant
        }
      }
    }
    expand(\.device, over: devices)
    expand(\.orientation, over: orientations)
    expand(\.locale, over: locales)
    expand(\.appearance, over: appearances)
    expand(\.textSize, over: textSizes)
    return variants
  }
}

extension Environment {
  init(_ variant: Variant, context: Context) {
    self.init(
      screen: variant.screen, locale: variant.locale, appearance: variant.appearance, textSize: variant.textSize,
      now: context.now ?? Environment.defaultNow, timeZone: context.timeZone ?? "UTC")
  }
}
