import Foundation
import SnapModel

/// Runs `swift build`.
enum SwiftBuild {
  /// SwiftPM itself crashes now and then, in libdispatch. So a build that ends in a bad access is tried once more.
  static func run(_ arguments: [String], in package: URL, progress: BuildProgress, read: (String) -> Void)
    throws(InputError) -> ChildProcess.Ending
  {
    let process = ChildProcess(command: ["swift", "build", "--no-color-diagnostics"] + arguments, folder: package)
    func attempt() throws(InputError) -> ChildProcess.Ending {
      try process.run { line in
        read(line)
        progress.read(buildLine: line)
        return true
      }
    }
    let ending = try attempt()
    return ending == .killed(signal: SIGSEGV) ? try attempt() : ending
  }
}
