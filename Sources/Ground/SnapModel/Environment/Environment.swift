import Foundation

/// The simulated device and settings of one snapshot.
package struct Environment: Hashable, Sendable {
  package var screen: Screen
  /// A BCP 47 tag.
  package var locale: String
  package var appearance: Appearance
  package var textSize: TextSize
  package var system: SystemVersion
  /// What `UIDevice` calls the system, if not the version of its look.
  package var systemVersion: String?
  /// Whether the app has opted out of a later system's design.
  package var keepsClassicLook: Bool = false
  package var now: Date
  /// An IANA identifier.
  package var timeZone: String

  /// 2020-01-01 09:41 UTC.
  package static let defaultNow: Date = Date(timeIntervalSince1970: 1_577_871_660)

  package init(
    screen: Screen, locale: String = "en", appearance: Appearance = .light, textSize: TextSize = .large,
    system: SystemVersion = .ios18, now: Date = defaultNow, timeZone: String = "UTC"
  ) {
    self.screen = screen
    self.locale = locale
    self.appearance = appearance
    self.textSize = textSize
    self.system = system
    self.now = now
    self.timeZone = timeZone
  }
}

package enum Appearance: String, CaseIterable, Sendable, Codable {
  case light, dark
}

/// The Dynamic Type sizes, smallest first.
package enum TextSize: String, CaseIterable, Sendable, Codable {
  case extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge
  case accessibilityMedium, accessibilityLarge, accessibilityExtraLarge
  case accessibilityExtraExtraLarge, accessibilityExtraExtraExtraLarge
}

/// The release of iOS whose look is drawn.
package enum SystemVersion: String, CaseIterable, Sendable, Codable {
  case ios18, ios26

  /// The one that draws a version such as `17.5`: the last that is no later, or else the first.
  package init(of version: String) {
    let major = Int(version.prefix { $0 != "." }) ?? 0
    self = Self.allCases.last { (Int($0.rawValue.dropFirst("ios".count)) ?? 0) <= major } ?? .ios18
  }
}
