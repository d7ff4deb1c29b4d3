import Katana
import TempuraTesting

@testable import TodoApp

final class AddItemTests: XCTestCase, ViewTestCase {
  typealias V = AddItemView

  func testAddItem() {
    uiTest(
      testCases: [
        "blank": AddItemViewModel(state: nil, localState: Draft()),
        "typing": AddItemViewModel(state: nil, localState: Draft(text: localized("sample.bread"), topic: .work)),
      ],
      context: UITests.Context(keyboardVisibility: { $0 == "typing" ? .defaultHeight : .hidden }))
  }
}

final class ListTests: XCTestCase, ViewControllerTestCase {
  var viewController: ListViewController {
    let store = Store<AppState, EmptySideEffectDependencyContainer>(interceptors: [], stateInitializer: { .sample })
    return ListViewController(store: store, localState: ListLocalState())
  }

  func configure(vc: ListViewController, for testCase: String, model: ListViewModel) {
    vc.viewModel = model
    vc.summary.viewModel = SummaryViewModel(state: AppState(todos: model.todos))
  }

  func isViewReady(_ view: ListView, identifier: String) -> Bool {
    view.avatar.image != nil
  }

  func scrollViewsToTest(in viewController: ListViewController, identifier: String) -> [String: UIScrollView] {
    identifier == "busy" ? ["list": viewController.rootView.scrollView] : [:]
  }

  func testList() {
    uiTest(testCases: ["busy": ListViewModel(state: .sample, localState: ListLocalState())])
  }

  func testEmptyList() throws {
    try XCTSkipUnless(SnapshotRun.hasProcessPerDeviceAndLocale, "the emblem's size is a static let")
    XCTAssertEqual(Style.emblemSide, min(UIScreen.main.bounds.width * 0.3, 200).rounded())
    uiTest(testCases: ["empty": ListViewModel(state: AppState(), localState: ListLocalState())])
  }
}
