import Foundation
import SnapFiles
import SnapModel

/// The compiler's cache of the system's headers and of Swift Testing's interface.
///
/// Filling it takes seconds on one core, and all else in a build waits. So it is filled while the sources are adapted
/// and SwiftPM starts. The compiler locks each entry, and makes any that it finds missing.
struct ModuleCache {
  private static let imports: String = "import SnapAppSupport\nimport XCTest\nimport Testing\n"
  /// That of the program which SwiftPM generates to run the tests.
  private static let runnerLanguageMode: String = "5"

  private let work: Folder
  private let filling: DispatchGroup = DispatchGroup()

  init(in work: Folder) {
    self.work = work
  }

  /// Among the build's products, so that it goes when they do.
  private var folder: String { work.path + "/package/.build/module-cache" }

  var compilerFlags: [String] { ["-module-cache-path", folder] }

  /// Each language mode has entries of its own.
  func startFilling(for library: BuiltLibrary, languageModes: [String]) throws(InputError) {
    if FilePath.exists(folder) { return }
    try work.update(Array(Self.imports.utf8), at: "Imports.swift")
    let check = ["swiftc", "-typecheck", work.path + "/Imports.swift", "-Xfrontend", "-enable-cross-import-overlays"]
    let command = check + compilerFlags + (try library.importFlags())
    for mode in Set(languageModes + [Self.runnerLanguageMode]) {
      // The build reports whatever goes wrong here.
      DispatchQueue.global().async(group: filling) {
        _ = try? ChildProcess(command: command + ["-swift-version", mode]).output()
      }
    }
  }

  /// A run that fails early must leave no compiler writing in the project.
  func waitUntilFilled() { filling.wait() }
}
