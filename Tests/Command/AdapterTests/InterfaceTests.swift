import SnapAdapterJob
import TestSupport
import XCTest

/// Which edits the adapter takes for changes to a module's interface, after which the search starts afresh.
final class InterfaceTests: XCTestCase {
  private var folder: ScratchFolder!

  override func setUpWithError() throws { folder = try ScratchFolder() }
  override func tearDown() { folder = nil }

  private func adapt(_ source: String) throws -> AdapterJob.AdaptedModule {
    let module = AdapterJob.Module(name: "App", files: [try folder.write(source, to: "A.swift").path])
    var job = AdapterJob(library: folder["no library"].path, modules: [module])
    (job.isTolerant, job.mainModule) = (true, "App")
    let result: AdapterJob.Result = try folder.askAdapter("adapt", job)
    return try XCTUnwrap(result.modules.first)
  }

  func testAModulesInterfaceChangesOnlyWithWhatOtherCodeCanDependOn() throws {
    let source = "let margin = 20, title = \"Hi\"\n@available(iOS 15, *) func style() { print(1) }\n"
    func interface(replacing old: String, with new: String) throws -> String {
      try adapt(source.replacing(old, with: new)).interface
    }
    let original = try interface(replacing: "20", with: "20")
    for (old, new) in [("20", "24"), ("Hi", "Hello"), ("print(1)", "fatalError()")] {
      XCTAssertEqual(try interface(replacing: old, with: new), original, new)
    }
    for (old, new) in [("20", "20.5"), ("15", "16"), ("style()", "style(_ on: Bool)"), ("\"Hi\"", "2")] {
      XCTAssertNotEqual(try interface(replacing: old, with: new), original, new)
    }
  }

  func testAPrivateDeclarationIsInTheInterfaceOnlyIfAnotherFileCouldTell() throws {
    func module(_ added: [String: String]) throws -> AdapterJob.AdaptedModule {
      let source = """
        class Card: UIView { lazy var stack = wrap(row)\n private let row = Row(gap)\n\(added["class"] ?? "") }
        struct Tile: View { let title: String\n\(added["struct"] ?? "") }
        \(added["file"] ?? "")
        """
      return try adapt(source)
    }
    let original = try module([:])
    let unseen = try module([
      "class": "private let badge = UILabel()\nfileprivate func style() {}\nprivate enum Layout { case wide }",
      "struct": "@State private var isOn = false\n@Environment(\\.locale) private var locale\n"
        + "private let inset = 8\nprivate var icon: some View { Image() }\nprivate static var count = 0",
      "file": "private extension Card { func reset() {} }",
    ])
    XCTAssertEqual(unseen.interface, original.interface)
    XCTAssertNotEqual(unseen.outlines, original.outlines)
    XCTAssertEqual(unseen.members.map(\.name), original.members.map(\.name))
    XCTAssertEqual(try module(["class": "private(set) var badge = UILabel()"]).members.map(\.name), ["stack", "badge"])
    let seen = [
      ["class": "private init() {}"],
      ["struct": "private var inset = 8"], ["struct": "@State private var isOn: Bool"],
      ["file": "private let gap = 8"], ["file": "private extension Card { convenience init(gap: Int) {} }"],
    ]
    for added in seen { XCTAssertNotEqual(try module(added).interface, original.interface, "\(added)") }
  }

  func testOnlyANamedMemberOfATypeWithNoHeirsStandsApartFromTheInterface() throws {
    let source = """
      protocol Styled { /*protocol*/ }
      class Base: UIView { /*base*/ }
      class Card: Base { /*leaf*/ }
      extension Card { /*extension*/ }
      extension UIView { /*foreign*/ }
      struct Tile { /*struct*/ }
      """
    func module(adding code: String, to place: String) throws -> AdapterJob.AdaptedModule {
      try adapt(source.replacing("/*\(place)*/", with: code))
    }
    let original = try adapt(source)
    let apart = [
      ("let badge = UILabel()", "leaf", "Card.badge"), ("func reset() {}", "extension", "Card.reset"),
      ("var icon: Image { Image() }", "struct", "Tile.icon"),
    ]
    for (code, place, name) in apart {
      let edited = try module(adding: code, to: place)
      XCTAssertEqual(edited.interface, original.interface, code)
      XCTAssertEqual(edited.members.map(\.fullName), [name])
    }
    let within = [
      ("func reset()", "protocol"), ("func reset() {}", "base"), ("func reset() {}", "foreign"),
      ("init(gap: Int) {}", "leaf"), ("enum Layout {}", "leaf"), ("func callAsFunction() {}", "leaf"),
      ("static func == (a: Card, b: Card) -> Bool { true }", "leaf"), ("let title: String", "struct"),
    ]
    for (code, place) in within {
      XCTAssertNotEqual(try module(adding: code, to: place).interface, original.interface, "\(code) in \(place)")
    }
    XCTAssertNotEqual(
      try module(adding: "func reset() {}", to: "leaf").members,
      try module(adding: "func reset() {}", to: "extension").members)
  }

  func testAClosureCountsOnlyWhereItMayDecideAPropertysType() throws {
    for (type, counts) in [(": UILabel", false), ("", true), (": some View", true), (": [_]", true)] {
      let digests = try ["make()", "other()"].map { try adapt("let label\(type) = { \($0) }()").interface }
      XCTAssertEqual(digests[0] != digests[1], counts, type)
    }
  }
}
