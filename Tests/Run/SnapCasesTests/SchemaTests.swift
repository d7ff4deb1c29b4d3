import SnapCases
import SnapRunner
import SnapYAML
import TestSupport
import XCTest

final class SchemaTests: XCTestCase {
  private let file = Repository.url.appendingPathComponent("docs/case-file.schema.json")

  private func validator() throws -> SchemaValidator {
    SchemaValidator(root: try YAMLNode.read(at: file, name: file.lastPathComponent))
  }

  @MainActor func testThePublishedSchemaIsCurrent() async throws {
    let current = try JSONSchema.document()
    if ProcessInfo.processInfo.environment["UPDATE_SCHEMA"] != nil { try Data(current.utf8).write(to: file) }
    XCTAssert(
      try String(contentsOf: file, encoding: .utf8) == current, "run UPDATE_SCHEMA=1 swift test --filter SchemaTests")
  }

  func testTheFixturesSatisfyIt() throws {
    let folder = Repository.url.appendingPathComponent("Fixtures")
    let names = try FileManager.default.contentsOfDirectory(atPath: folder.path).filter { $0.hasSuffix(".snap.yaml") }
    XCTAssertFalse(names.isEmpty)
    let validator = try validator()
    for name in names {
      XCTAssert(validator.accepts(try YAMLNode.read(at: folder.appendingPathComponent(name), name: name)), name)
    }
  }

  func testItHasTheKeysThatTheMatrixAndTheContextTake() throws {
    let definitions = try validator().root.mapping().required("$defs").mapping()
    for (name, keys) in [("matrix", Matrix.keys), ("context", Context.keys)] {
      XCTAssertEqual(try definitions[name]?.mapping()["properties"]?.mapping().entries.map(\.key), keys.sorted())
    }
  }

  func testItRefusesSlips() throws {
    let validator = try validator()
    let slips = [
      "cases: {}", "view: {type: lable}", "view: {type: label, spacing: 1}", "view: {subviews: [{txet: a}]}",
      "view: {type: label, font: {style: huge}}", "view: {alpha: half}", "{view: {}, matrix: {device: a}}",
    ]
    for slip in slips { XCTAssertFalse(validator.accepts(try YAMLNode.parse(slip, name: "a.yaml")), slip) }
  }

  @MainActor func testTheManualListsEveryKey() async throws {
    let manual = try String(
      contentsOf: Repository.url.appendingPathComponent("docs/case-files.md"), encoding: .utf8)
    let words = Set(manual.split { !$0.isLetter && !$0.isNumber && $0 != "$" }.map(String.init))
    var pending = [try YAMLNode.parse(JSONSchema.document(), name: "schema.json")]
    var keys: Set<String> = []
    while let node = pending.popLast() {
      keys.formUnion(node.asMapping?["properties"]?.asMapping?.entries.map(\.key) ?? [])
      pending += node.asSequence ?? node.asMapping?.entries.map(\.value) ?? []
    }
    XCTAssertEqual(keys.subtracting(words).sorted(), [])
  }
}
