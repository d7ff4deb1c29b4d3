import TestSupport
import XCTest

/// The guard on released references, in a scratch checkout.
final class ReleasedPixelsTests: XCTestCase {
  private let reference = "snapshots/box/default/tiny_portrait.png"

  private func release() throws -> TestProject {
    let project = try TestProject()
    try setRenderer(3, in: project)
    try project.writeBox()
    try project.run("record").expect(0)
    try project.checkRelease("pixels", "--renew").expect(0)
    return project
  }

  private func setRenderer(_ version: Int, in project: TestProject) throws {
    try project.write("package static let renderer: Int = \(version)\n", to: "Sources/Store/Versions.swift")
  }

  private func moveBox(to x: Int, in project: TestProject) throws {
    try project.writeBox(x: x)
    try project.run("record").expect(0)
  }

  func testOtherPixelsNeedAHigherVersion() throws {
    let project = try release()
    try moveBox(to: 6, in: project)
    try project.checkRelease("pixels").expect(1, saying: reference, "other pixels", "Versions.renderer")
    try setRenderer(4, in: project)
    try project.checkRelease("pixels").expect(0)
    try setRenderer(2, in: project)
    try project.checkRelease("pixels").expect(2, saying: "below the released 3")
  }

  func testOnlyThePixelsOfReleasedReferencesCount() throws {
    let project = try release()
    let before = try project.bytes(reference)
    let encodeAgain = "import sys; from PIL import Image; Image.open(sys.argv[1]).convert('RGBA').save(sys.argv[1])"
    try project.start(["/usr/bin/python3", "-c", encodeAgain, reference]).wait().expect(0)
    XCTAssertNotEqual(try project.bytes(reference), before)
    try project.write(before, to: "snapshots/new.png")
    try project.checkRelease("pixels").expect(0)

    try project.write("not a picture", to: reference)
    try project.checkRelease("pixels").expect(2, saying: "\(reference): cannot be decoded")
    try project.remove(reference)
    try project.checkRelease("pixels").expect(1, saying: reference, "has gone")
  }

  func testAnExceptionNeedsAReasonAndAllowsOneChange() throws {
    let (project, exceptions) = (try release(), ".ci/released/pixels-exceptions.txt")
    try moveBox(to: 6, in: project)
    let line = try project.checkRelease("pixels").expect(1).errors.prefix { $0 != "\n" }
    try project.write("# Heading\n\(line)\n", to: exceptions)
    try project.checkRelease("pixels").expect(2, saying: "pixels-exceptions.txt:2: give the reason")
    try project.write("# Heading\n\n# The fixture's box moved.\n\(line)\n", to: exceptions)
    try project.checkRelease("pixels").expect(0)

    try moveBox(to: 7, in: project)
    try project.checkRelease("pixels").expect(1, saying: "other pixels")
    try moveBox(to: 5, in: project)
    try project.checkRelease("pixels").expect(1, saying: "pixels-exceptions.txt:4: this exception allows nothing")
  }
}

extension TestProject {
  /// Runs one guard of `Tools/check-release` with this project as the checkout.
  func checkRelease(_ name: String, _ more: String...) throws -> Outcome {
    try start([Repository.path("Tools/check-release"), "--root", folder.url.path, "--only", name] + more).wait()
  }
}
