import Foundation
import SnapAdapterJob
import SnapModel
import TestSupport
import XCTest

final class DoubtTests: XCTestCase {
  /// Whether the app's `code` is marked once it has lost `name`. Each of the `others` is a file of its own.
  private func isMarked(
    _ code: String, afterLosing name: String, of owner: String? = nil, others: [String] = []
  ) throws -> Bool {
    let folder = try ScratchFolder()
    let kit = DoubtJob.Module(name: "Kit", files: [try folder.write("public let margin = 8", to: "Kit.swift").path])
    let copy = try folder.write("#sourceLocation(file: \"A.swift\", line: 1)\n" + code, to: "A.adapted.swift").path
    let rest = try others.enumerated().map { try folder.write($1, to: "Other\($0).swift").path }
    var app = DoubtJob.Module(name: "App", files: [copy] + rest)
    app.visible = ["Kit", "App"]
    let place = SnapModel.SourceLocation(file: "B.swift", line: 1)
    app.repairs = [Repair(.declaration, owner: owner, name: name, at: place, error: "gone", missing: nil)]
    let job = DoubtJob(library: Repository.url.path, root: folder.url.path, modules: [kit, app])
    let result: RepairResult = try folder.askAdapter("doubt", job)
    return result.files[copy]?.contains("_doubting(") == true
  }

  func testAUseOfADroppedGlobalIsMarkedIfAnImportedOneCouldTakeItsPlace() throws {
    XCTAssertTrue(try isMarked("func width() -> Int { margin }", afterLosing: "margin"))
    XCTAssertTrue(try isMarked("func make() -> Any { Timer() }", afterLosing: "Timer"))
    XCTAssertFalse(try isMarked("func width(gap: Int) -> Int { gap }", afterLosing: "gap"))
  }

  func testARivalIsFoundThroughAChainOfOtherFiles() throws {
    let chain = [
      "final class\n  Card: App.Panel {}", "class Panel {}", "extension Panel: Größe {}", "protocol Größe: 大小 {}",
    ]
    let rest = ["protocol 大小 {}", "extension 大小 { var width: Int { 1 } }"]
    let use = "func measure(card: Card) -> Int { 2×card.width }"
    XCTAssertTrue(try isMarked(use, afterLosing: "width", of: "Card", others: chain + rest))
    XCTAssertFalse(try isMarked(use, afterLosing: "width", of: "Card", others: chain + rest.dropLast()))
  }

  func testAnInitializerIsFoundByItsTypeOrItsLabels() throws {
    let type = ["enum Deck { struct Card { init(size: Double) {} } }"]
    for (call, isUse) in [("Deck.Card(size: 1)", true), ("add(.init(size: 1))", true), ("add(.init(name: 1))", false)] {
      let isMarked = try isMarked("func deal() { \(call) }", afterLosing: "init(size:)", of: "Deck.Card", others: type)
      XCTAssertEqual(isMarked, isUse, call)
    }
  }
}
