public struct CAFrameRateRange: Equatable, Sendable {
  public static let `default`: CAFrameRateRange = CAFrameRateRange(minimum: 0, maximum: 0)

  public var minimum: Float
  public var maximum: Float
  public var preferred: Float?

  public init(minimum: Float, maximum: Float, preferred: Float? = nil) {
    (self.minimum, self.maximum, self.preferred) = (minimum, maximum, preferred)
  }
}

/// Never fires: how many frames had passed would otherwise decide the picture.
open class CADisplayLink: NSObject {
  open var isPaused: Bool = false
  open var preferredFramesPerSecond: Int = 0
  open var preferredFrameRateRange: CAFrameRateRange = .default
  open var timestamp: TimeInterval { 0 }
  open var duration: TimeInterval { 1.0 / 60 }
  open var targetTimestamp: TimeInterval { duration }
  private let selector: Selector

  public init(target: Any, selector: Selector) {
    self.selector = selector
  }

  open func add(to runloop: RunLoop, forMode mode: RunLoop.Mode) {
    RenderSession.current.report(.unsupportedAPI, "a display link never calls '\(selector)'")
  }

  open func remove(from runloop: RunLoop, forMode mode: RunLoop.Mode) {}
  open func invalidate() {}
}

extension RunLoop.Mode {
  public static let tracking: RunLoop.Mode = RunLoop.Mode("UITrackingRunLoopMode")
}
