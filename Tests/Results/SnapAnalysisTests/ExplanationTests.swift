import SnapAnalysis
import SnapModel
import SnapStore
import TestSupport
import XCTest

final class ExplanationTests: XCTestCase {
  private func changes(_ old: [Sketch], _ new: [Sketch]) -> [ViewChange] {
    TreeDifference(from: Sketch.screen(old), to: Sketch.screen(new)).changes
  }

  private func lines(_ old: [Sketch], _ new: [Sketch]) -> [String] { Explanation(changes(old, new)).lines() }

  private func row(_ text: String, id: String? = nil) -> Sketch {
    Sketch(id: id, children: [.label(text, id: id.map { $0 + "Title" }), .label("Detail")])
  }

  func testATextThatWrapsComesBeforeWhatItPushesDown() {
    let rows = (1...14).map { row("Row \($0)") }
    let old = [Sketch.label("Hi", id: "title")] + rows
    let new = [Sketch.label("Hello", id: "title", lines: 2)] + rows
    XCTAssertEqual(
      lines(old, new),
      [
        "label `title`: text changed from \"Hi\" to \"Hello\", and now wraps to 2 lines",
        "14 views below it moved down 20 pt",
      ])
    XCTAssertEqual(changes(old, new).map(\.kind), ["text", "resized"] + Array(repeating: "moved", count: 14))
  }

  func testAnInsertedOrRemovedRowIsOneCauseWhateverItDoesToIDs() {
    var generator = SeededGenerator(seed: 7)
    for round in 0..<100 {
      let id = round.isMultiple(of: 2) ? "row" : nil
      let old = (0..<Int.random(in: 0...9, using: &generator)).map { _ in
        row("Row \(Int.random(in: 0...3, using: &generator))", id: id)
      }
      let place = Int.random(in: 0...old.count, using: &generator)
      var new = old
      new.insert(row("New", id: id), at: place)
      let moves = Array(repeating: "moved", count: old.count - place)
      XCTAssertEqual(changes(old, new).map(\.kind), ["added"] + moves)
      XCTAssertEqual(changes(new, old).map(\.kind), ["removed"] + moves)
      XCTAssertEqual(changes(new, new), [])
    }
  }

  func testOneOfSeveralIdenticalRowsChangesAlone() {
    XCTAssertEqual(
      lines([row("A"), row("A"), row("A")], [row("A"), row("B"), row("A")]),
      ["label \"B\": text changed from \"A\" to \"B\""])
  }

  func testARowThatPushesAnotherOutIsNotTakenForAnEdit() {
    XCTAssertEqual(
      lines([row("A"), row("B"), row("C")], [row("N"), row("A"), row("B")]),
      [
        "view \"N\": added, with 2 views inside", "view \"C\": removed, with 2 views inside",
        "2 views moved down 40 pt",
      ])
  }

  func testSwappedRowsOnlyMove() {
    XCTAssertEqual(
      lines([row("A"), row("B")], [row("B"), row("A")]), ["view \"B\": moved up 40 pt", "view \"A\": moved down 40 pt"])
  }

  func testStyleNamesEachPropertyWithBothValues() {
    let old = Sketch(id: "card", height: 10, edit: { $0.style.backgroundColor = Color(hex: 0xFF0000) })
    var new = old
    new.edit = {
      $0.style.backgroundColor = Color(hex: 0x0A0B0C, alpha: 0.5)
      $0.style.cornerRadius = 4.5
    }
    XCTAssertEqual(
      lines([old], [new]),
      ["view `card`: background changed from #FF0000 to #0A0B0C80, corner radius changed from 0 to 4.5"])
  }

  func testHidingIsRemovalAndAButtonAnswersForItsLabel() {
    func button(_ title: String, flags: CapturedView.Flags = .control) -> Sketch {
      var label = Sketch.label(title)
      label.edit = { $0.flags = flags.subtracting(.control).union(.systemPart) }
      return Sketch(type: "button", id: "save", edit: { $0.flags = flags }, children: [label])
    }
    XCTAssertEqual(lines([button("Save")], [button("Done")]), ["button `save`: text changed from \"Save\" to \"Done\""])
    XCTAssertEqual(
      lines([button("Save")], [button("Save", flags: [.control, .hidden])]), ["button `save`: now hidden"])
  }

  func testAContentsHeightComesBeforeItsContainers() {
    func card(_ height: Double) -> [Sketch] { [Sketch(id: "card", children: [Sketch(id: "photo", height: height)])] }
    XCTAssertEqual(changes(card(10), card(30)).map { "\($0.kind) \($0.id)" }, ["resized photo", "resized card"])
  }

  func testALongTextIsQuotedWhereItDiffers() {
    let start = String(repeating: "word ", count: 20)
    XCTAssertEqual(
      lines([.label(start + "one", id: "a")], [.label(start + "two", id: "a")]),
      ["label `a`: text changed from \"…word word word one\" to \"…word word word two\""])
  }

  func testAChangedFontFileIsTheCauseInTheViewsThatDrawWithIt() {
    func screen(lines: Int) -> [CapturedView] {
      var (title, body) = (Sketch.label("Hi", id: "title", lines: lines), Sketch.label("Body", id: "body"))
      title.edit = { $0.paint.fonts = ["Brand.ttf"] }
      body.edit = { $0.paint.fonts = ["Other.ttf"] }
      return Sketch.screen([title, body])
    }
    var context = TreeDifference.Context()
    context.changedFonts = ["Brand.ttf"]
    let findings = TreeDifference(from: screen(lines: 1), to: screen(lines: 2), context: context).findings
    XCTAssertEqual(findings.causes.map(\.namedID), ["font:Brand.ttf"])
    XCTAssertEqual(findings.changes.filter { $0.cause != nil }.map(\.id), ["title"])
  }

  func testOneEditIsOneGroupThoughItsConsequencesDiffer() {
    let old: [Sketch] = [.label("Hi", id: "title"), .label("Body", id: "body")]
    let edits: [[Sketch]] = [
      [.label("Hello", id: "title"), old[1]], [.label("Hallo", id: "title", lines: 2), old[1]],
      [.label("Hello", id: "title"), .label("Other", id: "body")],
    ]
    let results = edits.enumerated().map { index, new in
      let origin = SnapshotOrigin(suite: "s", case: "c", variant: VariantLabel([.device: "d\(index)"]))
      var result = SnapshotResult(origin, status: .changed)
      result.causes = TreeDifference(from: Sketch.screen(old), to: Sketch.screen(new)).findings.causes
      return result
    }
    let groups = CauseList(results).groups.map { $0.snapshots.map { $0.variant[.device] } }
    XCTAssertEqual(groups, [["d0", "d1", "d2"], ["d2"]])
  }
}
