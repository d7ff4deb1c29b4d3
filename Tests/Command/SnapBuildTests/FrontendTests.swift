import SnapFiles
import TestSupport
import XCTest

@testable import SnapBuild

final class FrontendTests: XCTestCase {
  func testTheDriversFlagsReachTheCompilerWhateverTheFolderIsCalled() throws {
    let folder = try ScratchFolder(named: #"Zoë's "app" \ $HOME"#)
    try folder.write("module Sizes { header \"sizes.h\" }", to: "include/module.modulemap")
    try folder.write("enum { margin = 8 };", to: "include/sizes.h")
    let good = try folder.write("import Sizes\n#if WIDE\nlet gap = margin\n#endif", to: "Good.swift").path
    let bad = try folder.write("func width() -> Int { gap + absent }", to: "Bad.swift").path
    let flags = ["-DWIDE", "-parse-as-library", "-I", folder["include"].path, "-Xfrontend", "-debug-diagnostic-names"]
    let frontend = try XCTUnwrap(
      Frontend(
        driver: "swiftc", flags: flags + ["-diagnostic-style", "llvm"], work: Folder(path: folder.url.path, label: "")))

    var log = CompilerLog { _ in true }
    XCTAssertTrue(try frontend.run(["-typecheck", "-primary-file", good, bad], log: &log))
    XCTAssertFalse(try frontend.run(["-typecheck", good, "-primary-file", bad], log: &log))
    XCTAssertEqual(log.errors.map(\.missing), ["absent"])
  }

  func testADriverThatDescribesNoJobIsNotUsed() throws {
    let folder = try ScratchFolder()
    XCTAssertNil(try Frontend(driver: "echo", flags: [], work: Folder(path: folder.url.path, label: "")))
  }
}
