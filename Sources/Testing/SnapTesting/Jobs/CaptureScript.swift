import SnapRunner
import UIKit

/// What happens in one window, in one variant: a case, or a whole flow.
@MainActor package struct CaptureScript {
  let name: String
  let options: SnapshotOptions
  /// Puts the subject in the window, and lists the snapshots to take of it.
  let begin: (CaptureWindow) throws -> [CaptureStep]
  /// If not, it need not run when a filter or shard leaves `name` out.
  package var mayHaveOtherNames: Bool = true
  /// The warning for a picture of one colour, where nobody wrote a test to expect that.
  package var blankWarning: String?

  package init(name: String, options: SnapshotOptions, begin: @escaping (CaptureWindow) throws -> [CaptureStep]) {
    self.name = name
    self.options = options
    self.begin = begin
  }
}

/// One snapshot of a script.
@MainActor package struct CaptureStep {
  package typealias Action = @MainActor () throws -> Void

  let name: String
  /// Where in the test's file it is asked for, if not at the call itself.
  let line: UInt?
  /// The app settles before and after each.
  var actions: [Action]
  let isReady: @MainActor () -> Bool
  let scrollViews: @MainActor () -> [String: UIScrollView]

  package init(
    name: String, line: UInt? = nil, actions: [Action] = [], isReady: @escaping @MainActor () -> Bool,
    scrollViews: @escaping @MainActor () -> [String: UIScrollView] = { [:] }
  ) {
    self.name = name
    self.line = line
    self.actions = actions
    self.isReady = isReady
    self.scrollViews = scrollViews
  }
}

/// What a job needs before it can go on.
enum Pause {
  /// Let the main queue run what it holds.
  case turn
  /// Something is happening elsewhere, so sleep a moment too.
  case wait

  var seconds: TimeInterval { self == .wait ? 0.0005 : 0 }
}
