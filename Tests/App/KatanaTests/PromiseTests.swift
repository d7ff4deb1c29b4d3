import Katana
import SnapModel
import SnapSession
import XCTest

struct Refusal: Error, Equatable {}

/// The error that `promise` ends with.
func failure<Value>(of promise: Promise<Value>) async -> (any Error)? {
  do {
    _ = try await promise.value
    return nil
  } catch {
    return error
  }
}

final class PromiseTests: XCTestCase {
  func testThenTransformsChainsAndPassesOn() async throws {
    let seen = Locked(0)
    let value = try await Promise(resolved: 2)
      .then { $0 * 10 }
      .then { number in Promise<Int> { resolve, _, _ in resolve(number + 1) } }
      .then { (number: Int) -> Void in seen.value = number }.value
    XCTAssertEqual(value, 21)
    XCTAssertEqual(seen.value, 21)
  }

  func testThenRunsOnTheMainQueueUnlessToldOtherwise() async throws {
    let byDefault = try await Promise(resolved: ()).then { AppActivity.isOnMainActor }.value
    let inBackground = try await Promise(resolved: ()).then(in: .background) { AppActivity.isOnMainActor }.value
    XCTAssertEqual([byDefault, inBackground], [true, false])
  }

  func testAnErrorSkipsThenAndReachesCatch() async throws {
    let log = Locked<[String]>([])
    try await Promise(resolved: 1)
      .then { _ -> Int in throw Refusal() }
      .then { _ in log.value.append("then") }
      .always { log.value.append("always") }
      .catch { log.value.append("\($0)") }.value
    XCTAssertEqual(log.value, ["always", "Refusal()"])
  }

  func testABodyWaitsForAnObserverAndRunsOnce() async throws {
    let runs = Locked(0)
    let promise = Promise<Int> { resolve, reject, _ in
      runs.value += 1
      resolve(1)
      reject(Refusal())
    }
    XCTAssertTrue(promise.isPending)
    let values = try await all(promise, promise).value
    XCTAssertEqual(values, [1, 1])
    XCTAssertEqual(runs.value, 1)
  }

  func testRecoverValidateAndTimeout() async throws {
    let recovered = try await Promise<Int>(rejected: Refusal()).recover { _ in Promise(resolved: 7) }.value
    let invalid = await failure(of: Promise(resolved: 1).validate { $0 > 1 })
    let late = await failure(of: Promise<Int>().timeout(timeout: 0.001))
    XCTAssertEqual(recovered, 7)
    XCTAssertEqual([invalid as? PromiseError, late as? PromiseError], [.rejected, .timeout])
  }

  func testRetryCountsEveryAttempt() async {
    let runs = Locked(0)
    let promise = Promise<Int> { _, _, _ in
      runs.value += 1
      throw Refusal()
    }
    let error = await failure(of: promise.retry(3))
    XCTAssertEqual(error as? Refusal, Refusal())
    XCTAssertEqual(runs.value, 3)
  }

  func testCancellationRunsDownTheChain() async {
    let token = InvalidationToken()
    token.invalidate()
    let wasTold = Locked(false)
    let promise = Promise<Int>(token: token) { resolve, _, status in status.isCancelled ? status.cancel() : resolve(1) }
    let error = await failure(of: promise.then { $0 + 1 }.cancelled { wasTold.value = true })
    XCTAssertTrue(error is CancellationError)
    XCTAssertTrue(wasTold.value)
  }

  func testCombiningKeepsTheOrderGiven() async throws {
    let order = Locked<[Int]>([])
    let squares = try await map(as: .series, 1...4) { number -> Promise<Int> in
      order.value.append(number)
      return Promise(resolved: number * number)
    }.value
    let slowFirst = try await all(Promise(resolved: "a").defer(0.005), Promise(resolved: "b")).value
    let first = try await any(Promise<Int>(), Promise(resolved: 5)).value
    let pair = try await zip(Promise(resolved: 1), Promise.task { "one" }).value
    let sum = try await reduce(1...4, 0) { Promise(resolved: $0 + $1) }.value
    XCTAssertEqual(squares, [1, 4, 9, 16])
    XCTAssertEqual(order.value, [1, 2, 3, 4])
    XCTAssertEqual(slowFirst, ["a", "b"])
    XCTAssertEqual([first, pair.0, sum], [5, 1, 10])
    XCTAssertEqual(pair.1, "one")
  }

  func testBlockingAwait() throws {
    XCTAssertEqual(try Hydra.await(Promise<Int> { resolve, _, _ in resolve(3) }), 3)
    XCTAssertThrowsError(try Hydra.await(Promise<Int>(rejected: Refusal())))
    XCTAssertThrowsError(try Hydra.await(in: .main, Promise(resolved: 1)))
  }
}
