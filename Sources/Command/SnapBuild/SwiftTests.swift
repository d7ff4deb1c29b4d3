import Foundation
import SnapModel
import SnapRunner

/// This target's way in. It adapts an app's sources, builds the tests with SwiftPM, and supervises their processes.
package enum SwiftTests {
  /// Returns build errors, crashes and the tests' ordinary failures. Snapshots' results go to the results folder.
  package static func run(_ request: SwiftTestRequest) -> [InputError] {
    switch request.settings {
    case .package(let folder):
      return SwiftTestRun(request: request, package: URL(fileURLWithPath: folder, isDirectory: true)).run()
    case .sources(let modules, let tests):
      return AdaptedApp(request: request, modules: modules, tests: tests).run()
    }
  }
}
