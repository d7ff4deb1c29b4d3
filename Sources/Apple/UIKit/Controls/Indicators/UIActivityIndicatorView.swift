import Foundation
import SnapModel

private var figures: SystemLook.ActivityIndicator { SystemLook.current.activityIndicator }

open class UIActivityIndicatorView: UIView {
  public enum Style: Int, Sendable {
    case whiteLarge, white, gray
    case medium = 100
    case large
  }

  open var style: Style = .medium { didSet { invalidateIntrinsicContentSize() } }
  open var hidesWhenStopped: Bool {
    get { storedHidesWhenStopped }
    set { storedHidesWhenStopped = newValue }
  }
  private var storedHidesWhenStopped: Bool = true { didSet { isHidden = storedHidesWhenStopped && !isAnimating } }
  open private(set) var isAnimating: Bool = false
  var ownColor: UIColor?

  open var color: UIColor! {
    get { ownColor ?? (style == .white || style == .whiteLarge ? .white : figures.color) }
    set { ownColor = newValue }
  }

  public init(style: Style) {
    self.style = style
    super.init(frame: .zero)
    sizeToFit()
  }

  public override init(frame: CGRect) {
    super.init(frame: frame)
  }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
  }

  open func startAnimating() {
    isAnimating = true
    if hidesWhenStopped { isHidden = false }
  }

  open func stopAnimating() {
    isAnimating = false
    if hidesWhenStopped { isHidden = true }
  }

  open override var intrinsicContentSize: CGSize { CGSize(width: side, height: side) }
  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

  override class var elementName: String { "activityIndicatorView" }

  /// The first frame of the animation: eight spokes that fade against the clock.
  override func paintContent(into items: inout [DisplayItem]) {
    guard isAnimating || !hidesWhenStopped else { return }
    let (ink, radius, center) = (Brush(self).resolve(color), Double(side) / 2, Rect(bounds))
    let style = StrokeStyle(width: radius * figures.spokeWidth, cap: .round)
    var (x, y) = (0.0, -radius)
    for strength in figures.spokeAlphas {
      let inner = Point(x: center.midX + x * figures.spokeStart, y: center.midY + y * figures.spokeStart)
      let outer = Point(x: center.midX + x * figures.spokeEnd, y: center.midY + y * figures.spokeEnd)
      items.append(.stroke(Path([.move(inner), .line(outer)]), style, .color(ink.withAlpha(ink.alpha * strength))))
      (x, y) = ((x + y) * 0.5.squareRoot(), (y - x) * 0.5.squareRoot())
    }
  }

  private var side: CGFloat { style == .large || style == .whiteLarge ? figures.largeSide : figures.mediumSide }

  override func setUpBuiltInParts() {
    isHidden = true
    hugContent(along: .horizontal, .vertical)
  }
}
