import Foundation
import SnapModel

open class UIVisualEffectView: UIView {
  open var effect: UIVisualEffect?
  public let contentView: UIView = UIView()

  public init(effect: UIVisualEffect?) {
    self.effect = effect
    super.init(frame: .zero)
  }

  public override convenience init(frame: CGRect) {
    self.init(effect: nil)
    self.frame = frame
  }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
  }

  override class var elementName: String { "visualEffectView" }

  override func paintContent(into items: inout [DisplayItem]) {
    if let blur = effect as? UIBlurEffect { items += blur.items(in: .rect(Rect(bounds)), traits: traitCollection) }
    if let glass = effect as? UIGlassEffect { items += glass.items(in: layer.outline, of: self) }
    (effect as? UIGlassContainerEffect)?.reportBlending(in: self)
    contentView.layer.mask = nil
    guard let vibrancy = effect as? UIVibrancyEffect else { return }
    // The content shows only as the shape of the ink, so an empty mask then keeps it from drawing itself.
    let ink = DisplayItem.fill(.rect(Rect(bounds)), .color(vibrancy.ink(in: traitCollection)))
    items.append(.group(DisplayGroup(mask: contentView.displayItems(), items: [ink])))
    contentView.layer.mask = CALayer()
  }

  override func setUpBuiltInParts() {
    contentView.frame = bounds
    contentView.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    addParts(contentView)
  }
}
