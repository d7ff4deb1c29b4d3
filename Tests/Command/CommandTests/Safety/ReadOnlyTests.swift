import XCTest

final class ReadOnlyTests: XCTestCase {
  /// Root writes anywhere until it gives up that power.
  private let command = (getuid() == 0 ? "setpriv --bounding-set -dac_override " : "") + "\"$snap\""

  func testReadOnlyReferencesCanBeVerifiedButNotReplaced() throws {
    let project = try TestProject()
    try project.writeBox()
    try project.run("record").expect(0)
    let before = try project.contents()
    try project.shell("chmod -R a-w snapshots")
    defer { _ = try? project.shell("chmod -R u+w snapshots") }
    try XCTSkipIf(
      project.shell("[ $UID != 0 ] || setpriv --bounding-set -dac_override test ! -w snapshots").status != 0,
      "root cannot give up its powers here")

    try project.shell("\(command) verify").expect(0)
    try project.writeBox(x: 6)
    try project.shell("\(command) record").expect(2, saying: "tiny_portrait.png", "Permission denied")
    try project.shell("\(command) verify").expect(1)
    try project.shell("\(command) accept").expect(2, saying: "Permission denied")
    XCTAssertEqual(try project.contents(), before)
  }
}
