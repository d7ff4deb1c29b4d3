import SnapDevices
import SnapLocale
import SnapModel

/// One way in which a case varies.
///
/// The matrix's keys, the flags, the schema, snapshots' names, stored results, the hand-off to test processes, lint's
/// groups and the report's filters all come from `Axis.all`.
package struct Axis: Sendable {
  package enum Values: Sendable {
    /// Built-in devices and the project's own.
    case devices
    /// BCP 47 tags.
    case locales
    case choice([String])
  }

  /// Under `matrix`, and in the hand-off.
  package let key: String
  /// In a variant's JSON.
  package let field: String
  package let flag: String
  /// What help calls the flag's value; nil to list the choices.
  package var placeholder: String?
  package let help: String
  /// What messages call one value.
  package let noun: String
  package let values: Values
  package let defaultValue: String
  /// If not, only other values add a suffix to a name, so that a new axis renames nothing.
  package var namesDefault: Bool = false
  /// Whether each value gets a test process of its own, because an app may keep it in a `static let`.
  package var startsProcess: Bool = false
  /// Whether the first release had it. A later axis is left out of JSON at its default, so the keys stay the same.
  package var isOriginal: Bool = false
  /// Puts a value where views read it. The device and the orientation do nothing here: together they make the screen.
  package var apply: @Sendable (String, inout Environment) -> Void = { _, _ in }

  /// In the order of a name's parts, so a new one goes last.
  package static let all: [Axis] = [.device, .orientation, .locale, .appearance, .textSize, .system]

  package static let device: Axis = Axis(
    key: "devices", field: "device", flag: "--device", placeholder: "NAME",
    help: "Use this device, by id or Xcode name", noun: "device",
    values: .devices, defaultValue: Device.standard.id,
    namesDefault: true, startsProcess: true, isOriginal: true)

  package static let orientation: Axis = Axis(
    key: "orientations", field: "orientation", flag: "--orientation",
    help: "Use this orientation", noun: "orientation",
    values: choice(of: Orientation.self), defaultValue: Orientation.portrait.rawValue,
    namesDefault: true, isOriginal: true)

  package static let locale: Axis = Axis(
    key: "locales", field: "locale", flag: "--locale", placeholder: "TAG",
    help: "Use this locale, such as pt-BR", noun: "locale",
    values: .locales, defaultValue: "en",
    startsProcess: true, isOriginal: true, apply: { tag, environment in environment.locale = tag })

  package static let appearance: Axis = Axis(
    key: "appearances", field: "appearance", flag: "--appearance",
    help: "Use this appearance", noun: "appearance",
    values: choice(of: Appearance.self), defaultValue: Appearance.light.rawValue,
    isOriginal: true, apply: setting(\.appearance))

  package static let textSize: Axis = Axis(
    key: "textSizes", field: "textSize", flag: "--text-size", placeholder: "SIZE",
    help: "Use this Dynamic Type size", noun: "text size",
    values: choice(of: TextSize.self), defaultValue: TextSize.large.rawValue,
    isOriginal: true, apply: setting(\.textSize))

  package static let system: Axis = Axis(
    key: "systems", field: "system", flag: "--system",
    help: "Use this release of iOS", noun: "system",
    values: choice(of: SystemVersion.self), defaultValue: SystemVersion.ios18.rawValue,
    startsProcess: true, apply: setting(\.system))

  /// Whether this is a value, spelled as names and results spell it.
  package func has(_ value: String) -> Bool {
    switch values {
    case .devices: true
    case .locales: LocaleTag.canonical(value) == value
    case .choice(let names): names.contains(value)
    }
  }

  private static func choice<Value: CaseIterable & RawRepresentable<String>>(of type: Value.Type) -> Values {
    .choice(type.allCases.map(\.rawValue))
  }

  private static func setting<Value: RawRepresentable<String> & Sendable>(
    _ property: any WritableKeyPath<Environment, Value> & Sendable
  ) -> @Sendable (String, inout Environment) -> Void {
    { name, environment in
      if let value = Value(rawValue: name) { environment[keyPath: property] = value }
    }
  }
}

extension Axis: Hashable {
  package static func == (left: Axis, right: Axis) -> Bool {
    left.key == right.key
  }

  package func hash(into hasher: inout Hasher) {
    hasher.combine(key)
  }
}
