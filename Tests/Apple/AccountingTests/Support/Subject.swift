import SnapModel
import UIKit

/// Makes the thing that probes change, afresh for each trial.
@MainActor struct Subject<Target> {
  private var environment = Environment(screen: .smallPhone)
  private var make: () -> Target
  private var show: (Target) -> Void

  /// `then` puts the subject to use after the probe has changed it.
  init(_ make: @escaping () -> Target, then show: @escaping (Target) -> Void = { _ in }) {
    self.make = make
    self.show = show
  }

  init(value: @autoclosure @escaping () -> Target, then show: @escaping (Target) -> Void) {
    self.init(value, then: show)
  }

  func with(_ prepare: @escaping (inout Target) -> Void) -> Subject {
    var copy = self
    copy.make = { [make] in
      var target = make()
      prepare(&target)
      return target
    }
    return copy
  }

  /// Runs `finish` after the probe, and before the subject is shown.
  func finishing(_ finish: @escaping (Target) -> Void) -> Subject {
    var copy = self
    copy.show = { [show] in
      finish($0)
      show($0)
    }
    return copy
  }

  func showing(_ show: @escaping (Target) -> Void) -> Subject {
    var copy = self
    copy.show = show
    return copy
  }

  /// Laid out before the probe changes it, so that a change must also bring on a new layout.
  var settled: Subject { with { _ in stage.settle() } }

  func on(_ screen: Screen) -> Subject { changing { $0.screen = screen } }
  var inDarkness: Subject { changing { $0.appearance = .dark } }
  var onIOS26: Subject { changing { $0.system = .ios26 } }
  var inArabic: Subject { changing { $0.locale = "ar" } }
  var inLargeText: Subject { changing { $0.textSize = .accessibilityLarge } }

  func probe(file: StaticString = #filePath, line: UInt = #line, _ change: (inout Target) throws -> Void) {
    let type = String(reflecting: Target.self).drop { $0 != "." }.dropFirst()
    Audit.current?.run(subject: String(type), in: environment, file: file, line: line) {
      var target = make()
      try change(&target)
      show(target)
    }
  }

  private func changing(_ change: (inout Environment) -> Void) -> Subject {
    var copy = self
    change(&copy.environment)
    return copy
  }
}

/// For probes that make all that they need.
@MainActor let blank = Subject { () }

@MainActor func probe(file: StaticString = #filePath, line: UInt = #line, _ body: () throws -> Void) {
  blank.probe(file: file, line: line) { _ in try body() }
}
