import Foundation
import SnapModel

/// Builds a package's tests, in the folder and configuration of `swift test`, so that the two share their work.
enum TestBuild {
  struct Failure: Error {
    var errors: [InputError]
  }

  /// The test executables, each of which may hold tests of both libraries.
  static func executables(of package: URL, flags: [String] = [], progress: BuildProgress = BuildProgress()) throws
    -> [URL]
  {
    try run(in: package, flags: flags, progress: progress)
    let executables = try TestProducts.programs(of: package, flags: flags)
    if executables.isEmpty { throw InputError("the package has no test target", at: manifest(of: package)) }
    return executables
  }

  static func run(in package: URL, flags: [String], progress: BuildProgress) throws {
    progress.begin("Building the tests")
    let manifest = manifest(of: package)
    guard FileManager.default.fileExists(atPath: manifest.file) else {
      throw InputError("the file is missing; 'swift.package' must name a SwiftPM package", at: manifest)
    }
    var errors: [InputError] = []
    var tail = OutputTail()
    let ending = try SwiftBuild.run(["--build-tests"] + flags, in: package, progress: progress) { line in
      if let error = ToolMessage.error(in: line) { errors.append(error) }
      tail.append(line)
    }
    if ending == ChildProcess.notFound { throw InputError("Swift tests need 'swift' on the PATH", at: manifest) }
    guard ending == .exited(0) else {
      throw Failure(errors: errors.isEmpty ? [InputError("the tests do not build:\(tail)", at: manifest)] : errors)
    }
  }

  private static func manifest(of package: URL) -> SourceLocation {
    SourceLocation(file: package.appendingPathComponent("Package.swift").path)
  }
}
