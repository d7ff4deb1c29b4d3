import SnapModel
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

  /// The nearest `Info.plist`, with fixed values where it is silent or names a build setting.
  public static func information(of module: String, near file: String) -> [String: Any] {
    let data = resource("Info", "plist", near: file).flatMap { try? Data(contentsOf: $0) }
    let saved = data.flatMap { try? PropertyListSerialization.propertyList(from: $0, format: nil) } as? [String: Any]
    let fixed: [String: Any] = [
      "CFBundleName": module, "CFBundleExecutable": module, "CFBundleIdentifier": module,
      "CFBundleShortVersionString": "1.0", "CFBundleVersion": "1",
    ]
    return fixed.merging(saved ?? [:]) { ($1 as? String)?.contains("$") == true ? $0 : $1 }
  }

  public static func resource(_ name: String?, _ suffix: String?, near file: String) -> URL? {
    let fullName = [name, suffix.map { String($0.trimmingPrefix(".")) }].compactMap { $0 }.filter { !$0.isEmpty }
      .joined(separator: ".")
    if fullName.hasSuffix(".bundle") { return Bundle.main.bundleURL.appendingPathComponent(fullName) }
    return RenderSession.current.resources.preferring(paths: [file]).file(named: fullName, locale: language)?.url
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
  public func _followingSnapshot() -> NumberFormatter {
    locale = _Snapshot.locale
    return self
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

extension Bundle {
  /// Resources are looked up across the project, so the main bundle stands for a nested one.
  public convenience init?(_url url: URL) {
    self.init(url: url.pathExtension == "bundle" ? Bundle.main.bundleURL : url)
  }
}
