import TestSupport
import XCTest

final class BadInputTests: XCTestCase {
  @MainActor func testAMisspeltNameGetsItsPlaceAndTheNearestValidOne() async throws {
    let expected = [
      "veiw: {}": "1:1: unknown key 'veiw'; did you mean 'view'?",
      "view: {type: lable}": "1:14: unknown view type 'lable'; did you mean 'label'?",
      "view: {type: label, txet: a}": "1:21: unknown label key 'txet'; did you mean 'text'?",
      "view: {hidden: true}": "1:8: unknown view key 'hidden'; did you mean 'isHidden'?",
      "view: {subveiws: []}": "1:8: unknown view key 'subveiws'; did you mean 'subviews'?",
      "view: {type: label, font: {wieght: bold}}": "1:28: unknown font key 'wieght'; did you mean 'weight'?",
      "view: {tintColor: sytemRed}": "1:19: unknown colour 'sytemRed'; did you mean 'systemRed'?",
      "view: {}\nmatrix: {devices: [iphnoe-15]}": "2:20: unknown device 'iphnoe-15'; did you mean 'iphone-15'?",
      "view: {id: card, constraints: [crad.width == 1]}": "1:32: unknown id 'crad'; did you mean 'card'?",
      "view: {constraints: [self.widht == 1]}": "1:22: unknown attribute 'widht'; did you mean 'width'?",
      "view: {subviews: [{if: dnoe}]}\nmodel: {done: true}":
        "1:24: in the case 'default', unknown model value 'dnoe'; did you mean 'done'?",
    ]
    for (text, message) in expected { XCTAssertEqual(try CaseProject(text).failure, "a.snap.yaml:\(message)") }
  }

  @MainActor func testUnusableValuesAreRefused() async throws {
    let expected = [
      "": "1:1: missing key 'view'",
      "view: {frame: [0, 0, -1, 5]}": "1:15: a width or height cannot be negative",
      "view: {cornerRadius: .nan}": "1:22: expected a finite number, found '.nan'",
      "view: {alpha: 50}": "1:15: expected a number from 0 to 1, found '50'",
      "view: {tintColor: '#12345'}": "1:19: expected a colour as #RRGGBB or #RRGGBBAA, found '#12345'",
      "view: {subviews: [{id: a}, {id: a}]}": "1:33: duplicate id 'a'; the first is at a.snap.yaml:1:19",
      "view: {type: label, text: '{{ a'}": "1:27: '{{' has no closing '}}'",
      "view: {include: b.yaml}": "1:17: b.yaml: cannot read the file: No such file or directory",
      "version: 2\nview: {}": "1:10: this release reads case files of version 1 only",
    ]
    for (text, message) in expected { XCTAssertEqual(try CaseProject(text).failure, "a.snap.yaml:\(message)") }
  }

  @MainActor func testAnIncludeCycleNamesItsFiles() async throws {
    for body in ["include: ./b.yaml", "subviews: [{include: b.yaml}, {include: b.yaml}]"] {
      let failure = try CaseProject("view: {include: b.yaml}", files: ["b.yaml": "include: c.yaml", "c.yaml": body])
        .failure
      XCTAssert(failure.contains("the includes form a cycle: "), failure)
      XCTAssert(failure.contains("b.yaml > c.yaml"), failure)
    }
  }

  @MainActor func testExpansionStopsAtTheLimits() async throws {
    let model =
      "model: {n: [\(String(repeating: "1,", count: 150))], long: \(String(repeating: "x", count: 1_000_000))}"
    let views = try CaseProject("view: {subviews: [{each: n, subviews: [{each: n}]}]}\n" + model).failure
    XCTAssert(views.contains("20,000 views"), views)
    let text = try CaseProject("view: {type: label, text: '\(String(repeating: "{{ long }}", count: 99))'}\n" + model)
      .failure
    XCTAssert(text.contains("1,000,000 nodes"), text)
  }

  @MainActor func testADamagedFileGivesCasesOrALocatedError() async throws {
    let original = try Data(contentsOf: Repository.url.appendingPathComponent("Fixtures/add-item.snap.yaml"))
    var generator = SeededGenerator(seed: 9)
    for _ in 0..<200 {
      var damaged = original
      damaged[Int.random(in: damaged.indices, using: &generator)] =
        "{}[]:-.@*9 ".utf8.randomElement(using: &generator) ?? 0
      let loaded = try CaseProject(damaged).loaded
      XCTAssertFalse(loaded.cases.isEmpty && loaded.errors.isEmpty)
      XCTAssert(loaded.errors.allSatisfy { $0.location?.line != nil }, "\(loaded.errors)")
    }
  }
}
