import XCTest

/// A Swift package of Tempura screens, against its committed references.
final class TodoAppBuildTests: LibraryBuildCase {
  func testTheTodoAppVerifiesOnEveryDeviceInBothLanguages() throws {
    let project = try project(copying: "TodoApp")
    let manifest = String(decoding: try project.bytes("Package.swift"), as: UTF8.self)
    try project.write(manifest.replacing(#""../..""#, with: Self.library.debugDescription), to: "Package.swift")

    let statuses = try project.run("verify", "--format", "json").expect(0).statuses
    XCTAssertEqual(statuses, Array(repeating: "passed", count: 8 * 5 * 2))
    try project.run("layout", "--filter", "*/busy/*", "--locale", "it", "--device", "iphone-x", "--format", "json")
      .expect(0, saying: "Annaffiare il basilico")
  }
}
