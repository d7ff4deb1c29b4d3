import Foundation
import SnapModel

open class UISwitch: UIControl {
  public enum Style: Int, Sendable { case automatic, checkbox, sliding }

  open var isOn: Bool = false
  open var onTintColor: UIColor?
  open var thumbTintColor: UIColor?
  open var preferredStyle: Style = .automatic
  open var style: Style { .sliding }
  open var title: String?
  private static let size: CGSize = CGSize(width: 51, height: 31)

  public override init(frame: CGRect) {
    super.init(frame: CGRect(origin: frame.origin, size: Self.size))
  }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
  }

  override func setUpBuiltInParts() { hugContent(along: .horizontal, .vertical) }

  open func setOn(_ on: Bool, animated: Bool) { isOn = on }

  open override var intrinsicContentSize: CGSize { CGSize(width: 49, height: 31) }
  open override var alignmentRectInsets: UIEdgeInsets { UIEdgeInsets(top: 0, left: 0, bottom: 0, right: 2) }
  open override func sizeThatFits(_ size: CGSize) -> CGSize { Self.size }

  override class var elementName: String { "switch" }

  override func paintContent(into items: inout [DisplayItem]) {
    let brush = Brush(self)
    let track = CGRect(origin: .zero, size: Self.size)
    let thumb = CGRect(x: isOn != isRightToLeft ? 22 : 2, y: 2, width: 27, height: 27)
    let parts =
      [brush.fill(track, isOn ? onTintColor ?? .systemGreen : .secondarySystemFill, radius: 15.5)]
      + brush.thumb(thumb, thumbTintColor ?? .white)
    items += fadedIfDisabled(parts)
  }

  override func describe(in captured: inout CapturedView) {
    super.describe(in: &captured)
    captured.style.value = isOn ? "on" : "off"
  }
}

extension UIControl {
  func fadedIfDisabled(_ items: [DisplayItem]) -> [DisplayItem] {
    isEnabled ? items : [.group(DisplayGroup(opacity: 0.5, items: items))]
  }
}
