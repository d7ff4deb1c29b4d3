/// What one view was when its snapshot was taken. A tree is an array of these, each parent before its children.
package struct CapturedView: Hashable, Sendable {
  /// Unique within the tree.
  package var id: String
  /// The parent's index in the tree.
  package var parent: Int?
  /// What sentences call it. For one of UIKit's views, Interface Builder's name for its class, such as `label`.
  package var type: String
  package var role: Role = .container
  /// In the superview's coordinates.
  package var frame: Rect
  /// The bounding box in the picture's coordinates.
  package var screenFrame: Rect
  /// The part of `screenFrame` that ancestors do not clip; nil when nothing shows.
  package var visibleFrame: Rect?
  package var flags: Flags = []
  package var text: CapturedText?
  package var style: CapturedStyle = CapturedStyle()
  package var accessibilityLabel: String?
  package var accessibility: CapturedAccessibility = CapturedAccessibility()
  /// Lint rules that do not apply to this view or to those inside it.
  package var waivedRules: [String] = []
  package var settings: [ViewSetting: String] = [:]
  package var constraints: [CapturedConstraint] = []
  package var paintOwnership: PaintOwnership = PaintOwnership()
  /// Filled in from the display list only when the tree is stored or explained.
  package var paint: CapturedPaint = CapturedPaint()
  /// The root's, in parts that are joined when needed. With none, the tree is from a release that knew nothing of
  /// settings, constraints or paint, so their absence says nothing.
  package var resources: [NamedResources] = []

  package init(id: String, parent: Int?, type: String, frame: Rect, screenFrame: Rect, visibleFrame: Rect?) {
    self.id = id
    self.parent = parent
    self.type = type
    self.frame = frame
    self.screenFrame = screenFrame
    self.visibleFrame = visibleFrame
  }

  package struct Flags: OptionSet, Hashable, Sendable {
    package let rawValue: UInt32

    package init(rawValue: UInt32) {
      self.rawValue = rawValue
    }

    /// Hidden or fully transparent, itself or through an ancestor.
    package static let hidden: Flags = Flags(rawValue: 1 << 0)
    /// A part that UIKit made, such as a button's label or a bar's background.
    package static let systemPart: Flags = Flags(rawValue: 1 << 1)
    package static let control: Flags = Flags(rawValue: 1 << 2)
    package static let disabled: Flags = Flags(rawValue: 1 << 3)
    package static let scrollsHorizontally: Flags = Flags(rawValue: 1 << 4)
    package static let scrollsVertically: Flags = Flags(rawValue: 1 << 5)
    /// Its constraints allow more than one frame. Looked for only when the capture asks.
    package static let ambiguous: Flags = Flags(rawValue: 1 << 6)
    package static let standIn: Flags = Flags(rawValue: 1 << 7)
    package static let firstResponder: Flags = Flags(rawValue: 1 << 8)
    /// Of an app's own class whose code is not running, so it may be incomplete.
    package static let unloadedCustomClass: Flags = Flags(rawValue: 1 << 9)
  }
}

package struct CapturedText: Hashable, Sendable {
  package var string: String
  /// The number of lines drawn.
  package var lines: Int
  package var isTruncated: Bool
  /// The box of the drawn lines, from the view's top left corner.
  package var bounds: Rect

  package init(string: String, lines: Int, isTruncated: Bool, bounds: Rect) {
    self.string = string
    self.lines = lines
    self.isTruncated = isTruncated
    self.bounds = bounds
  }
}

/// The properties by which a change of look is explained.
package struct CapturedStyle: Hashable, Sendable {
  package var backgroundColor: Color?
  package var textColor: Color?
  /// Such as `system semibold`.
  package var fontName: String?
  package var fontSize: Double?
  package var alpha: Double = 1
  package var cornerRadius: Double = 0
  package var borderWidth: Double = 0
  package var borderColor: Color?
  /// The name of the image shown.
  package var image: String?
  /// A control's value or state, such as `on` or `0.5`.
  package var value: String?

  package init() {}
}
