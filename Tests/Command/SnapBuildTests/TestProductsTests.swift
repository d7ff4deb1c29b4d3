import Foundation
import TestSupport
import XCTest

@testable import SnapBuild

/// Choosing among the files of a build. `ToolchainBuildTests` shows that real builds leave such files.
final class TestProductsTests: XCTestCase {
  private func programs(among names: [String], targets: [String]) throws -> [String] {
    let folder = try ScratchFolder()
    for name in names { XCTAssertEqual(chmod(try folder.write("", to: name).path, 0o755), 0) }
    try folder.write("", to: "Tests.swiftmodule/x86_64.swiftmodule")
    try folder.write("", to: "AppPackageTests.txt")
    return try TestProducts.programs(in: folder.url, package: "App", targets: targets).map(\.lastPathComponent)
  }

  func testOneProgramMayHoldEveryTarget() throws {
    let names = ["App", "AppPackageTests.xctest", "FormerPackageTests.xctest", "TestsTool"]
    XCTAssertEqual(try programs(among: names, targets: ["Tests", "More"]), ["AppPackageTests.xctest"])
    XCTAssertEqual(try programs(among: names, targets: ["Tests", "AppPackageTests"]), ["AppPackageTests.xctest"])
    XCTAssertEqual(try programs(among: names, targets: []), [])
  }

  func testEachTargetMayHaveItsOwn() throws {
    let names = ["Tests.so", "Tests-test-runner", "Tests-UI-test-runner", "Deleted-test-runner"]
    XCTAssertEqual(
      try programs(among: names, targets: ["Tests", "Tests-UI"]), ["Tests-test-runner", "Tests-UI-test-runner"])
  }

  func testATargetWithNoProgramIsAnError() {
    for first in ["Tests", "AppPackageTests"] {
      XCTAssertThrowsError(try programs(among: ["\(first)-test-runner"], targets: [first, "More"])) {
        XCTAssertTrue("\($0)".contains("cannot find the test program of More"), "\($0)")
      }
    }
  }
}
