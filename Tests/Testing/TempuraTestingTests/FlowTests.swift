import Katana
import SnapModel
import SnapSession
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

  func testAdvancingTheClockRunsChainedDelaysWithoutWaiting() throws {
    let project = try ScratchProject()
    assertFlow(named: "hours") { flow in
      let store = startApp(in: flow)
      func paint(_ color: UIColor) { store.dispatch(Paint(color: color)) }
      Promise(resolved: UIColor.red).defer(3600).then(in: .main, paint).defer(3600).then(in: .main) { _ in paint(.blue)
      }
      flow.step("before") { try flow.advanceClock(by: 3599) }
      flow.step("one") { try flow.advanceClock(by: 1) }
      flow.step("two") { try flow.advanceClock(by: 3600) }
    }
    XCTAssertEqual(project.messages, [])
    XCTAssertEqual(
      try ["before", "one", "two"].map { try project.picture("hours_\($0)").rgb(50, 100) },
      [[255, 255, 255], [255, 0, 0], [0, 0, 255]])
  }

  func testAQuickTimerFiresOnlyWhileASnapshotWaitsForIt() throws {
    let project = try ScratchProject()
    let ticks = Locked(0)
    let ticksWhenSettled = Locked<Int?>(nil)
    assertFlow(named: "ticking") { flow in
      _ = startApp(in: flow)
      let timer = Timer.scheduledTimer(withTimeInterval: 0.001, repeats: true) { _ in ticks.value += 1 }
      RenderSession.current.clock.follow(timer, firstDueAfter: 0.001)
      // The timer is due by the time that the app starts to settle.
      Thread.sleep(forTimeInterval: 0.005)
      flow.step("settled") {}
      flow.step("waited", { ticksWhenSettled.value = ticks.value }, until: { ticks.value > 2 })
    }
    XCTAssertEqual(project.messages, [])
    XCTAssertEqual(ticksWhenSettled.value, 0)
  }

  func testAClockThatCannotAdvanceFailsItsStep() throws {
    let project = try ScratchProject()
    @Sendable func spin() { RenderSession.current.clock.schedule(after: 0, spin) }
    assertFlow(named: "backward") { flow in
      _ = startApp(in: flow)
      flow.step("a") { try flow.advanceClock(by: -1) }
    }
    assertFlow(named: "endless") { flow in
      _ = startApp(in: flow)
      spin()
      flow.step("a") { try flow.advanceClock(by: 1) }
    }
    XCTAssertEqual(project.messages.first?.hasSuffix("the clock cannot advance by -1.0 s"), true)
    XCTAssertEqual(project.messages.last?.contains("limit of 10,000 timers"), true)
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
