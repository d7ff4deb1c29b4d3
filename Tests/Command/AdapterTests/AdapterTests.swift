import Foundation
import SnapAdapterJob
import SnapModel
import TestSupport
import XCTest

/// The adapter as a process. That its output compiles and behaves is for `ReceiptAppBuildTests` to show.
final class AdapterTests: XCTestCase {
  private func adapt(
    _ modules: KeyValuePairs<String, String>, files: [String: String] = [:], library: URL = Repository.url,
    isInPackage: Bool = true, isTolerant: Bool = false
  ) throws
    -> AdapterJob.Result
  {
    let folder = try ScratchFolder()
    for (path, text) in files { try folder.write(text, to: path) }
    var job = AdapterJob(
      library: library.path,
      modules: try modules.map {
        AdapterJob.Module(
          name: $0, files: [try folder.write($1, to: "\($0)/A.swift").path], resources: [folder.url.path])
      })
    for index in job.modules.indices { job.modules[index].isInPackage = isInPackage }
    if isTolerant { (job.isTolerant, job.mainModule) = (true, modules.first?.key) }
    return try folder.askAdapter("adapt", job)
  }

  private func copy(_ result: AdapterJob.Result, of module: String = "App") throws -> String {
    try XCTUnwrap(result.files["Sources/\(module)/A.1.adapted.swift"])
  }

  func testOnlyAPackagesTargetIsToldThatItIsInOne() throws {
    let source = "#if DEBUG\n#elseif !SWIFT_PACKAGE\nlet text = \"#if SWIFT_PACKAGE\"\n#endif\n"
    for isInPackage in [true, false] {
      let copy = try copy(adapt(["App": source], isInPackage: isInPackage))
      XCTAssertTrue(copy.contains("#elseif !\(isInPackage)\nlet text = \"#if SWIFT_PACKAGE\""), copy)
    }
  }

  func testObjectiveCSyntaxGoesAndNoLineMoves() throws {
    let source = """
      #if os(iOS) && !targetEnvironment(macCatalyst)
      @objcMembers class Screen: UIViewController {
        @IBOutlet weak var label: UILabel!
        let text = "@objc #selector(stays)"
        let action = #selector(
          tapped(_:))
        @objc func tapped(_ sender: Any) {}
        typealias Block = @convention(block) () -> Void
      """
    let lines = try copy(adapt(["App": source + "\n}\n#endif\n"])).components(separatedBy: "\n").dropFirst(2)
    XCTAssertEqual(
      lines.prefix(8).map { $0.split(separator: " ").joined(separator: " ") },
      [
        "#if true && !false", "class Screen: UIViewController {", "weak var label: UILabel!",
        "let text = \"@objc #selector(stays)\"", "let action = Selector(_name: \"tapped:\", method: Screen.tapped(_:))",
        "",
        "func tapped(_ sender: Any) {}", "typealias Block = () -> Void",
      ])
  }

  func testNimbleGetsTheKindOfPathThatItTakesHere() throws {
    let source = "import Nimble\nfunc check(path: String) { expect(file: path, 1); log(file: path) }"
    let copy = try copy(adapt(["App": source]))
    XCTAssertTrue(copy.contains("expect(file: _sourcePath(path), 1); log(file: path)"), copy)
  }

  func testALibraryWithAnotherFileGivesAnotherManifest() throws {
    let library = try ScratchFolder()
    let manifests = try ["A", "A", "B"].map { name in
      try library.write("", to: "Sources/Apple/UIKit/\(name).swift")
      return try XCTUnwrap(adapt(["App": ""], library: library.url).files["Package.swift"])
    }
    XCTAssertEqual(manifests[0], manifests[1])
    XCTAssertNotEqual(manifests[1], manifests[2])
  }

  func testListedModulesGetAFrameworkOnlyIfTheyCannotDoWithoutIt() throws {
    let files = try adapt(["App": "#if canImport(Combine)\nimport Combine\n#endif\nimport StoreKit"]).files
    XCTAssertNil(files["Sources/Combine/Exports.swift"])
    XCTAssertNotNil(files["Sources/StoreKit/Exports.swift"])
  }

  func testAnOverrideThatCannotBeCalledIsReportedUnlessItHasNoPicture() throws {
    let source = """
      extension UINavigationController {
        open override var childForStatusBarStyle: UIViewController? { nil }
        open override func viewDidLoad() {}
      }
      """
    let diagnostics = try adapt(["App": source]).diagnostics
    XCTAssertEqual(diagnostics.map(\.location?.line), [3])
    XCTAssertEqual(diagnostics.map(\.code), [.unsupportedAPI])
  }

  func testAnInspectableThatIsKeptFromCodeIsStillConnected() throws {
    let source = """
      class Pill: UIView {
        @available(*, unavailable, message: "For XIBs") @IBInspectable var styleName: String = ""
        @available(*, unavailable) var old: Int { 0 }
      }
      """
    let copy = try copy(adapt(["App": source]))
    XCTAssertEqual(
      ["For XIBs", "unavailable) var old", ".property(\"styleName\")"].map(copy.contains), [false, true, true])
  }

  func testAnOptionalPropertyWithADefaultIsNotDeclaredTwice() throws {
    let source = """
      @objc protocol Palette {
        @objc optional var link: Int { get }
        @objc optional var text: Int { get }
      }
      extension Palette { var link: Int { 1 } }
      """
    XCTAssertEqual(
      ["var link: Optional", "var text: Optional"].map(try copy(adapt(["App": source])).contains), [false, true])
  }

  func testTwoModulesMayEachHaveAClassOfOneName() throws {
    let result = try adapt([
      "One": "class Cell: UIView { @IBOutlet var first: UIView! }",
      "Two": "class Cell: UIView { @IBOutlet var second: UIView! }",
    ])
    XCTAssertTrue(try copy(result, of: "Two").contains("name: \"Cell\", module: \"Two\""))
    XCTAssertFalse(try copy(result, of: "One").contains("second"))
  }

  func testCodeForOtherPlatformsIsNotTakenForTheApps() throws {
    let source =
      "#if os(macOS)\nimport WebKit\nclass Box: NSView {}\n#else\nimport OSLog\nclass Box: UIView {}\n#endif\n"
    let manifest = try XCTUnwrap(adapt(["App": source]).files["Package.swift"])
    XCTAssertEqual(["\"WebKit\"", "\"os\""].map(manifest.contains), [false, true])
  }

  func testImportsAreThoseThatTheCompilerWouldSee() throws {
    let source = """
      @testable import First; import class Second.Screen
      // import InAComment
      let text = " import InAString "
      #if os(macOS)
      import ForTheMac
      #endif
      """
    XCTAssertEqual(try adapt(["App": source]).imports, ["App": ["First", "Second", "SnapAppSupport"]])
  }

  func testAssetsGetXcodesNamesAndLeaveUIKitsAlone() throws {
    let sets = [
      "tab-bar_icon.imageset", "URLBadge.imageset", "BrandColor.colorset", "red.colorset", "Flags/it.imageset",
    ]
    var files = Dictionary(uniqueKeysWithValues: sets.map { ("A.xcassets/\($0)/Contents.json", "{}") })
    files["A.xcassets/Flags/Contents.json"] = #"{"properties": {"provides-namespace": true}}"#
    let result = try adapt(["App": "extension Date { static var now: Date { .distantPast } }"], files: files)
    let code = try XCTUnwrap(result.files["Sources/App/Generated.adapted.swift"])
    for part in [
      "UIImage { static var `tabBarIcon`", "`urlBadge`", "UIColor { static var `brand`",
      "ColorResource { static var `red`",
      "ImageResource.Flags { static var `it`", "name: \"Flags/it\"",
    ] {
      XCTAssertTrue(code.contains(part), part)
    }
    XCTAssertFalse(code.contains("UIColor { static var `red`"))
    XCTAssertFalse(code.contains("static var now"), "the app has its own")
  }

  func testAFileThatDoesNotParseIsLeftForTheCompilerToExplain() throws {
    XCTAssertTrue(try copy(adapt(["App": "class { @objc func ( #selector( \"\n"])).contains("class {"))
  }
}
