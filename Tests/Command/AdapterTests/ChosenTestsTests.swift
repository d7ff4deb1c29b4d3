import Foundation
import SnapAdapterJob
import TestSupport
import XCTest

final class ChosenTestsTests: XCTestCase {
  private let sources = [
    "Core": "", "Cart": "import Core", "Menu": "import Core", "Badges": "@objc(XYBadge) class Badge: UIView {}",
    "CartTests": "import Cart\nclass TotalTests: XCTestCase {}",
    "MenuTests": "import Menu\nimport Badges\n@Test func showsDishes() {}",
  ]

  private func adapt(choosing names: [String], main: String? = nil, cartNib: String = "") throws -> AdapterJob.Result {
    let folder = try ScratchFolder()
    try folder.write(cartNib, to: "Cart/Views/Row.xib")
    let modules = try sources.sorted { $0.key < $1.key }.map { name, code in
      AdapterJob.Module(
        name: name, files: [try folder.write(code, to: "\(name)/A.swift").path], resources: [folder[name].path],
        isTest: name.hasSuffix("Tests"))
    }
    var job = AdapterJob(library: Repository.url.path, modules: modules)
    (job.isTolerant, job.chosenNames, job.mainModule) = (true, names, main)
    return try folder.askAdapter("adapt", job)
  }

  private func built(_ result: AdapterJob.Result) -> Set<String> { Set(result.builtModules.map(\.name)) }

  func testATargetAClassOrAFunctionBringsItsModuleAndThoseBelow() throws {
    for name in ["CartTests", "TotalTests", "Total"] {
      XCTAssertEqual(built(try adapt(choosing: [name])), ["CartTests", "Cart", "Core"], name)
    }
    XCTAssertEqual(built(try adapt(choosing: ["showsDishes"])), ["MenuTests", "Menu", "Badges", "Core"])
  }

  func testAllIsBuiltWhereTheChoiceTellsNothing() throws {
    for names in [[], [""], ["TotalTests", "Misspelt"], ["TotalTests", "MenuTests"]] {
      XCTAssertEqual(built(try adapt(choosing: names)), Set(sources.keys), "\(names)")
    }
  }

  func testTheAppAndTheClassesOfANibAreNeededWithNoImport() throws {
    XCTAssertEqual(built(try adapt(choosing: ["CartTests"], main: "Menu")), ["CartTests", "Cart", "Core", "Menu"])
    let nib = #"<view customClass="XYBadge"/>"#
    XCTAssertEqual(built(try adapt(choosing: ["CartTests"], cartNib: nib)), ["CartTests", "Cart", "Core", "Badges"])
  }
}
