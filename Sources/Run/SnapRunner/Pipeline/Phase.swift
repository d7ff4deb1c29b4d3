import Foundation
import Synchronization

/// A stage of taking a snapshot. With `TEMPURA_SNAP_TIMINGS` set, each one's CPU time is printed when the process ends.
enum Phase: String, CaseIterable {
  case layout, capture, digest, bitmap, encode

  private static let nanoseconds: Mutex<[Phase: Int]> = Mutex([:])

  private static let isTimed: Bool = {
    guard ProcessInfo.processInfo.environment["TEMPURA_SNAP_TIMINGS"]?.isEmpty == false else { return false }
    atexit { Phase.printTotals() }
    return true
  }()

  func time<Result, Failure: Error>(_ work: () throws(Failure) -> Result) throws(Failure) -> Result {
    guard Self.isTimed else { return try work() }
    let start = Self.threadTime
    defer { Self.nanoseconds.withLock { $0[self, default: 0] += Self.threadTime - start } }
    return try work()
  }

  private static var threadTime: Int {
    var time = timespec()
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
    return time.tv_sec * 1_000_000_000 + time.tv_nsec
  }

  private static func printTotals() {
    let totals = nanoseconds.withLock { $0 }
    let lines = allCases.map { "timing: \($0) \(totals[$0, default: 0] / 1000) µs\n" }
    try? FileHandle.standardError.write(contentsOf: Data(lines.joined().utf8))
  }
}
