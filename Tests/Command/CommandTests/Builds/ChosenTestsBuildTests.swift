import XCTest

/// `--only-testing` in a project of two features, each with its own tests.
final class ChosenTestsBuildTests: LibraryBuildCase {
  private func makeProject() throws -> TestProject {
    var project = try TestProject(settings: nil)
    var targets = ""
    for (feature, colour) in [("Cart", "red"), ("Menu", "blue")] {
      targets += """
          \(feature): {type: framework, platform: iOS, sources: [\(feature)]}
          \(feature)Tests: {type: bundle.unit-test, platform: iOS, sources: [\(feature)Tests], dependencies: [{target: \(feature)}]}

        """
      try project.write(
        """
        import UIKit
        public func makeView() -> UIView { let view = UIView(); view.backgroundColor = .\(colour); return view }
        func pay() { PKPaymentRequest().send() }
        """, to: "\(feature)/View.swift")
      try project.write(
        """
        import \(feature)
        import SnapTesting
        import XCTest
        final class \(feature)ViewTests: XCTestCase { func testView() { assertSnapshot(of: makeView()) } }
        """, to: "\(feature)Tests/ViewTests.swift")
    }
    try project.write("name: Shop\ntargets:\n" + targets, to: "project.yml")
    try project.write("matrix: {devices: [iphone-15]}\nswift: {project: project.yml}\n", to: "tempura-snap.yaml")
    try shareBuild(with: &project)
    return project
  }

  func testOnlyWhatTheChosenTestsNeedIsBuilt() throws {
    let project = try makeProject()
    try project.write("let unfinished = \n", to: "Menu/Draft.swift")
    try project.run("record", "--only-testing", "CartViewTests").expect(0, saying: "1 recorded", "1 have a trap")
    try project.run("record").expect(2, saying: "Menu/Draft.swift:")

    try project.remove("Menu/Draft.swift")
    let first = try project.run("record", environment: ["CI": "true"])
    first.expect(0, saying: "1 recorded, 1 unchanged", "2 have a trap", "Checking what builds")

    // Another choice neither searches again nor touches the other feature's copies.
    let stamps = project.stamps(in: ".tempura-snap/package/Sources/Cart")
    for (choice, count) in [("MenuTests/MenuViewTests/testView", 1), ("*ViewTests", 2)] {
      let run = try project.run("verify", "--only-testing", choice, environment: ["CI": "true"])
      XCTAssertFalse(run.expect(0, saying: "\(count) passed").errors.contains("Checking what builds"), choice)
    }
    XCTAssertEqual(project.stamps(in: ".tempura-snap/package/Sources/Cart"), stamps)

    try checkEditsToPrivateDeclarations(in: project)
    try checkThatMembersMayComeAndGo(in: project)
    try checkThatAnUnlinkedFunctionStopsOnlyItsCaller(in: project)
  }

  private func checkEditsToPrivateDeclarations(in project: TestProject) throws {
    func verify(width: String) throws -> TestProject.Outcome {
      try project.write("\(width)\npublic let fullWidth = width", to: "Cart/Sizes.swift")
      return try project.run("verify", "--only-testing", "CartTests", environment: ["CI": "true"])
    }
    let test = "final class SizeTests: XCTestCase { func testWidth() { XCTAssertEqual(fullWidth, 2) } }"
    try project.write("import Cart\nimport XCTest\n" + test, to: "CartTests/SizeTests.swift")
    try verify(width: "private let width = PKScreen.width").expect(2, saying: "testWidth reached")
    try verify(width: "private let width = 2").expect(0)
    let added = try verify(width: "private let width = 2\nprivate let height = 3").expect(0)
    XCTAssertFalse(added.errors.contains("Checking what builds"))
    // The build finds this one, and it gets its repair all the same.
    try verify(width: "private let width = 2\nprivate func pay(_ pass: PKPass) { _ = PKPass(data: 1) }")
      .expect(0, saying: "2 have a trap")
    let report = try project.run("doctor").expect(0, saying: "PKPass is not available here").output
    XCTAssertFalse(report.contains("'from"), "a placeholder's initializer is no concern of the user's")
    // With a placeholder in one of two overloads, a call could go to the other.
    let overloads = "private func pay(_ pass: PKPass) {}\nprivate func pay(_ any: Any) {}"
    try verify(width: "private let width = 2\n" + overloads).expect(
      0, saying: "Finding the users of what does not build")
  }

  private func checkThatMembersMayComeAndGo(in project: TestProject) throws {
    func verify(members: [String], value: String = "2") throws -> TestProject.Outcome {
      let code = members.map { "  public let \($0) = \(value)\n" }.joined()
      try project.write("public class Badge {\n  public init() {}\n\(code)}", to: "Cart/Badge.swift")
      return try project.run("verify", "--only-testing", "CartTests", environment: ["CI": "true"])
    }
    let test = "final class BadgeTests: XCTestCase { func testCount() { XCTAssertEqual(Badge().count, 2) } }"
    try project.write("import Cart\nimport XCTest\n" + test, to: "CartTests/BadgeTests.swift")
    try verify(members: []).expect(2, saying: "testCount reached")
    // The trap is in another module, whose check must see the new member.
    try verify(members: ["count"]).expect(0)
    XCTAssertFalse(try verify(members: ["count", "inset"]).expect(0).errors.contains("Checking what builds"))
    // Another type breaks a file that was not edited. The next run, with the old type, must take that trap away.
    try verify(members: ["count"], value: "true").expect(2, saying: "testCount reached")

    // The file that loses the conformance does not name what it lacks.
    try project.write("protocol Sized { var side: Int { get } }", to: "Cart/Sized.swift")
    try project.write("extension Badge: Sized {}", to: "Cart/Badge+Sized.swift")
    try verify(members: ["count"]).expect(0)
    try project.run("doctor").expect(0, saying: "Badge+Sized.swift")
    try verify(members: ["count", "side"]).expect(0)
    XCTAssertFalse(try project.run("doctor").output.contains("Badge+Sized.swift"))
  }

  private func checkThatAnUnlinkedFunctionStopsOnlyItsCaller(in project: TestProject) throws {
    try project.write(
      """
      import XCTest
      @_silgen_name("only_in_objective_c") func legacyTotal() -> Int
      final class AdditionTests: XCTestCase { func testTotal() { XCTAssertEqual(legacyTotal(), 1) } }
      """, to: "CartTests/AdditionTests.swift")
    try project.run("verify").expect(2, saying: "AdditionTests/testTotal crashed", "only_in_objective_c", "2 passed")
  }
}
