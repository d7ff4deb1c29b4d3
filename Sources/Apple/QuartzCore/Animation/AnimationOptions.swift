import Foundation
import SnapSession

public typealias CFTimeInterval = Double

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Time stands still in a snapshot.
public func CACurrentMediaTime() -> CFTimeInterval { RenderSession.current.clock.elapsed }

public enum CAMediaTimingFillMode: String, Sendable {
  case forwards, backwards, both, removed
}

public enum CAMediaTimingFunctionName: String, Sendable {
  case linear, easeIn, easeOut, easeInEaseOut, `default`
}

public enum CAAnimationCalculationMode: String, Sendable {
  case linear, discrete, paced, cubic, cubicPaced
}

public enum CATransitionType: String, Sendable {
  case fade, moveIn, push, reveal
}

public enum CATransitionSubtype: String, Sendable {
  case fromRight, fromLeft, fromTop, fromBottom
}

open class CAMediaTimingFunction: NSObject {
  public init(name: CAMediaTimingFunctionName) {}
  public init(controlPoints x1: Float, _ y1: Float, _ x2: Float, _ y2: Float) {}
}
