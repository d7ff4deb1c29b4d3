import Foundation
import TestSupport
import XCTest

/// A test that builds a package that depends on this one. Compiling the library takes minutes, so they share one build.
///
/// SwiftPM reuses a module when its sources' paths, its flags and its build folder are the same. So each package depends
/// on this checkout by path, and finds on its `PATH` a `swift` that passes the real one the same folder and flags.
class LibraryBuildCase: XCTestCase {
  /// As the command finds it.
  static let library = Repository.url.resolvingSymlinksInPath().path

  private static let folder = library + "/.build/package-tests"
  /// The library's objects, as the first of these tests left them.
  nonisolated(unsafe) private static var firstObjects: [String: Date]?

  private var lock: FileHandle?

  override func setUpWithError() throws {
    try FileManager.default.createDirectory(atPath: Self.folder, withIntermediateDirectories: true)
    // Under `swift test --parallel` they are in different processes.
    let descriptor = open(Self.folder + "/turn", O_CREAT | O_RDWR | O_CLOEXEC, 0o644)
    lock = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    XCTAssertEqual(flock(descriptor, LOCK_EX), 0)
    // SwiftPM would take the last package's plan and dependencies for this one's.
    for name in ["debug.yaml", "workspace-state.json"] {
      try? FileManager.default.removeItem(atPath: "\(Self.folder)/\(name)")
    }
  }

  override func tearDown() {
    let objects = Self.objects()
    XCTAssertFalse(objects.isEmpty, "UIKit was not built in \(Self.folder)")
    let first = Self.firstObjects ?? objects
    Self.firstObjects = first
    // The compiler may choose to do a file again. Builds that do not share their work do them all.
    let again = objects.keys.filter { first[$0] != objects[$0] }.sorted()
    XCTAssertLessThan(again.count, objects.count / 10, "UIKit was compiled again: \(again.prefix(5))")
    lock = nil
  }

  /// From now on, the project's builds go to the shared folder.
  func shareBuild(with project: inout TestProject) throws {
    // These are an adapted app's flags. With others, SwiftPM would start the compiler again on each of our modules.
    try project.wrapSwift(
      adding: ["--scratch-path", Self.folder, "-debug-info-format", "none"],
      compilerFlags: ["-index-ignore-system-modules", "-use-ld=lld"])
  }

  /// A project that holds a copy of a fixture's folder.
  func project(copying fixture: String) throws -> TestProject {
    var project = try TestProject(settings: nil)
    try project.start(["/bin/bash", "-c", #"cp -r "$0"/* ."#, Repository.path("Fixtures/" + fixture)]).wait().expect(0)
    try shareBuild(with: &project)
    return project
  }

  private static func objects() -> [String: Date] {
    let paths = (try? FileManager.default.subpathsOfDirectory(atPath: folder)) ?? []
    var dates: [String: Date] = [:]
    for path in paths where path.contains("/UIKit.build/") && path.hasSuffix(".o") {
      dates[path] =
        (try? FileManager.default.attributesOfItem(atPath: "\(folder)/\(path)"))?[.modificationDate] as? Date
    }
    return dates
  }
}

extension TestProject {
  /// Puts first on the `PATH` a `swift` that runs the real one, with `options` after the subcommand.
  /// A call that has no flag of its own for the compiler gets `compilerFlags`.
  mutating func wrapSwift(adding options: [String], compilerFlags: [String] = []) throws {
    func quoted(_ words: [String]) -> String {
      words.map { "'" + $0.replacing("'", with: #"'\''"#) + "'" }.joined(separator: " ")
    }
    let script = """
      #!/bin/sh
      subcommand=$1
      shift
      case " $* " in
        *" -Xswiftc "*) ;;
        *) set -- \(quoted(compilerFlags.flatMap { ["-Xswiftc", $0] })) "$@" ;;
      esac
      PATH=${PATH#*:} exec swift "$subcommand" \(quoted(options)) "$@"

      """
    XCTAssertEqual(chmod(try folder.write(script, to: ".bin/swift").path, 0o755), 0)
    environment["PATH"] = folder[".bin"].path + ":" + (ProcessInfo.processInfo.environment["PATH"] ?? "")
  }
}
