import SnapModel
import SnapResources
import UIKit

/// The snapshot's settings as Foundation values, for the declarations that the adapter writes into each module.
public enum _Snapshot {
  private static var environment: Environment { RenderSession.current.environment }

  public static var now: Date { RenderSession.current.now }
  public static var language: String { environment.locale }
  public static var locale: Locale { Locale(identifier: language.replacing("-", with: "_")) }
  public static var timeZone: TimeZone { TimeZone(identifier: environment.timeZone) ?? .gmt }

  public static var calendar: Calendar {
    var calendar = Calendar(identifier: .gregorian)
    (calendar.locale, calendar.timeZone) = (locale, timeZone)
    return calendar
  }

  /// A style that names its own locale or time zone keeps it.
  public static func format<Style: FormatStyle>(_ value: Style.FormatInput, as style: Style) -> Style.FormatOutput {
    guard var dateStyle = style as? Date.FormatStyle else { return style.locale(locale).format(value) }
    if dateStyle.locale == .autoupdatingCurrent { dateStyle.locale = locale }
    if dateStyle.timeZone == .autoupdatingCurrent { dateStyle.timeZone = timeZone }
    return (dateStyle as? Style ?? style).format(value)
  }

  public static func text(of date: Date, _ dateStyle: DateFormatter.Style, _ timeStyle: DateFormatter.Style) -> String {
    let formatter = DateFormatter()._followingSnapshot()
    (formatter.dateStyle, formatter.timeStyle) = (dateStyle, timeStyle)
    return formatter.string(from: date)
  }

  public static func text(of number: NSNumber, _ style: NumberFormatter.Style) -> String {
    let formatter = NumberFormatter()._followingSnapshot()
    formatter.numberStyle = style
    return formatter.string(from: number) ?? ""
  }

  /// What `ProcessInfo` answers, as `UIDevice` does.
  public static var systemVersion: OperatingSystemVersion {
    let parts =
      (environment.systemVersion ?? SystemLook.ofDevice.version).split(separator: ".").map { Int($0) ?? 0 } + [0, 0, 0]
    return OperatingSystemVersion(majorVersion: parts[0], minorVersion: parts[1], patchVersion: parts[2])
  }

  /// What `#available(iOS …)` answers.
  public static func isSystem(atLeast version: Int...) -> Bool {
    !SystemLook.ofDevice.version.split(separator: ".").map { Int($0) ?? 0 }
      .lexicographicallyPrecedes(version.reversed().drop { $0 == 0 }.reversed())
  }

  /// The list at `path`, or else the nearest `Info.plist`, with fixed values where it is silent or names a setting.
  static func information(of module: String, at path: String?, near file: String) -> [String: Any] {
    let list =
      path.map { URL(fileURLWithPath: $0) } ?? resource("Info", "plist", near: file)
      ?? resources(near: file).appSettings.informationFile?.url
    let data = list.flatMap { try? Data(contentsOf: $0) }
    let saved = data.flatMap { try? PropertyListSerialization.propertyList(from: $0, format: nil) } as? [String: Any]
    let fixed: [String: Any] = [
      "CFBundleName": module, "CFBundleExecutable": module, "CFBundleIdentifier": module,
      "CFBundleShortVersionString": "1.0", "CFBundleVersion": "1",
    ]
    return fixed.merging(saved ?? [:]) { ($1 as? String)?.contains("$") == true ? $0 : $1 }
  }

  public static func resource(_ name: String?, _ suffix: String?, near file: String) -> URL? {
    resource(name, suffix, in: nil, localization: nil, near: file)
  }

  /// With no name, the first file that has the extension.
  public static func resource(
    _ name: String?, _ suffix: String?, in folder: String?, localization: String?, near file: String
  ) -> URL? {
    guard let name, !name.isEmpty else {
      return trimmed(suffix, of: ".").flatMap {
        resources($0, in: folder, localization: localization, near: file).first
      }
    }
    let fileName = [name, trimmed(suffix, of: ".")].compactMap { $0 }.joined(separator: ".")
    if fileName.hasSuffix(".bundle") { return Bundle.main.bundleURL.appendingPathComponent(fileName) }
    if fileName.hasSuffix(".lproj") { return languageFolder(fileName, near: file) }
    // Only files are indexed, and a compiled data model is a folder.
    if fileName.hasSuffix(".momd") {
      return resource(fileName + "/VersionInfo", "plist", near: file)?.deletingLastPathComponent()
    }
    let path = [trimmed(folder, of: "/"), fileName].compactMap { $0 }.joined(separator: "/")
    return resources(near: file).file(named: path, locale: localization ?? language, idiom: environment.screen.idiom)?
      .url
  }

  public static func resources(_ suffix: String?, in folder: String?, localization: String?, near file: String) -> [URL]
  {
    let files = resources(near: file).files(
      withExtension: trimmed(suffix, of: "."), inFolder: trimmed(folder, of: "/"), locale: localization ?? language)
    return files.map(\.url)
  }

  public static func developmentLanguage(near file: String) -> String { resources(near: file).developmentLanguage }

  /// Those with a strings file, and those that `Info.plist` lists.
  public static func languages(near file: String) -> [String] {
    let library = resources(near: file)
    let found = ((try? library.languages()) ?? []) + library.appSettings.declaredLanguages
    return Set(found + [library.developmentLanguage]).sorted()
  }

  /// A string catalog's languages have no folder until Xcode builds it, so this names one whether or not it is there.
  private static func languageFolder(_ name: String, near file: String) -> URL? {
    let language = name.dropLast(".lproj".count).replacing("_", with: "-")
    guard (languages(near: file) + ["Base"]).contains(String(language)) else { return nil }
    return URL(fileURLWithPath: file).appendingPathComponent(name)
  }

  private static func resources(near file: String) -> ResourceLibrary {
    RenderSession.current.resources.preferring(paths: [file])
  }

  /// Nil if nothing is left.
  private static func trimmed(_ text: String?, of characters: String) -> String? {
    let rest = text?.trimmingCharacters(in: CharacterSet(charactersIn: characters))
    return rest?.isEmpty == false ? rest : nil
  }
}

extension DateFormatter {
  public func _followingSnapshot() -> DateFormatter {
    (locale, timeZone) = (_Snapshot.locale, _Snapshot.timeZone)
    return self
  }
}

extension DateIntervalFormatter {
  public func _followingSnapshot() -> DateIntervalFormatter {
    (locale, timeZone) = (_Snapshot.locale, _Snapshot.timeZone)
    return self
  }
}

extension NumberFormatter {
  /// Only ever called on a new one, so it can give another in its place.
  public func _followingSnapshot() -> NumberFormatter {
    let formatter = FractionDigitsFormatter()
    formatter.locale = _Snapshot.locale
    return formatter
  }
}

extension Calendar {
  public func _followingSnapshot() -> Calendar {
    var calendar = self
    calendar.timeZone = _Snapshot.timeZone
    return calendar
  }

  public func _is(_ day: Date, daysFromNow days: Int) -> Bool {
    date(byAdding: .day, value: days, to: _Snapshot.now).map { isDate(day, inSameDayAs: $0) } ?? false
  }
}
