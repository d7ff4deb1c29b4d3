import SnapSwiftUI
import XCTest

final class IOS26Tests: XCTestCase {
  /// In a simulator's picture the header is 40.33 high, a row 52 and the footer 29.67, and the text starts at 32.
  @MainActor func testAListHasASimulatorsHeights() async {
    let shown = Shown(top: 62, system: .ios26) {
      List {
        Section(header: Text("Accounts"), footer: Text("Note")) {
          Text("Checking")
          Text("Savings")
        }
        Section("Bills") { Text("Electric") }
      }
    }
    XCTAssertEqual(shown.frame("Accounts").prefix(2), [32, 72])
    XCTAssertEqual(shown.frame("row[0]"), [16, 102.33, 268, 52])
    XCTAssertEqual(shown.frame("row[2]"), [16, 276.33, 268, 52])
  }

  @MainActor func testAConfirmationFillsItsCapsuleAndOtherButtonsTakeTheLabelColour() async throws {
    let shown = Shown(top: 20, system: .ios26) {
      NavigationStack {
        Color.white.toolbar {
          ToolbarItem(placement: .cancellationAction) { Button("No") {} }
          ToolbarItem(placement: .confirmationAction) { Button("Yes") {} }
        }
      }
    }
    XCTAssertEqual([shown.textColor("No"), shown.textColor("Yes")], [0x000000, 0xFFFFFF])
    XCTAssertEqual(shown.frame("No").first, 32)
    XCTAssertEqual(try shown.pixel(278, 42) & 0xFF00FF, 0x0D00FF, accuracy: 0x020000)
    XCTAssertEqual(shown.warnings, [])
  }

  @MainActor func testGlassIsReportedOnlyOnIOS18() async {
    XCTAssertEqual(Shown(system: .ios26) { Text("Go").glassEffect() }.warnings, [])
    XCTAssertEqual(Shown { Text("Go").glassEffect() }.warnings.count { $0.contains("only in the look of ios26") }, 1)
  }

  @MainActor func testAUnionIsOnePieceOfGlass() async throws {
    struct Pair: View {
      @Namespace private var space

      var body: some View {
        GlassEffectContainer {
          HStack(spacing: 40) {
            ForEach(0..<2) { _ in box("", 20, 20).glassEffect().glassEffectUnion(id: "a", namespace: space) }
          }
        }
      }
    }
    let shown = Shown(system: .ios26) { Pair() }
    XCTAssertEqual(shown.frame("Glass"), [110, 290, 80, 20])
    XCTAssertEqual(shown.ids.count { $0.contains("Glass[") }, 1)
  }

  @MainActor func testSearchIsAtTheBottomUnlessItIsInTheDrawer() async {
    for (placement, y) in [(SearchFieldPlacement.automatic, 518.0), (.navigationBarDrawer, 74)] {
      let shown = Shown(top: 20, bottom: 34, system: .ios26) {
        NavigationStack { Color.white.searchable(text: .constant(""), placement: placement) }
      }
      XCTAssertEqual(shown.frame("searchBar").dropFirst().first, y)
    }
  }
}
