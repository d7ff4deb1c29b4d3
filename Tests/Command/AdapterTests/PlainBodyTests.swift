import Foundation
import SnapAdapterJob
import SnapFiles
import TestSupport
import XCTest

/// The adapter leaves plain bodies unparsed from its second run on. That must never show in its result.
final class PlainBodyTests: XCTestCase {
  /// Each body but the first two has a rewrite that another file can turn on or off.
  private let view = """
    import UIKit
    class Card: UIView {
      init() { super.init(frame: .zero); print("é\\(1)", SecRandomCopyBytes.self) }
      var total: Int { [1, 2].reduce(0) { $0 + $1 } }
      func wait() { _ = Timer() }
      func format() { _ = DateFormatter() }
      func empty() { _ = Progress() }
      func tell() { delegate?.didTap?(self) }
      func ask() -> Bool { delegate?.didTap(_:) != nil }
      func aim() { _ = #selector(Helper.fire) }
      override func restyle() { super.restyle() }
    }
    extension CGFloat {
      var size: CGFloat { abs(self) }
    }
    extension Card {
      override var isHidden: Bool { didSet { print("hidden") } }
    }
    struct Card_Previews: PreviewProvider {
      static var previews: some View { Text("a"); Text("b") }
    }
    """
  private let declarations = [
    "class Timer {}", "class DateFormatter {}", "class Progress {}",
    "@objc protocol CardDelegate { @objc optional func didTap(_ card: Card) }",
    "class Helper { @objc func fire(_ sender: Any) {} }", "extension UIView { @objc func restyle() {} }",
    "extension CGFloat { func abs(_ x: Int) {} }",
  ]

  private func adapt(_ files: [String: String], in folder: ScratchFolder, isCached: Bool) throws -> [UInt8] {
    let paths = try files.sorted(by: <).map { try folder.write($1, to: $0).path }
    var app = AdapterJob.Module(name: "App", files: paths)
    app.hasOwnPreviews = true
    let previews = AdapterJob.Module(
      name: AdapterJob.previewTests, files: [try folder.write("", to: "Previews.swift").path], isTest: true)
    var job = AdapterJob(library: folder["no library"].path, modules: [app, previews])
    (job.isTolerant, job.mainModule) = (true, "App")
    job.cacheFile = isCached ? folder["cache.json"].path : nil
    let result: AdapterJob.Result = try folder.askAdapter("adapt", job)
    return StoredJSON.encode(result)
  }

  private func assertCacheDoesNotShow(_ files: [String: String], in folder: ScratchFolder, line: UInt = #line) throws {
    XCTAssertEqual(
      String(decoding: try adapt(files, in: folder, isCached: true), as: UTF8.self),
      String(decoding: try adapt(files, in: folder, isCached: false), as: UTF8.self), line: line)
  }

  func testWhatOtherFilesDeclareStillReachesAnUnchangedFile() throws {
    var generator = SeededGenerator(seed: 7)
    let mixed = (0..<6).map { _ in declarations.filter { _ in Bool.random(using: &generator) } }
    for history in [[[], declarations] + mixed, [declarations, []]] {
      let folder = try ScratchFolder()
      for chosen in history {
        try assertCacheDoesNotShow(["Card.swift": view, "Other.swift": chosen.joined(separator: "\n")], in: folder)
      }
      let cache = try String(contentsOf: folder["cache.json"], encoding: .utf8)
      XCTAssertTrue(cache.contains("SecRandomCopyBytes") && cache.contains("reduce"), "no body was left out")
    }
  }

  func testAnEditedFileABrokenOneAndWindowsLineEnds() throws {
    let folder = try ScratchFolder()
    let versions = [
      view, view.replacing("$0 + $1", with: "$0 + Timer()"), view.replacing("$1 } }", with: "$1 }"),
      view.replacing("\n", with: "\r\n").replacing("{ $0", with: "{\r\n$0"),
    ]
    for text in versions {
      for _ in 1...2 { try assertCacheDoesNotShow(["Card.swift": text], in: folder) }
    }
  }

  func testADamagedCacheIsPassedOver() throws {
    let folder = try ScratchFolder()
    try folder.write(#"{"key": "#, to: "cache.json")
    try assertCacheDoesNotShow(["Card.swift": view], in: folder)
  }
}
