extension UIView {
  public struct AnimationOptions: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) {
      self.rawValue = rawValue
    }

    public static let layoutSubviews: AnimationOptions = AnimationOptions(rawValue: 1 << 0)
    public static let allowUserInteraction: AnimationOptions = AnimationOptions(rawValue: 1 << 1)
    public static let beginFromCurrentState: AnimationOptions = AnimationOptions(rawValue: 1 << 2)
    public static let `repeat`: AnimationOptions = AnimationOptions(rawValue: 1 << 3)
    public static let autoreverse: AnimationOptions = AnimationOptions(rawValue: 1 << 4)
    public static let overrideInheritedDuration: AnimationOptions = AnimationOptions(rawValue: 1 << 5)
    public static let overrideInheritedCurve: AnimationOptions = AnimationOptions(rawValue: 1 << 6)
    public static let allowAnimatedContent: AnimationOptions = AnimationOptions(rawValue: 1 << 7)
    public static let showHideTransitionViews: AnimationOptions = AnimationOptions(rawValue: 1 << 8)
    public static let overrideInheritedOptions: AnimationOptions = AnimationOptions(rawValue: 1 << 9)
    public static let curveEaseInOut: AnimationOptions = []
    public static let curveEaseIn: AnimationOptions = AnimationOptions(rawValue: 1 << 16)
    public static let curveEaseOut: AnimationOptions = AnimationOptions(rawValue: 2 << 16)
    public static let curveLinear: AnimationOptions = AnimationOptions(rawValue: 3 << 16)
    public static let transitionFlipFromLeft: AnimationOptions = AnimationOptions(rawValue: 1 << 20)
    public static let transitionFlipFromRight: AnimationOptions = AnimationOptions(rawValue: 2 << 20)
    public static let transitionCurlUp: AnimationOptions = AnimationOptions(rawValue: 3 << 20)
    public static let transitionCurlDown: AnimationOptions = AnimationOptions(rawValue: 4 << 20)
    public static let transitionCrossDissolve: AnimationOptions = AnimationOptions(rawValue: 5 << 20)
    public static let transitionFlipFromTop: AnimationOptions = AnimationOptions(rawValue: 6 << 20)
    public static let transitionFlipFromBottom: AnimationOptions = AnimationOptions(rawValue: 7 << 20)
  }

  public struct KeyframeAnimationOptions: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) {
      self.rawValue = rawValue
    }

    public static let layoutSubviews: KeyframeAnimationOptions = KeyframeAnimationOptions(rawValue: 1 << 0)
    public static let allowUserInteraction: KeyframeAnimationOptions = KeyframeAnimationOptions(rawValue: 1 << 1)
    public static let beginFromCurrentState: KeyframeAnimationOptions = KeyframeAnimationOptions(rawValue: 1 << 2)
    public static let `repeat`: KeyframeAnimationOptions = KeyframeAnimationOptions(rawValue: 1 << 3)
    public static let autoreverse: KeyframeAnimationOptions = KeyframeAnimationOptions(rawValue: 1 << 4)
    public static let calculationModeLinear: KeyframeAnimationOptions = []
    public static let calculationModeDiscrete: KeyframeAnimationOptions = KeyframeAnimationOptions(rawValue: 1 << 10)
    public static let calculationModePaced: KeyframeAnimationOptions = KeyframeAnimationOptions(rawValue: 2 << 10)
    public static let calculationModeCubic: KeyframeAnimationOptions = KeyframeAnimationOptions(rawValue: 3 << 10)
    public static let calculationModeCubicPaced: KeyframeAnimationOptions = KeyframeAnimationOptions(rawValue: 4 << 10)
  }

  public enum AnimationCurve: Int, Sendable {
    case easeInOut, easeIn, easeOut, linear
  }
}
