import Katana
import SnapModel
import Tempura
import TempuraTesting

final class ViewControllerTestCaseTests: XCTestCase, ViewControllerTestCase {
  var viewController: ColorController { ColorController(store: PaletteStore()) }

  func testTheStoresFirstStateDoesNotReplaceTheModel() throws {
    let project = try ScratchProject()
    uiTest(testCases: ["a": ColorModel(.blue)])
    XCTAssertEqual(try project.picture("a").rgb(50, 100), [0, 0, 255])
  }

  @MainActor func testBothFormsWorkOnTheMainActor() async throws {
    let project = try ScratchProject()
    uiTest(testCases: ["blocking": ColorModel(.blue)])
    await uiTestAsync(testCases: ["awaited": ColorModel(.blue)])
    XCTAssertEqual(try project.picture("blocking").rgb(50, 100), [0, 0, 255])
    XCTAssertEqual(try project.picture("awaited").rgb(50, 100), [0, 0, 255])
  }
}

final class UIViewControllerTestCaseTests: XCTestCase, UIViewControllerTestCase {
  private let log = Locked<[String]>([])

  var viewController: UIViewController {
    log.value.append("make")
    return UIViewController()
  }

  func configure(vc: UIViewController, for testCase: String) {
    log.value.append("configure \(testCase)")
  }

  func isViewReady(_ view: UIView, identifier: String) -> Bool {
    log.value.append("poll \(identifier)")
    return log.value.count { $0 == "poll \(identifier)" } == 2
  }

  func testConfigureRunsBeforePollingAndCasesRunOneAtATime() throws {
    let project = try ScratchProject()
    uiTest(testCases: ["a", "b"])
    XCTAssertEqual(log.value, ["make", "configure a", "poll a", "poll a", "make", "configure b", "poll b", "poll b"])
    XCTAssertEqual(project.references, ["a/tiny_portrait", "b/tiny_portrait"])
  }

  func testAKeyListedTwiceFails() throws {
    let project = try ScratchProject()
    var context = UITests.VCContext<UIViewController>()
    context.timeout = 0.01
    uiTest(testCases: ["a", "a"], context: context)
    XCTAssertEqual(project.messages.first?.contains("would share a reference file"), true)
  }
}
