import SnapDevices
import SnapStore

/// The values that a case takes along each axis. An axis with none is left to the level below.
package struct Matrix: Sendable {
  /// Apart from the other axes, since a custom device is more than its name.
  package var devices: [Device]?
  private var others: [Axis: [String]] = [:]

  package init() {}

  package var isEmpty: Bool { devices == nil && others.isEmpty }

  /// As names and results spell them.
  package subscript(axis: Axis) -> [String]? {
    axis == .device ? devices?.map(\.id) : others[axis]
  }

  /// For any axis but the device's, with values that the axis has.
  package mutating func set(_ axis: Axis, to values: [String]) {
    precondition(axis != .device, "set `devices` instead")
    others[axis] = values
  }

  /// This matrix, with its gaps filled from `base`.
  package func overriding(_ base: Matrix) -> Matrix {
    var merged = self
    merged.devices = devices ?? base.devices
    merged.others.merge(base.others) { own, _ in own }
    return merged
  }

  /// At least the number of variants, as a type that no product overflows.
  var size: Double {
    others.values.reduce(Double(devices?.count ?? 1)) { $0 * Double($1.count) }
  }

  /// Every combination, once, with the default of each axis that is not set.
  package var variants: [Variant] {
    var variants = Self.distinct(devices ?? [.standard]).map { Variant(device: $0) }
    for axis in Axis.all {
      guard let values = others[axis].map(Self.distinct) else { continue }
      variants = variants.flatMap { variant in values.map { variant.setting(axis, to: $0) } }
    }
    return variants
  }

  private static func distinct<Value: Hashable>(_ values: [Value]) -> [Value] {
    var seen: Set<Value> = []
    return values.filter { seen.insert($0).inserted }
  }
}
