import Foundation

// An app counts a deadline from the snapshot's fixed `Date()`, so by the host's clock it has long passed.

extension Date {
  /// A date that is nearer to the host's time was not counted from the snapshot's, and stays.
  var onHostClock: Date {
    let span = timeIntervalSince(_Snapshot.now)
    return abs(span) < abs(timeIntervalSinceNow) ? Date(timeIntervalSinceNow: span) : self
  }
}

extension RunLoop {
  public func _run(until date: Date) { run(until: date.onHostClock) }
  public func _run(mode: Mode, before date: Date) -> Bool { run(mode: mode, before: date.onHostClock) }
}

extension Thread {
  public static func _sleep(until date: Date) { sleep(until: date.onHostClock) }
}
