import SnapModel

/// A place in the order of events, across threads.
struct Moment {
  private static let counter: Locked<Int> = Locked(0)

  let order: Int

  static func now() -> Moment {
    counter.withValue { count in
      count += 1
      return Moment(order: count)
    }
  }
}

/// Recognises a double tap: the same `Show` again, dispatched before this one had ended.
struct FinishedShow {
  private let show: Show
  private let end: Moment = .now()

  init(_ show: Show) {
    self.show = show
  }

  func isRepeated(by other: Show) -> Bool {
    guard let dispatch = other.dispatchedAt, dispatch.order < end.order else { return false }
    return other.identifiersToShow == show.identifiersToShow && hasSameContext(as: other)
  }

  private func hasSameContext(as other: Show) -> Bool {
    guard let first = show.context, let second = other.context else {
      return show.context == nil && other.context == nil
    }
    if let first = first as? AnyHashable, let second = second as? AnyHashable { return first == second }
    if type(of: first) is AnyClass { return first as AnyObject === second as AnyObject }
    return String(reflecting: first) == String(reflecting: second)
  }
}
