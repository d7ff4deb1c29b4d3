import Foundation
import TestSupport
import XCTest

@testable import SnapBuild

final class ChildProcessTests: XCTestCase {
  private func ending(of script: String, patience: Duration? = nil) throws -> ChildProcess.Ending {
    try ChildProcess(command: ["sh", "-c", script], patience: patience).run { _ in false }
  }

  func testFoldersWordsAndVariablesArriveAsTheyAre() throws {
    let folder = try ScratchFolder(named: "a=b $(c) 'd'")
    let program = try folder.write("#!/bin/sh\npwd -P\necho \"$1\"\nprintf %s \"$WORD\"\n", to: "e=f")
    XCTAssertEqual(chmod(program.path, 0o755), 0)
    let child = ChildProcess(command: [program.path, "$HOME; *"], folder: folder.url, environment: ["WORD": "g=h i"])
    XCTAssertEqual(try child.output(), "\(folder.url.resolvingSymlinksInPath().path)\n$HOME; *\ng=h i")
  }

  func testEachWayOfEndingIsToldApart() throws {
    XCTAssertEqual(try ending(of: "exit 3"), .exited(3))
    XCTAssertEqual(try ending(of: "kill -TERM $$"), .killed(signal: SIGTERM))
    XCTAssertEqual(try ending(of: "exec sleep 60 >&- 2>&-", patience: .milliseconds(50)), .stalled)
    XCTAssertEqual(try ChildProcess.runOnTerminal(["sh", "-c", "exit 4"]), .exited(4))
    XCTAssertNil(try ChildProcess(command: ["sh", "-c", "echo half; exit 1"]).output())
  }

  func testAMissingProgramIsNoticed() throws {
    let folder = try ScratchFolder()
    XCTAssertEqual(
      try ChildProcess(command: ["no-such-program"], folder: folder.url).run { _ in true }, ChildProcess.notFound)
    XCTAssertThrowsError(try ChildProcess.runOnTerminal(["no-such-program"]))
  }

  /// Ctrl-C goes to the terminal's process group.
  func testAChildStaysInThisProcessGroup() throws {
    let group = try ChildProcess(command: ["cut", "-d", " ", "-f", "5", "/proc/self/stat"]).output()
    XCTAssertEqual(group, "\(getpgrp())")
  }
}
