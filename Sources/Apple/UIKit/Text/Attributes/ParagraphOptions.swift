import SnapText

public enum NSTextAlignment: Int, Sendable { case left, center, right, justified, natural }

public enum NSLineBreakMode: Int, Sendable {
  case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail, byTruncatingMiddle
}

public enum NSWritingDirection: Int, Sendable {
  case natural = -1
  case leftToRight, rightToLeft
}

public enum UIBaselineAdjustment: Int, Sendable { case alignBaselines, alignCenters, none }

extension NSParagraphStyle {
  public struct LineBreakStrategy: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) {
      self.rawValue = rawValue
    }

    public static let pushOut: Self = Self(rawValue: 1)
    public static let hangulWordPriority: Self = Self(rawValue: 2)
    public static let standard: Self = Self(rawValue: 0xFFFF)
  }
}

extension ParagraphStyle {
  init(alignment: NSTextAlignment, mode: NSLineBreakMode, strategy: NSParagraphStyle.LineBreakStrategy) {
    self.init(alignment: Alignment(alignment), lineBreakMode: LineBreakMode(mode))
    avoidsOrphans = strategy.contains(.pushOut)
    keepsHangulWords = strategy.contains(.hangulWordPriority)
  }
}

extension ParagraphStyle.Alignment {
  init(_ alignment: NSTextAlignment) {
    switch alignment {
    case .left: self = .left
    case .center: self = .center
    case .right: self = .right
    case .justified: self = .justified
    case .natural: self = .natural
    }
  }
}

extension ParagraphStyle.LineBreakMode {
  init(_ mode: NSLineBreakMode) {
    switch mode {
    case .byWordWrapping: self = .words
    case .byCharWrapping: self = .characters
    case .byClipping: self = .clip
    case .byTruncatingHead: self = .truncateHead
    case .byTruncatingTail: self = .truncateTail
    case .byTruncatingMiddle: self = .truncateMiddle
    }
  }
}
