import Katana
import Tempura
import TempuraTesting

@testable import SnapTesting

@MainActor private func startApp(in flow: Flow) -> PaletteStore {
  let store = PaletteStore()
  flow.window.rootViewController = ColorController(store: store)
  return store
}

final class FlowTests: XCTestCase {
  func testEachStepIsASnapshotOfTheSettledWindow() throws {
    let project = try ScratchProject()
    assertFlow(named: "tour") { flow in
      let store = startApp(in: flow)
      flow.step("start")
      flow.perform { store.dispatch(Paint(color: .red)) }
      flow.step("painted")
      flow.step("keyboard") { flow.setKeyboard(.height(150)) }
      flow.step("presented") {
        flow.setKeyboard(.hidden)
        try flow.tap("next")
      }
    }
    XCTAssertEqual(
      try ["start", "painted", "keyboard", "presented"].map { try project.picture("tour_\($0)").rgb(50, 100) },
      [[255, 255, 255], [255, 0, 0], [128, 128, 128], [0, 0, 0]])
  }

  func testAnUnhandledRequestFailsItsStep() throws {
    let project = try ScratchProject()
    let line: UInt = #line
    assertFlow(named: "tour") { flow in
      let store = startApp(in: flow)
      flow.step("start")
      flow.step("lost") { store.dispatch(Show("nowhere")) }
    }
    XCTAssertEqual(project.failures.map(\.line), [line + 4])
    XCTAssertEqual(project.messages.first?.hasSuffix(#"show 'nowhere' in the route ["color"]"#), true)
    XCTAssertEqual(project.references, ["tour_start/tiny_portrait"])
  }

  func testAControlThatAUserCouldNotTapFails() throws {
    let project = try ScratchProject()
    assertFlow(named: "misspelt") { flow in
      _ = startApp(in: flow)
      flow.step("a") { try flow.tap("nxet") }
    }
    assertFlow(named: "covered") { flow in
      _ = startApp(in: flow)
      flow.perform { try flow.tap("next") }
      flow.step("a") { try flow.tap("next") }
    }
    XCTAssertEqual(project.messages.first?.hasSuffix("did you mean 'next'?"), true)
    XCTAssertEqual(project.messages.last?.hasSuffix("unknown UIControl 'next'"), true)
  }
}
