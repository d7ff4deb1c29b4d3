internal import CSwiftRuntime

/// Behaves as `weak` does, for the links between views, layers and constraints.
///
/// The first `weak` reference to an object moves its counts to a side table, which makes every later retain and release
/// of it several times slower. An unowned one does not, and keeps the object's memory, so it can be asked if it is alive.
@usableFromInline @propertyWrapper package struct QuickWeak<Object: AnyObject> {
  /// Never read, which would trap once the object is gone.
  @usableFromInline unowned var object: Object?

  @inlinable package init(wrappedValue: Object?) {
    object = wrappedValue
  }

  @inlinable package var wrappedValue: Object? {
    get {
      withExtendedLifetime(self) {
        guard let address = unsafeBitCast(self, to: UnsafeMutableRawPointer?.self), retainIfAlive(address) else {
          return nil
        }
        return Unmanaged<Object>.fromOpaque(address).takeRetainedValue()
      }
    }
    set { object = newValue }
  }
}

extension QuickWeak: CustomReflectable {
  @usableFromInline package var customMirror: Mirror { Mirror(reflecting: wrappedValue as Any) }
}

@usableFromInline func retainIfAlive(_ address: UnsafeMutableRawPointer) -> Bool { snap_retain_if_alive(address) }
