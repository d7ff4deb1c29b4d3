import Foundation
import SnapModel

/// Builds a package's tests, in the folder and configuration of `swift test`, so that the two share their work.
enum TestBuild {
  struct Failure: Error {
    var errors: [InputError]
  }

  /// The test executable, which holds the tests of both libraries.
  static func executable(of package: URL, flags: [String]) throws -> URL {
    let manifest = SourceLocation(file: package.appendingPathComponent("Package.swift").path)
    guard FileManager.default.fileExists(atPath: manifest.file) else {
      throw InputError("the file is missing; 'swift.package' must name a SwiftPM package", at: manifest)
    }
    var errors: [InputError] = []
    var tail = OutputTail()
    let command = ["swift", "build", "--build-tests", "--no-color-diagnostics"] + flags
    let ending = try ChildProcess(command: command, folder: package).run { line in
      if let error = InputError(toolOutput: line, marker: "error:") { errors.append(error) }
      tail.append(line)
      return true
    }
    let commandNotFound: Int32 = 127
    if ending == .exited(commandNotFound) { throw InputError("Swift tests need 'swift' on the PATH", at: manifest) }
    guard ending == .exited(0) else {
      throw Failure(errors: errors.isEmpty ? [InputError("the tests do not build:\(tail)", at: manifest)] : errors)
    }
    guard let executable = newestTestProduct(in: package.appendingPathComponent(".build/debug")) else {
      throw InputError("the package has no test target", at: manifest)
    }
    return executable
  }

  /// A package that was renamed leaves its old product behind.
  private static func newestTestProduct(in folder: URL) -> URL? {
    func date(_ file: URL) -> Date {
      (try? file.resourceValues(forKeys: [.contentModificationDateKey]).contentModificationDate) ?? .distantPast
    }
    let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    return names.filter { $0.hasSuffix(".xctest") }.map { folder.appendingPathComponent($0) }
      .max { date($0) < date($1) }
  }
}
