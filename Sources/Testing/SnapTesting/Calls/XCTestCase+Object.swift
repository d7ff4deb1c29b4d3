// swift-format-ignore-file: AvoidRetroactiveConformances

import XCTest

// On iOS a test case is an `NSObject`, so tests make themselves the delegates of the views that they check.
extension XCTestCase: @retroactive NSObjectProtocol {}

/// In a protocol's extension, so that a test case may still have members of these names.
extension NSObjectProtocol where Self: XCTestCase {
  public var hash: Int { ObjectIdentifier(self).hashValue }
  public var description: String { name }

  public func isEqual(_ object: Any?) -> Bool { object as? XCTestCase === self }
  public func `self`() -> Self { self }
  public func isProxy() -> Bool { false }
}
