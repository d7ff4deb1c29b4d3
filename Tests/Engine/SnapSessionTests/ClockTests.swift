import Foundation
import SnapModel
import SnapSession
import TestSupport
import XCTest

final class ClockTests: XCTestCase {
  private func begin() -> RenderSession {
    let session = RenderSession.begin(Environment(screen: .standard))
    addTeardownBlock { session.end() }
    return session
  }

  private func advance(_ clock: SessionClock, by seconds: TimeInterval) {
    clock.allow(seconds)
    while clock.step() {}
  }

  func testWorkRunsInOrderOfTimeThenOfSchedulingHoweverTheTimeIsCut() {
    var random = SeededGenerator(seed: 12)
    for _ in 0..<50 {
      let clock = RenderSession(environment: Environment(screen: .standard)).clock
      let delays = (0..<20).map { _ in Int.random(in: 0...12, using: &random) }
      var ran: [Int] = []
      for (index, delay) in delays.enumerated() {
        clock.schedule(after: Double(delay)) {
          XCTAssertEqual(clock.elapsed, Double(delay))
          ran.append(index)
        }
      }
      let first = Int.random(in: 0...10, using: &random)
      advance(clock, by: Double(first))
      advance(clock, by: Double(10 - first))
      XCTAssertEqual(ran, delays.indices.filter { delays[$0] <= 10 }.sorted { (delays[$0], $0) < (delays[$1], $1) })
    }
  }

  func testTheDateIsFixedUntilTheClockIsAdvanced() {
    let session = begin()
    XCTAssertFalse(session.clock.step())
    XCTAssertEqual(session.now, Environment.defaultNow)
    advance(session.clock, by: 90)
    XCTAssertEqual(session.now, Environment.defaultNow + 90)
  }

  func testCancelledWorkDoesNotRunAndWorkMayScheduleMore() {
    let clock = begin().clock
    var ran: [String] = []
    clock.cancel(clock.schedule(after: 1) { ran.append("cancelled") })
    clock.schedule(after: 0.1) { clock.schedule(after: 0.2) { ran.append("chained") } }
    advance(clock, by: 0.3)
    XCTAssertEqual(ran, ["chained"])
  }

  func testATimerRepeatsOnTheClockAndEndsWithItsSession() {
    let session = RenderSession.begin(Environment(screen: .standard))
    let ticks = Locked(0)
    let timer = Timer.scheduledTimer(withTimeInterval: 60, repeats: true) { _ in ticks.value += 1 }
    session.clock.follow(timer, firstDueAfter: 60)
    advance(session.clock, by: 200)
    XCTAssertEqual(ticks.value, 3)
    session.end()
    XCTAssertFalse(timer.isValid)
  }

  func testDelayedWorkAlsoRunsByTheHostsTime() {
    let ran = expectation(description: "ran")
    begin().clock.schedule(after: 0.001, on: .global()) { ran.fulfill() }
    wait(for: [ran], timeout: 60)
  }

  func testOnlyWorkThatOutlivesItsSessionRunsAfterTheEnd() {
    let session = RenderSession.begin(Environment(screen: .standard))
    let (queue, ran, done) = (DispatchQueue(label: "test"), Locked<[String]>([]), expectation(description: "done"))
    queue.suspend()
    session.clock.schedule(after: 0, on: queue) { ran.value.append("dropped") }
    session.clock.schedule(after: 0.05, on: queue, outlivesSession: true) {
      ran.value.append("kept")
      done.fulfill()
    }
    session.end()
    queue.resume()
    wait(for: [done], timeout: 60)
    XCTAssertEqual(ran.value, ["kept"])
  }
}
