import TempuraTesting
import Testing

@testable import TodoApp

struct FlowTests {
  @Test func addAndComplete() async {
    await assertFlow(named: "add") { flow in
      let app = App(window: flow.window, state: .sample)
      flow.perform { try flow.tap("add") }
      flow.step("1_typed") {
        flow.setKeyboard(.standard)
        try flow.enter(localized("sample.bicycle"), in: "text")
        try flow.tap("leisure")
      }
      flow.step("2_saved") {
        flow.setKeyboard(.hidden)
        try flow.tap("save")
      }
      flow.step("3_filtered") {
        app.store.dispatch(ToggleTodo(id: 5))
        try flow.view("filter", as: UISegmentedControl.self).selectedSegmentIndex = 2
        try flow.send(.valueChanged, to: "filter")
      }
    }
  }
}
