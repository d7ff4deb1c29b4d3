import SnapModel

/// What is a global on iOS, kept in the current session so that no snapshot's change reaches the next.
///
///     private static let animationsAreEnabled: SessionValue<Bool> = SessionValue(true)
package final class SessionValue<Value>: @unchecked Sendable {
  private final class Box {
    let value: Value

    init(_ value: Value) {
      self.value = value
    }
  }

  private let isInherited: Bool
  private let initial: (RenderSession) -> Value

  /// A setting. A snapshot starts with what was set outside it, as in `setUp`.
  package init(_ initial: Value) {
    isInherited = true
    self.initial = { _ in initial }
  }

  /// A value that each session makes for itself, when it is first read.
  package init(madeForEachSession initial: @escaping (RenderSession) -> Value) {
    isInherited = false
    self.initial = initial
  }

  package var value: Value {
    get { value(in: .current) }
    set {
      let box = Box(newValue)
      // Releasing the old value may run an app's `deinit`, so it waits until the lock is free.
      let replaced = RenderSession.current.values.withValue { $0.updateValue(box, forKey: key) }
      withExtendedLifetime(replaced) {}
    }
  }

  package func value(in session: RenderSession) -> Value {
    if let box = session.values.withValue({ $0[key] }) { return unsafeDowncast(box, to: Box.self).value }
    if isInherited { return session.outer.map(value(in:)) ?? initial(session) }
    let made = Box(initial(session))
    // Another thread may have made one meanwhile.
    let kept = session.values.withValue { values in
      if let earlier = values[key] { return earlier }
      values[key] = made
      return made
    }
    return unsafeDowncast(kept, to: Box.self).value
  }

  private var key: ObjectIdentifier { ObjectIdentifier(self) }
}

/// For a `SessionValue` that must not keep its object alive.
package struct WeakReference<Object: AnyObject> {
  package weak var object: Object?

  package init(_ object: Object?) {
    self.object = object
  }
}
