import Foundation
import SnapRunner

/// Facts about how the tests were started.
public enum SnapshotRun {
  /// True under the `tempura-snap` command. Under plain `swift test`, a `static let` keeps the first variant's value.
  public static var hasProcessPerDeviceAndLocale: Bool {
    ProcessInfo.processInfo.environment[Run.handoffVariable] != nil
  }
}
