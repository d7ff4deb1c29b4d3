@_exported import Foundation
import SnapSession

public enum WCSessionActivationState: Int, Sendable { case notActivated, inactive, activated }

/// Nothing is ever called, so nothing is required.
public protocol WCSessionDelegate: NSObjectProtocol {}

/// No watch is paired, and the session is never activated.
open class WCSession: NSObject, @unchecked Sendable {
  public static let `default`: WCSession = WCSession()

  open weak var delegate: (any WCSessionDelegate)?
  open var activationState: WCSessionActivationState { .notActivated }
  open var isPaired: Bool { false }
  open var isWatchAppInstalled: Bool { false }
  open var isComplicationEnabled: Bool { false }
  open var isReachable: Bool { false }
  open var receivedApplicationContext: [String: Any] { [:] }

  /// Only a phone pairs with a watch.
  open class func isSupported() -> Bool { RenderSession.current.environment.screen.idiom == .phone }

  open func activate() {}
}
