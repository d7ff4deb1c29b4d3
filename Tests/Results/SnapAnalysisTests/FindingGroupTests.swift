import SnapAnalysis
import SnapModel
import SnapStore
import XCTest

final class FindingGroupTests: XCTestCase {
  private func variants(systems: [String] = ["ios18"], where holds: (VariantLabel) -> Bool) -> [String] {
    let labels = ["se", "max"].flatMap { device in
      ["en", "de", "fr"].flatMap { locale in
        systems.map { VariantLabel([.device: device, .locale: locale, .system: $0]) }
      }
    }
    let results = labels.map { variant in
      var result = SnapshotResult(SnapshotOrigin(suite: "s", case: "c", variant: variant), status: .rendered)
      if holds(variant) { result.findings = [Finding(rule: "overlap", id: "a", message: variant.stem, isError: true)] }
      return result
    }
    return FindingGroup.all(in: results).map(\.variants)
  }

  func testAFaultOfOneSystemIsSaidToBe() {
    func variants(where holds: (VariantLabel) -> Bool) -> [String] {
      self.variants(systems: ["ios18", "ios26"], where: holds)
    }
    XCTAssertEqual(variants { $0[.system] == "ios26" }, ["6 of 12 variants: only on ios26"])
    XCTAssertEqual(variants { $0[.system] == "ios18" && $0[.locale] == "de" }, ["2 of 12 variants: only on ios18, de"])
    XCTAssertEqual(variants { $0[.locale] == "de" }, ["4 of 12 variants: de"])
  }

  func testVariantsAreNamedByTheAxesThatMatterWhenThatIsExact() {
    XCTAssertEqual(variants { _ in false }, [])
    XCTAssertEqual(variants { _ in true }, ["all 6 variants"])
    XCTAssertEqual(variants { $0[.locale] == "de" }, ["2 of 6 variants: de"])
    XCTAssertEqual(variants { $0[.device] == "se" && $0[.locale] != "en" }, ["2 of 6 variants: se, de or fr"])
    XCTAssertEqual(
      variants { $0[.locale] == ($0[.device] == "se" ? "de" : "fr") },
      ["2 of 6 variants: se_portrait_de, max_portrait_fr"])
  }
}
