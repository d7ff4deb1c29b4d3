import Foundation
import SnapModel

private var figures: SystemLook.Toggle { SystemLook.current.toggle }

open class UISwitch: UIControl {
  public enum Style: Int, Sendable { case automatic, checkbox, sliding }

  open var isOn: Bool = false
  open var onTintColor: UIColor?
  open var thumbTintColor: UIColor?
  open var preferredStyle: Style = .automatic
  open var style: Style { .sliding }
  open var title: String?

  public override init(frame: CGRect) {
    super.init(frame: CGRect(origin: frame.origin, size: figures.size))
  }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
  }

  override func setUpBuiltInParts() { hugContent(along: .horizontal, .vertical) }

  open func setOn(_ on: Bool, animated: Bool) { isOn = on }

  open override var intrinsicContentSize: CGSize { figures.size.less(figures.alignmentInsets) }
  open override var alignmentRectInsets: UIEdgeInsets { figures.alignmentInsets }
  open override func sizeThatFits(_ size: CGSize) -> CGSize { figures.size }

  override class var elementName: String { "switch" }

  override func paintContent(into items: inout [DisplayItem]) {
    let brush = Brush(self)
    let track = CGRect(origin: .zero, size: figures.size)
    let (inset, size) = (figures.thumbInset, figures.thumbSize)
    let x = isOn != isRightToLeft ? track.width - inset - size.width : inset
    let thumb = track.slot(at: x, size: size)
    let parts =
      [brush.fill(track, isOn ? onTintColor ?? figures.onColor : figures.offColor, radius: track.height / 2)]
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
    isEnabled ? items : [.group(DisplayGroup(opacity: SystemLook.current.control.disabledAlpha.native, items: items))]
  }
}
