import Foundation
import TestSupport
import XCTest

/// An installed command compiles only the app, against the optimised library that it brings.
final class InstalledBuildTests: LibraryBuildCase {
  /// That of `make library`, so that the two share their work.
  private let scratch = LibraryBuildCase.library + "/.build/library-build"

  func testAnInstalledCommand() throws {
    let prefix = try install()
    let command = prefix.folder["bin/tempura-snap"].path
    let project = try plantApp()
    try project.start([command, "record"], environment: ["CI": "true"]).wait().expect(
      0, saying: "Adapting the sources\n", "Building the app\n", "Running the tests\n", "10 recorded")
    XCTAssertEqual(project.files(in: ".tempura-snap").filter { $0.contains("UIKit.build/") }, [])
    let cached = project.files(in: ".tempura-snap").filter { $0.contains("/CHarfBuzz-") && $0.hasSuffix(".pcm") }
    XCTAssertEqual(cached.count, 1, "the build must find the entries that were made while it started")

    try checkThatSourcesDrawTheSame(as: project)
    try checkAnotherToolchain(in: prefix, command: command, recorded: project)
  }

  private func install() throws -> TestProject {
    let prefix = try TestProject(settings: nil, named: "a prefix")
    let script = """
      mkdir bin share && cp "$0" bin && ln -s "$1" share/tempura-snap && "$1/Tools/build-library" lib/tempura-snap "$2"
      """
    try prefix.start(["/bin/bash", "-c", script, TestProject.executable.path, Self.library, scratch]).wait().expect(0)
    return prefix
  }

  private func plantApp(with references: TestProject? = nil) throws -> TestProject {
    let project = try TestProject(settings: nil)
    let sources = [Repository.path("Fixtures/PlantApp/.")] + (references.map { [$0.folder["snapshots"].path] } ?? [])
    try project.start(["/bin/cp", "-r"] + sources + ["."]).wait().expect(0)
    try project.write(
      "matrix: {devices: [iphone-15]}\nswift: {project: project.yml, previews: true, tests: [PlantsSnapshotTests]}\n",
      to: "tempura-snap.yaml")
    return project
  }

  private func checkThatSourcesDrawTheSame(as recorded: TestProject) throws {
    var project = try plantApp(with: recorded)
    try shareBuild(with: &project)
    try project.run("verify").expect(0, saying: "10 passed")
  }

  private func checkAnotherToolchain(in prefix: TestProject, command: String, recorded: TestProject) throws {
    try prefix.shell(#"sed -i 's/"compilerVersion": "/&Old /' lib/tempura-snap/toolchain.json"#).expect(0)
    let environment = ["XDG_CACHE_HOME": prefix.folder["cache"].path]

    var broken = try plantApp()
    try broken.wrapSwift(adding: ["--no-such-option"])
    let failure = try broken.start([command, "verify"], environment: environment).wait()
      .expect(2, saying: "was built with Old Swift", "built once for yours", "cannot build tempura-snap's library")
    let folder = String(try XCTUnwrap(failure.errors.firstMatch(of: /kept in (.*)\.\n/)).1)
    XCTAssertFalse(FileManager.default.fileExists(atPath: folder))

    // As a killed run leaves them: the modules compiled, and the folder half filled.
    let leftovers = #"rm -r "$0.build" && ln -s "$1" "$0.build" && mkdir -p "$0.part/modules""#
    try prefix.start(["/bin/bash", "-c", leftovers, folder, scratch]).wait().expect(0)
    let projects = [recorded, try plantApp(with: recorded)]
    let runs = try projects.map { try $0.start([command, "verify"], environment: environment) }
    for run in runs { run.wait().expect(0, saying: "10 passed") }

    let later = try recorded.start([command, "verify"], environment: environment).wait().expect(0)
    XCTAssertFalse(later.errors.contains("built once"), later.errors)
  }
}
