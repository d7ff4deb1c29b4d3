import TestSupport
import XCTest

/// Opens the pages in headless Chromium, with a script from Tests/Command/Browser added to drive them.
final class BrowserTests: XCTestCase {
  func testTheReportsModesFiltersAndKeys() throws {
    let project = try TestProject.withEachStatus()
    try project.run("verify", "--lint").expect(1)
    try drive("snapshot-results/report.html", with: "report.js", in: project)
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

  private func drive(_ page: String, with scenario: String, in project: TestProject) throws {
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
  }
}
