import SnapAnalysis
import SnapModel
import SnapStore
import XCTest

final class FindingGroupTests: XCTestCase {
  private func variants(where holds: (VariantLabel) -> Bool) -> [String] {
    let labels = ["se", "max"].flatMap { device in
      ["en", "de", "fr"].map { VariantLabel([.device: device, .locale: $0]) }
    }
    let results = labels.map { variant in
      var result = SnapshotResult(SnapshotOrigin(suite: "s", case: "c", variant: variant), status: .rendered)
      if holds(variant) { result.findings = [Finding(rule: "overlap", id: "a", message: variant.stem, isError: true)] }
      return result
    }
    return FindingGroup.all(in: results).map(\.variants)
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
