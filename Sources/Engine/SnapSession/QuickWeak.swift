internal import CSwiftRuntime

/// Behaves as `weak` does, for the links between views, layers and constraints.
///
/// The first `weak` reference to an object moves its counts to a side table, which makes every later retain and release
/// of it several times slower. An unowned one does not, and keeps the object's memory, so it can be asked if it is alive.
@usableFromInline @propertyWrapper package struct QuickWeak<Object: AnyObject> {
  /// An `unowned` optional will not do: Swift 6.3 takes its nil for that of an optional around it.
  @usableFromInline struct Link {
    /// Never read, which would trap once the object is gone.
    @usableFromInline unowned let object: Object

    @inlinable init(_ object: Object) {
      self.object = object
    }
  }

  @usableFromInline var link: Link?

  @inlinable package init(wrappedValue: Object?) {
    link = wrappedValue.map(Link.init)
  }

  @inlinable package var wrappedValue: Object? {
    get {
      guard let link else { return nil }
      let address = unsafeBitCast(link, to: UnsafeMutableRawPointer.self)
      let isAlive = withExtendedLifetime(link) { retainIfAlive(address) }
      return isAlive ? Unmanaged<Object>.fromOpaque(address).takeRetainedValue() : nil
    }
    set { link = newValue.map(Link.init) }
  }
}

extension QuickWeak: CustomReflectable {
  @usableFromInline package var customMirror: Mirror { Mirror(reflecting: wrappedValue as Any) }
}

@usableFromInline func retainIfAlive(_ address: UnsafeMutableRawPointer) -> Bool { snap_retain_if_alive(address) }
