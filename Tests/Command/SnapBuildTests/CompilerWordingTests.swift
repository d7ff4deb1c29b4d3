import SnapModel
import TestSupport
import XCTest

@testable import SnapBuild

/// What the real compiler says of API that is missing.
final class CompilerWordingTests: XCTestCase {
  private func errors(in source: String) throws -> [InputError] {
    let folder = try ScratchFolder()
    try folder.write(source, to: "A.swift")
    var errors: [InputError] = []
    let compiler = ChildProcess(
      command: ["swiftc", "-typecheck", "-no-color-diagnostics", "A.swift"], folder: folder.url)
    _ = try compiler.run { line in
      if let error = ToolMessage.error(in: line) { errors.append(error) }
      return true
    }
    return errors
  }

  private func missing(in source: String) throws -> [String] {
    try errors(in: source).compactMap { ToolMessage.missing(in: $0.message) }.map { "\($0.kind) \($0.name)" }.sorted()
  }

  func testAnErrorIsReadOnceWithItsPlace() throws {
    let errors = try errors(in: "\nlet a: Int = \"\"\n")
    XCTAssertEqual(errors.map(\.location), [SourceLocation(file: "A.swift", line: 2, column: 14)])
    XCTAssertNil(errors.first.flatMap { ToolMessage.missing(in: $0.message) })
  }

  func testAMissingModuleIsNamed() throws {
    XCTAssertEqual(try missing(in: "import ARKit\n"), ["module ARKit"])
  }

  func testMissingTypesNamesAndMembersAreNamed() throws {
    let source = """
      struct View {}
      @available(*, unavailable) func old() {}
      func a(_: Session) {}
      func b() { start() }
      func c() { old() }
      func d(_: View.Style) {}
      func e(view: View) { view.sparkle() }
      func f() { View.shared() }
      """
    XCTAssertEqual(
      try missing(in: source),
      ["member View.shared", "member View.sparkle", "type A.View.Style", "type Session", "type old()", "type start"])
  }
}
