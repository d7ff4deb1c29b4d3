import SnapRunner
import XCTest

final class TemplateTests: XCTestCase {
  @MainActor private func texts(_ subviews: String, model: String, files: [String: String] = [:]) throws -> [String] {
    try CaseProject("view: {type: stackView, subviews: [\(subviews)]}\nmodel: \(model)", files: files).capture().texts
  }

  @MainActor func testPathsReachIntoMappingsAndLists() async throws {
    let label = "{type: label, text: '{{ user.name }}: {{tags.1}} of {{ tags.count }}{{ none }}'}"
    XCTAssertEqual(try texts(label, model: "{user: {name: Al}, tags: [a, b], none: null}"), ["Al: b of 2"])
  }

  @MainActor func testSubstitutedTextIsNeverExpandedAgain() async throws {
    let views = """
      {type: label, text: '{{ a }}'}, {type: label, attributedText: '{{ runs }}'},
      {each: runs, type: label, text: '{{ text }}'}, {include: b.yaml, with: {c: '{{ a }}'}}
      """
    let model = "{a: '{{ b }}', b: wrong, runs: [{text: '{{ b }}'}]}"
    XCTAssertEqual(
      try texts(views, model: model, files: ["b.yaml": "{type: label, text: '{{ c }}'}"]),
      Array(repeating: "{{ b }}", count: 4))
  }

  @MainActor func testEachNestsAndKeepsOuterNamesInScope() async throws {
    let view =
      "{each: groups, subviews: [{each: names, type: label, text: '{{ top }}{{ title }}{{ index }}{{ item }}'}]}"
    let model = "{top: '>', title: hidden, groups: [{title: A, names: [x, y]}, {title: B, names: [z]}]}"
    XCTAssertEqual(try texts(view, model: model), [">A0x", ">A1y", ">B0z"])
  }

  @MainActor func testConditions() async throws {
    let model = "{rows: [{n: a, flag: true, kind: x}, {n: b, kind: y}, {n: c, flag: 0, kind: x}]}"
    let expected = [
      "flag": "a", "not flag": "bc", "kind == x": "ac", "kind != 'x'": "b", "isLast": "c", "{{ flag }}": "a",
    ]
    for (condition, kept) in expected {
      let view = "{each: rows, if: \"\(condition)\", type: label, text: '{{ n }}'}"
      XCTAssertEqual(try texts(view, model: model).joined(), kept, condition)
    }
  }

  @MainActor func testKeysBesideAnIncludeReplaceItsOwnAndPathsAreRelativeToTheirFile() async throws {
    let files = ["parts/a.yaml": "include: b.yaml", "parts/b.yaml": "{type: label, text: own}"]
    XCTAssertEqual(
      try texts("{include: parts/a.yaml}, {include: parts/a.yaml, text: mine}", model: "{}", files: files),
      ["own", "mine"])
  }

  @MainActor func testAViewMayIncludeItselfForATree() async throws {
    let files = ["n.yaml": "subviews: [{type: label, text: '{{ n }}'}, {each: kids, include: n.yaml}]"]
    let model = "{n: a, kids: [{n: b, kids: [{n: c, kids: []}]}]}"
    XCTAssertEqual(try texts("{include: n.yaml}", model: model, files: files), ["a", "b", "c"])
  }

  @MainActor func testACaseOverridesItsFileAndOneBadCaseDoesNotStopTheRest() async throws {
    let project = try CaseProject(
      """
      suite: Named
      view: {type: label, text: "{{ a }}{{ b }}"}
      model: {a: 1}
      matrix: {locales: [de], appearances: [dark]}
      cases:
        bad: {}
        good: {model: {b: 2}, matrix: {locales: [it]}}
      """)
    XCTAssertEqual(project.errors, ["a.snap.yaml:2:27: in the case 'bad', unknown model value 'b'; did you mean 'a'?"])
    let good = try XCTUnwrap(project.loaded.cases.first)
    XCTAssertEqual(good.suite, "Named")
    XCTAssertEqual(good.matrix.variants, [Variant(locale: "it", appearance: .dark)])
    XCTAssertEqual(try project.capture("good").texts, ["12"])
  }

  @MainActor func testTextIsLookedUpInTheVariantsLocale() async throws {
    let files = [
      "en.lproj/Localizable.strings": "hi = \"%@ has %d\";", "de.lproj/Localizable.strings": "hi = \"%2$d hat %1$@\";",
    ]
    let project = try CaseProject("view: {type: label, text: {key: hi, arguments: [1.10, 3]}}", files: files)
    XCTAssertEqual(
      try ["en", "de"].flatMap { try project.capture("default", Variant(locale: $0)).texts },
      ["1.10 has 3", "3 hat 1.10"])
  }
}
