import Foundation
import SnapModel
import SnapRunner

/// This target's way in. It adapts an app's sources, builds the tests with SwiftPM, and supervises their processes.
package enum SwiftTests {
  package struct Outcome {
    /// Build errors, crashes and the tests' ordinary failures. Snapshots' results go to the results folder.
    package var errors: [InputError]
    /// How much of an app's project was built, and what is in the way.
    package var summary: [String] = []
  }

  package static func run(_ request: SwiftTestRequest, progress: BuildProgress) -> Outcome {
    switch request.settings {
    case .package(let folder):
      let package = URL(fileURLWithPath: folder, isDirectory: true)
      let tests = SwiftTestRun(request: request, package: package, progress: progress)
      return Outcome(errors: tests.run { try TestBuild.executables(of: package, progress: progress) }.errors)
    case .sources(let modules, let tests):
      return Outcome(errors: ListedApp(request: request, modules: modules, tests: tests, progress: progress).run())
    case .project(let app):
      return WholeApp(request: request, settings: app, progress: progress).run()
    }
  }
}
