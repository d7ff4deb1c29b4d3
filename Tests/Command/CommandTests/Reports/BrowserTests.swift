import TestSupport
import XCTest

/// Opens the pages in headless Chromium, with a script from Tests/Command/Browser added to drive them.
final class BrowserTests: XCTestCase {
  func testTheReportsModesFiltersAndKeys() throws {
    let project = try TestProject.withEachStatus()
    try project.run("verify", "--lint").expect(1)
    try drive("snapshot-results/report.html", with: "report.js", in: project)
  }

  func testLongNamesAreWholeAmongManyFailures() throws {
    let project = try TestProject()
    let suite = "WooCommerce/Classes/ViewRelated/Orders/Order Details/Shipping Labels/ShippingLabelPackageDetails"
    let cases = (0..<300).map { "ShippingLabelCustomsFormItemDetailsViewControllerWithALongName\($0)" }
    try project.writeBox(suite, cases: cases)
    try project.run("record").expect(0)
    try project.writeBox(suite, color: "#0000FF", cases: cases)
    try project.run("verify").expect(1)
    try drive("snapshot-results/report.html", with: "names.js", in: project)
  }

  func testTheGallerysSheetsAndFilters() throws {
    let project = try TestProject.withEachStatus()
    try project.run("render", "--output", "pictures").expect(0, saying: "pictures/gallery.html")
    try drive("pictures/gallery.html", with: "gallery.js", in: project)
  }

  func testAMovedReportOpensAndUsersTextStaysText() throws {
    let project = try TestProject.withMarkup()
    try project.run("verify").expect(1)
    try project.move("snapshot-results", to: "Fixtures/moved here")
    try project.remove("snapshots")
    try drive("Fixtures/moved here/report.html", with: "text.js", in: project)
  }

  func testTheCommandInADownloadedReportAcceptsExactlyWhatIsShown() throws {
    let project = try SharedApp.project()
    try SharedApp.edited.write(to: project)
    try project.writeBox("new", cases: ["it's [$a] *", "it's a *"])
    try project.run("verify").expect(1)
    try project.move("snapshot-results", to: "CI's results")
    let page = try drive("CI's results/report.html", with: "causes.js", in: project)
    let commands = page.matches(of: #/data-command="([^"]*)"/#).map { String($0.1).replacing("&amp;", with: "&") }
    let accepted = try commands.map { command in
      let lines = try project.shell(command.replacing("tempura-snap accept", with: "\"$snap\" accept")).expect(0).lines
      return lines.map { String($0.trimmingPrefix("accepted snapshots/")) }.sorted()
    }
    XCTAssertEqual(
      accepted,
      [
        ["Card.xib/UIView-card/small_portrait_dark.png", "home/default/small_portrait_dark.png"],
        ["icon/default/small_portrait.png", "icon/default/small_portrait_dark.png"],
        ["new/it's [$a] %2A/small_portrait.png", "new/it's [$a] %2A/small_portrait_dark.png"],
      ])
  }

  func testTheReportAndTheGalleryShowTheSystemsSideBySide() throws {
    let matrix = "matrix: {devices: [{name: tiny, size: [40, 30], scale: 1}], systems: [ios18, ios26]}"
    let project = try TestProject(settings: matrix)
    try project.writeBox()
    try project.run("record").expect(0)
    try project.writeBox(x: 9)
    try project.run("record", "--system", "ios18").expect(0)
    try project.run("verify").expect(1)
    try project.remove("snapshots")
    try drive("snapshot-results/report.html", with: "systems.js", in: project)
    try project.run("render", "--output", "pictures").expect(0)
    try drive("pictures/gallery.html", with: "systems.js", in: project)
    try project.run("record").expect(0)
    XCTAssertFalse(project.exists("snapshot-results/other-systems"))
  }

  /// Returns the page as the scenario left it.
  @discardableResult
  private func drive(_ page: String, with scenario: String, in project: TestProject) throws -> String {
    let isOptional = ProcessInfo.processInfo.environment["CI"] == nil
    try XCTSkipIf(isOptional && project.shell("command -v chromium").status != 0, "needs the chromium package")
    let scripts = ["harness.js", scenario].map {
      "<script src=\"\(URL(fileURLWithPath: Repository.path("Tests/Command/Browser/" + $0)).absoluteString)\"></script>"
    }
    try project.write(project.text(page).replacing("<head>", with: "<head>" + scripts.joined()), to: page)
    // Chromium's sandbox cannot start as root, which is how containers run tests.
    let browser = try project.start([
      "timeout", "60", "chromium", "--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage",
      "--disable-background-networking", "--user-data-dir=\(project.folder["profile"].path)", "--window-size=1400,900",
      "--enable-logging=stderr", "--virtual-time-budget=20000", "--dump-dom", project.folder[page].absoluteString,
    ]).wait()
    XCTAssertTrue(browser.output.contains(">ALL HELD<"), String(browser.output.prefix(3000)))
    XCTAssertEqual(browser.errors.split(separator: "\n").filter { $0.contains(":CONSOLE") }, [])
    return browser.output
  }
}
