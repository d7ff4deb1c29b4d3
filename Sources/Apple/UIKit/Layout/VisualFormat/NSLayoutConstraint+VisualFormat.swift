import SnapModel

extension NSLayoutConstraint {
  public struct FormatOptions: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
    init(aligning attribute: Attribute) { rawValue = 1 << UInt(attribute.rawValue) }

    public static let alignAllLeft: Self = Self(aligning: .left)
    public static let alignAllRight: Self = Self(aligning: .right)
    public static let alignAllTop: Self = Self(aligning: .top)
    public static let alignAllBottom: Self = Self(aligning: .bottom)
    public static let alignAllLeading: Self = Self(aligning: .leading)
    public static let alignAllTrailing: Self = Self(aligning: .trailing)
    public static let alignAllCenterX: Self = Self(aligning: .centerX)
    public static let alignAllCenterY: Self = Self(aligning: .centerY)
    public static let alignAllLastBaseline: Self = Self(aligning: .lastBaseline)
    public static let alignAllFirstBaseline: Self = Self(aligning: .firstBaseline)
    public static let directionLeadingToTrailing: Self = []
    public static let directionLeftToRight: Self = Self(rawValue: 1 << 16)
    public static let directionRightToLeft: Self = Self(rawValue: 2 << 16)
    public static let spacingEdgeToEdge: Self = []
    public static let spacingBaselineToBaseline: Self = Self(rawValue: 1 << 19)
  }

  /// A format that iOS would raise an exception for fails the snapshot.
  public class func constraints(
    withVisualFormat format: String, options: FormatOptions = [], metrics: [String: Any]?, views: [String: Any]
  ) -> [NSLayoutConstraint] {
    if options.contains(.spacingBaselineToBaseline) {
      RenderSession.current.report(.ignoredProperty, "spacingBaselineToBaseline is laid out from edge to edge")
    }
    var parser = VisualFormatParser(format, options: options, metrics: metrics ?? [:], views: views)
    do {
      return try parser.parse()
    } catch {
      RenderSession.current.fail(InputError("cannot read the visual format '\(format)': \(error.message)"))
      return []
    }
  }
}
