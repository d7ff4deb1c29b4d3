import Katana
import SnapModel
import SnapSession
import Tempura
import XCTest

struct Counter: State {
  var count = 0
}

struct Increment: StateUpdater {
  func updateState(_ state: inout Counter) {
    state.count += 1
  }
}

final class Dependencies: NavigationProvider {
  let navigator = Navigator()

  init(dispatch: @escaping AnyDispatch, getState: @escaping GetState) {}
}

typealias CounterStore = Store<Counter, Dependencies>

struct CountModel: ViewModelWithState {
  let count: Int

  init?(state: Counter) {
    count = state.count
  }
}

final class CountView: UIView, ViewControllerModellableView {
  var log: [String] = []

  func setup() { log.append("setup") }
  func style() { log.append("style") }

  func update(oldModel: CountModel?) {
    log.append("\(oldModel?.count ?? -1) to \(model?.count ?? -1)")
  }
}

/// Returns once the stores have nothing left to do.
@MainActor func settle() async {
  for _ in 0..<10_000 where AppActivity.idleMark == nil { try? await Task.sleep(for: .milliseconds(1)) }
  XCTAssertNotNil(AppActivity.idleMark)
}
