import Foundation
import SnapModel
import SnapRunner
import SnapStore
import TestSupport
import XCTest

final class HandoffTests: XCTestCase {
  private let variable = "TEMPURA_SNAP_HANDOFF"

  private func project(matrix: String = "{}") throws -> ScratchFolder {
    let folder = try ScratchFolder()
    try folder.write("matrix: \(matrix)\nswift: {package: .}", to: "tempura-snap.yaml")
    addTeardownBlock { withExtendedLifetime(folder) {} }
    return folder
  }

  @MainActor private func handoffs(in folder: ScratchFolder, choosing values: [Axis: [String]]) throws -> [String] {
    let project = try Project.load(from: folder.url.path, environment: [:])
    var options = Run.Options(mode: .verify)
    options.selection.axes = try Matrix(values, in: project)
    var texts: [String] = []
    try Run(project, options: options).includeSwiftTests { request in
      texts = request.processes.compactMap { $0[variable] }
      return []
    }
    return texts
  }

  private func environment(from handoff: String) throws -> Environment {
    try Run.baseSession(in: "/", environment: [variable: handoff]).environment
  }

  private func object(_ text: String) throws -> [String: Any] {
    try XCTUnwrap(JSONSerialization.jsonObject(with: Data(text.utf8)) as? [String: Any])
  }

  func testTheMatrixReachesTheEnvironment() throws {
    for system in SystemVersion.allCases {
      let axes = "orientations: landscape, locales: HE, appearances: dark, textSizes: small"
      let folder = try project(matrix: "{\(axes), systems: \(system.rawValue)}")
      let environment = try Run.baseSession(in: folder.url.path, environment: [:]).environment
      let expected = Environment(
        screen: environment.screen, locale: "he", appearance: .dark, textSize: .small, system: system)
      XCTAssertEqual(environment, expected)
      XCTAssertEqual(environment.screen.orientation, .landscape)
    }
  }

  @MainActor func testEachProcessGetsItsLocaleAndWhatTheFlagsChose() async throws {
    let texts = try handoffs(in: project(matrix: "{locales: [de, fr]}"), choosing: [.appearance: ["dark"]])
    let environments = try texts.map(environment)
    XCTAssertEqual(environments.map(\.locale), ["de", "fr"])
    XCTAssertEqual(environments.map(\.appearance), [.dark, .dark])
  }

  /// An app may keep the answer of `#available` in a `static let`.
  @MainActor func testEachSystemHasAProcessAndItsOwnScreen() async throws {
    let folder = try project(matrix: "{systems: [ios18, ios26], orientations: [landscape]}")
    let environments = try handoffs(in: folder, choosing: [:]).map(environment)
    XCTAssertEqual(environments.map(\.system), [.ios18, .ios26])
    XCTAssertEqual(environments.map(\.screen.safeArea.bottom), [21, 20])
  }

  @MainActor func testASimulatorsVersionIsThatOfOneSystem() async throws {
    let answers: [(systems: String, version: String, expected: [String?])] = [
      ("[ios18, ios26]", "17.5", ["17.5", nil]), ("[ios18, ios26]", "26.2", [nil, "26.2"]),
      ("[ios18]", "26.2", ["26.2"]),
    ]
    for (systems, version, expected) in answers {
      let folder = try project(matrix: "{systems: \(systems)}\nsimulator: {systemVersion: '\(version)'}")
      XCTAssertEqual(try handoffs(in: folder, choosing: [:]).map { try environment(from: $0).systemVersion }, expected)
    }
  }

  @MainActor func testItKeepsTheShapeThatTheFirstReleaseReads() async throws {
    let text = try XCTUnwrap(handoffs(in: project(), choosing: [.textSize: ["small"], .system: ["ios18"]]).first)
    let fields = try object(text)
    let keys = "filters lints mode output results root sliceIndex slices snapshots systems textSizes tolerance version"
    XCTAssertEqual(fields.keys.sorted().joined(separator: " "), keys)
    XCTAssertEqual(fields["version"] as? Int, 1)
    XCTAssertEqual(fields["textSizes"] as? [String], ["small"])
    XCTAssertEqual(fields["slices"] as? [[String: String]], [["device": "iphone-15", "locale": "en"]])
  }

  @MainActor func testWhatAReleaseCannotDoItRefuses() async throws {
    let folder = try project()
    let later = try XCTUnwrap(handoffs(in: folder, choosing: [.system: ["next"]]).first)
    XCTAssertNil(try object(later)["version"], "the first release would pass over the system")
    let known = later.replacing(#""next""#, with: #""ios18""#)
    XCTAssertEqual(try environment(from: known).system, .ios18)
    let unknownAxis = known.replacing("systems", with: "contrasts")
    for text in [later, unknownAxis, known.replacing(#""version":1"#, with: #""version":2"#)] {
      XCTAssertThrowsError(try environment(from: text)) { XCTAssertTrue("\($0)".contains("cannot work together")) }
    }
  }
}
