import Foundation
import TestSupport
import XCTest

/// These build other packages, which takes minutes.
final class RealPackageTests: XCTestCase {
  private let root = Repository.url.path

  private static let manifest = """
    // swift-tools-version: 6.2
    import PackageDescription
    let package = Package(
      name: "App",
      dependencies: [.package(url: "file://\\(Context.packageDirectory)/.vendor/tempura-snap", from: "1.0.0")],
      targets: [.testTarget(name: "AppTests", dependencies: [.product(name: "SnapTesting", package: "tempura-snap")])])
    """

  private static func tests(x: Int) -> String {
    """
    import SnapTesting
    import Testing

    @MainActor func screen() -> UIView {
      let (screen, box) = (UIView(), UIView(frame: CGRect(x: \(x), y: 5, width: 10, height: 10)))
      box.backgroundColor = .red
      screen.addSubview(box)
      return screen
    }

    func misbehave() {
      if ProcessInfo.processInfo.environment["MISHAP"] == "crash" { fatalError("on purpose") }
      while ProcessInfo.processInfo.environment["MISHAP"] == "hang" { sleep(1) }
    }

    final class Old: XCTestCase {
      func testA() { misbehave() }
      func testBox() { assertSnapshot(of: screen()) }
    }

    struct New {
      @Test func a() { misbehave() }
      @Test func box() async { await assertSnapshot(of: screen()) }
      @Test func plain() { assertSnapshot(of: screen()) }
      @Test @MainActor func isolated() { assertSnapshot(of: screen()) }
    }
    """
  }

  override func setUpWithError() throws {
    let isWanted = ProcessInfo.processInfo.environment["TEMPURA_SNAP_SLOW_TESTS"] == "1"
    try XCTSkipUnless(isWanted, "set TEMPURA_SNAP_SLOW_TESTS=1")
  }

  func testAPackageThatDependsOnThisOneByURL() throws {
    let project = try TestProject(settings: TestProject.tinyMatrix + "swift: {package: .}\n")
    try project.write(Self.manifest, to: "Package.swift")
    try project.write(Self.tests(x: 5), to: "Tests/AppTests/Tests.swift")
    let publish = """
      mkdir -p .vendor/tempura-snap && cd .vendor/tempura-snap && cp -r "$1"/{Package.swift,Sources,Tests} . &&
      git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm copy && git tag 1.0.0
      """
    try project.start(["/bin/bash", "-c", publish, "publish", root]).wait().expect(0)

    try project.run("record").expect(0)
    let names = ["New/box", "New/isolated", "New/plain", "Old/testBox"].map { "AppTests.\($0)/tiny_portrait" }
    XCTAssertEqual(project.files(), names.map { "\($0).png" })
    try project.run("verify").expect(0)
    try project.shell("swift test").expect(0)
    try project.run("list").expect(0, saying: names[0], names[3])
    XCTAssertEqual(try project.run("verify", "--filter", "*/testBox/*", "--format", "json").statuses, ["passed"])
    let shards = try ["1/2", "2/2"].flatMap { try project.run("verify", "--shard", $0, "--format", "json").snapshots }
    XCTAssertEqual(shards.compactMap { $0["name"] as? String }.sorted(), names)

    for (mishap, word) in [("crash", "crashed: on purpose"), ("hang", "hung")] {
      let environment = ["MISHAP": mishap, "TEMPURA_SNAP_TEST_TIMEOUT": "5"]
      let outcome = try project.run("verify", "--format", "json", environment: environment)
      outcome.expect(2, saying: "testA \(word)", "a() \(word)")
      XCTAssertEqual(outcome.statuses, Array(repeating: "passed", count: 4))
    }

    try project.write(Self.tests(x: 6), to: "Tests/AppTests/Tests.swift")
    XCTAssertEqual(
      try project.run("verify", "--format", "json").expect(1).statuses, Array(repeating: "changed", count: 4))
    try project.shell("swift test").expect(
      1, saying: "Tests.swift:18: error:", "Tests.swift:23:", "\(names[0]).diff.png", "\(names[3]).diff.png")
  }

  func testTheTodoAppVerifiesOnEveryDeviceInBothLanguages() throws {
    let project = try TestProject()
    func run(_ arguments: String...) throws -> TestProject.Outcome {
      let command = ["/usr/bin/env", "-C", root + "/Fixtures/TodoApp", TestProject.executable.path]
      return try project.start(command + arguments + ["--format", "json"]).wait().expect(0)
    }
    XCTAssertEqual(try run("verify").statuses, Array(repeating: "passed", count: 8 * 5 * 2))
    let italian = try run("layout", "--filter", "*/busy/*", "--locale", "it", "--device", "iphone-x")
    XCTAssertTrue(italian.output.contains("Annaffiare il basilico"))
  }
}
