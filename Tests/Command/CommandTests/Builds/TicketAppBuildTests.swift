import XCTest

/// An Xcode project that uses frameworks which are not here goes through `init`, `record` and `verify` as it is.
final class TicketAppBuildTests: LibraryBuildCase {
  /// The package's repository gets a newer release than the one that the project pins.
  private func makeProject() throws -> TestProject {
    var project = try project(copying: "TicketApp")
    try project.shell(
      """
      set -e
      mv BadgesRepository .badges.git && cd .badges.git && git init -q && git add .
      commit() { git -c user.name=Test -c user.email=test@example.invalid commit -qam "$1" && git tag "$1"; }
      commit 1.0.0
      pins=../Tickets.xcodeproj/project.xcworkspace/xcshareddata/swiftpm && mkdir -p $pins
      pin='{"identity": "badges", "location": "https://git.invalid/badges.git", "state": {"revision": "%s"}}'
      printf "{\\"pins\\": [$pin], \\"version\\": 2}" "$(git rev-parse HEAD)" > $pins/Package.resolved
      sed -i s/Valid/Newer/ Sources/Badges/Badge.swift && commit 1.1.0
      """
    ).expect(0)
    project.environment.merge([
      "GIT_CONFIG_COUNT": "1", "GIT_CONFIG_KEY_0": "url.\(project.folder.url.path)/..insteadOf",
      "GIT_CONFIG_VALUE_0": "https://git.invalid/",
    ]) { $1 }
    return project
  }

  func testTheTicketApp() throws {
    let project = try makeProject()
    try project.run("init").expect(0, saying: "1 test target")
    let sources = try project.contents(of: "App")

    let first = try project.run("record", "--format", "json", environment: ["CI": "true"]).expect(
      2, saying: "AddToWalletTests/testButton reached TicketView.init(_:offersWallet:)",
      "PKAddPassButton is not available here", "Missing names that block most tests: ", "PKAddPassButton (1 test)",
      "declarations were dropped", "a stored property of Snapshot_Tests.PassTests reached WalletModel.names")
    XCTAssertEqual(first.statuses, Array(repeating: "recorded", count: 6))
    XCTAssertFalse(first.errors.contains("round 2"), "quick checks find every error, so it is compiled once")
    let notes = (first.json["diagnostics"] as? [[String: Any]] ?? []).map { "\($0["code"] ?? "") \($0["line"] ?? "")" }
    XCTAssertEqual(notes, ["error 14", "error 14", "unbuilt-code 36", "unbuilt-code 19"])
    first.expect(2, saying: "StubView is drawn without its override of updateProperties()", "Offer.price did not build")
    XCTAssertEqual(try project.contents(of: "App"), sources)
    try project.run("doctor").expect(
      0, saying: "absent modules: PassKit", "App/TicketView.swift:14: trap in TicketView.init",
      "StubView lost its override of updateProperties()")

    // The next run neither searches nor needs the package's repository.
    try project.remove(".badges.git")
    try project.remove("SnapshotTests/WalletTests.swift")
    let stamps = project.stamps(in: ".tempura-snap/package/Sources/Tickets")
    try project.run("verify").expect(0, saying: "6 passed", "[unbuilt-code]")
    XCTAssertEqual(project.stamps(in: ".tempura-snap/package/Sources/Tickets"), stamps)

    // Only the snapshots that lost something are flagged.
    try project.shell("echo 'unsupported: {level: fail}' >> tempura-snap.yaml").expect(0)
    let flagged = try project.run("verify", "--format", "json").expect(1).snapshots.filter { $0["unsupported"] != nil }
    XCTAssertEqual(flagged.map { $0["case"] as? String }, ["testOffer", "testOffer", "testStub", "testStub"])
    try project.shell("sed -i '$d' tempura-snap.yaml").expect(0)

    // An edit to a body gives a fresh copy of its file, which must be marked again.
    try project.shell("sed -i 's/text = offer.price/text = (offer.price)/' App/TicketView.swift").expect(0)
    try project.run("verify").expect(0, saying: "6 passed", "Offer.price did not build")

    try checkAChoiceOfTests(in: project)
    try checkThatTypingErrorsFail(in: project)
  }

  private func checkAChoiceOfTests(in project: TestProject) throws {
    try project.run("verify", "--only-testing", "Snapshot Tests/TicketTests/testStub").expect(0, saying: "2 passed")
    try project.run("prune").expect(2, saying: "the last run left out some snapshots")
  }

  private func checkThatTypingErrorsFail(in project: TestProject) throws {
    func verify(_ file: String, replacing right: String, with wrong: String) throws -> TestProject.Outcome {
      let text = String(decoding: try project.bytes(file), as: UTF8.self)
      try project.write(text.replacing(right, with: wrong), to: file)
      defer { try? project.write(text, to: file) }
      return try project.run("verify", "--device", "iphone-15")
    }
    try verify("App/TicketView.swift", replacing: "= .white", with: "= .whit")
      .expect(2, saying: "App/TicketView.swift:11: ", "testTicket reached", "'whit'")
    // No test reaches this one, and Xcode would still refuse it.
    try verify("App/Wallet.swift", replacing: "count += 1", with: "count += ").expect(2, saying: "App/Wallet.swift:")
    try verify("SnapshotTests/TicketTests.swift", replacing: "testStub()", with: "testStub() where Int: Int")
      .expect(2, saying: "SnapshotTests/TicketTests.swift:10: ", "TicketTests.testStub()")
    try verify("SnapshotTests/TicketTests.swift", replacing: "XCTestCase", with: "XCTestCas")
      .expect(2, saying: "TicketTests does not build here, so its tests cannot run")
    try project.run("verify").expect(0, saying: "6 passed")
  }
}
