import Foundation
import SnapModel

/// How a subject is presented. A nil field is left to the level below: the case, its file, the project, the default.
package struct Context: Hashable, Sendable {
  package enum Container: String, CaseIterable, Sendable {
    case bare = "none"
    case navigation, tabBar, sheet
    /// The subject's own, whatever the project says. Files cannot name it.
    case subjects

    package static let allCases: [Container] = [.bare, .navigation, .tabBar, .sheet]
  }

  package enum Keyboard: Hashable, Sendable {
    case hidden
    /// The device's own height.
    case standard
    case height(Double)
  }

  /// A scroll view whose whole content makes a snapshot of its own.
  package struct ScrollView: Hashable, Sendable {
    package var id: String
    package var location: SourceLocation?

    package init(id: String, location: SourceLocation? = nil) {
      self.id = id
      self.location = location
    }

    package func caseName(in name: String) -> String {
      "\(name)_\(id)_scrollable_content"
    }
  }

  package var container: Container?
  package var size: SubjectSize?
  package var safeArea: Insets?
  package var renderSafeArea: Bool?
  package var keyboard: Keyboard?
  package var now: Date?
  package var timeZone: String?
  package var scrollViews: [ScrollView]?
  /// Whether the picture goes on below the screen with what scrolls into view. Nil reports that content instead.
  package var wholeContent: Bool?
  /// Whether a controller gets the bars that its items need. Nil reports those items instead.
  package var impliedBars: Bool?
  /// From the project's `simulator` key. Files cannot set it here.
  var systemVersion: String?
  /// Those of the project's matrix.
  var systems: [String] = []

  package init() {}

  /// This context, with its gaps filled from `base`.
  package func overriding(_ base: Context) -> Context {
    var merged = base
    merged.container = container ?? base.container
    merged.size = size ?? base.size
    merged.safeArea = safeArea ?? base.safeArea
    merged.renderSafeArea = renderSafeArea ?? base.renderSafeArea
    merged.keyboard = keyboard ?? base.keyboard
    merged.now = now ?? base.now
    merged.timeZone = timeZone ?? base.timeZone
    merged.scrollViews = scrollViews ?? base.scrollViews
    merged.wholeContent = wholeContent ?? base.wholeContent
    merged.impliedBars = impliedBars ?? base.impliedBars
    merged.systemVersion = systemVersion ?? base.systemVersion
    merged.systems = systems.isEmpty ? base.systems : systems
    return merged
  }

  /// The simulator's version is that of one system: its own if the project lists that, and else the default one.
  func systemVersion(on system: SystemVersion) -> String? {
    guard let systemVersion else { return nil }
    let own = SystemVersion(of: systemVersion)
    return system == own || system == .ios18 && !systems.contains(own.rawValue) ? systemVersion : nil
  }
}

package struct SubjectSize: Hashable, Sendable {
  package enum Length: Hashable, Sendable {
    case points(Double)
    /// The least that the content needs.
    case fit
    case screen
  }

  package var width: Length
  package var height: Length

  package init(width: Length, height: Length) {
    self.width = width
    self.height = height
  }

  package init(_ size: Size) {
    self.init(width: .points(size.width), height: .points(size.height))
  }
}
