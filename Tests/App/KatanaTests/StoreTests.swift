import Katana
import SnapModel
import SnapSession
import XCTest

private struct Numbers: State {
  var values: [Int] = []
}

private typealias NumberStore = Store<Numbers, EmptySideEffectDependencyContainer>

private struct Append: StateUpdater {
  let value: Int

  func updateState(_ state: inout Numbers) {
    state.values.append(value)
  }
}

private struct Run<Result>: ReturningSideEffect {
  let body: (any AnySideEffectContext) throws -> Result

  func sideEffect(_ context: any AnySideEffectContext) throws -> Result {
    try body(context)
  }
}

/// Appends `depth` down to 1, each from a side effect that blocks on the next.
private struct CountDown: SideEffect {
  let depth: Int

  func sideEffect(_ context: SideEffectContext<Numbers, EmptySideEffectDependencyContainer>) throws {
    guard depth > 0 else { return }
    try Hydra.await(context.dispatch(Append(value: depth)))
    try Hydra.await(context.dispatch(CountDown(depth: depth - 1)))
  }
}

private struct Echo: StateUpdater, OnStartObserverDispatchable, NotificationObserverDispatchable,
  StateObserverDispatchable, DispatchObserverDispatchable
{
  var value: Int = -1

  init?() {}
  init?(notification: Notification) { value = -2 }
  init?(prevState: any State, currentState: any State) { value = -3 }

  init?(dispatchedItem: any Dispatchable, prevState: any State, currentState: any State) {
    guard (dispatchedItem as? Append)?.value == 2 else { return nil }
    value = -4
  }

  func updateState(_ state: inout Numbers) {
    state.values.append(value)
  }
}

final class StoreTests: XCTestCase {
  private func settle() async throws {
    for _ in 0..<5000 where AppActivity.idleMark == nil { try await Task.sleep(for: .milliseconds(1)) }
    XCTAssertNotNil(AppActivity.idleMark)
  }

  func testUpdatesWaitForTheFirstStateAndKeepTheirOrder() async throws {
    let store = NumberStore(interceptors: [], stateInitializer: { Numbers(values: [0]) })
    for value in 1...200 { store.dispatch(Append(value: value)) }
    let seen = try await store.dispatch(Run { ($0.getAnyState() as? Numbers)?.values }).value
    XCTAssertEqual(seen, Array(0...200))
    XCTAssertTrue(store.isReady)
  }

  func testNoUpdateIsLostBetweenThreads() async throws {
    let store = NumberStore()
    DispatchQueue.concurrentPerform(iterations: 200) { value in
      let unsubscribe = store.addListener { _, _ in }
      store.dispatch(Append(value: value))
      unsubscribe()
    }
    try await settle()
    XCTAssertEqual(store.state.values.sorted(), Array(0..<200))
  }

  func testListenersHearEachChangeOnTheMainQueueUntilTheyLeave() async throws {
    let store = NumberStore()
    try await settle()
    let heard = Locked<[String]>([])
    let unsubscribe = store.addListener { heard.value.append("\($0.values) \($1.values) \(AppActivity.isOnMainActor)") }
    store.dispatch(Append(value: 1))
    store.dispatch(Append(value: 2))
    try await settle()
    unsubscribe()
    store.dispatch(Append(value: 3))
    try await settle()
    XCTAssertEqual(heard.value, ["[] [1] true", "[1] [1, 2] true"])
  }

  func testSideEffectsMayBlockOnEachOther() async throws {
    let store = NumberStore()
    store.dispatch(CountDown(depth: 30))
    try await settle()
    XCTAssertEqual(store.state.values, (1...30).reversed())
  }

  func testASideEffectThatOnlyWaitsIsNotActivity() async throws {
    let store = NumberStore()
    let answer = Promise<Int>()
    let waiting = store.dispatch(Run { _ in try Hydra.await(answer) })
    try await settle()
    answer.resolve(4)
    try await settle()
    XCTAssertEqual(waiting.result, 4)
  }

  func testRetryDispatchesAgain() async throws {
    let store = NumberStore()
    let runs = Locked(0)
    let flaky = Run<Int> { _ in
      runs.value += 1
      if runs.value < 3 { throw Refusal() }
      return runs.value
    }
    let result = try await store.dispatch(flaky).retry(5).value
    XCTAssertEqual(result, 3)
  }

  func testInterceptorsWrapEachOtherAndCanRefuse() async throws {
    let log = Locked<[String]>([])
    func interceptor(_ name: String) -> StoreInterceptor {
      { _ in
        { next in
          { item in
            if (item as? Append)?.value == 13 { throw Refusal() }
            log.value.append("\(name) in")
            try next(item)
            log.value.append("\(name) out")
          }
        }
      }
    }
    let store = NumberStore(interceptors: [interceptor("a"), interceptor("b")])
    try await store.dispatch(Append(value: 1)).value
    let error = await failure(of: store.dispatch(Append(value: 13)))
    XCTAssertEqual(log.value, ["a in", "b in", "b out", "a out"])
    XCTAssertTrue(error is Refusal)
    XCTAssertEqual(store.state.values, [1])
  }

  func testObserversAnswerEachKindOfEvent() async throws {
    let center = NotificationCenter()
    let name = Notification.Name("ping")
    let endsInOne = ObserverInterceptor.ObserverType.typedStateChange { (_: Numbers, now) in now.values.last == 1 }
    let observers = ObserverInterceptor.observe(
      [
        .onStart([Echo.self]), .onNotification(name, [Echo.self]), .onStateChange(endsInOne, [Echo.self]),
        .onDispatch(Append.self, [Echo.self]),
      ], notificationCenter: center)
    let store = NumberStore(interceptors: [observers])
    try await settle()
    center.post(name: name, object: nil)
    for value in 1...2 {
      store.dispatch(Append(value: value))
      try await settle()
    }
    XCTAssertEqual(store.state.values, [-1, -2, 1, -3, 2, -4])
  }

  func testWhatCannotBeHandledIsRejectedByName() async {
    struct Nothing: Dispatchable {}
    let error = await failure(of: NumberStore().anyDispatch(Nothing()))
    XCTAssertEqual(error.map { "\($0)" }, "Nothing is neither a state updater nor a side effect")
  }
}
