import UIKit

@IBDesignable class StampView: UIView {
  @IBInspectable var ringWidth: CGFloat = 1
  private let caption = CATextLayer()

  override func draw(_ rect: CGRect) {
    let ring = UIBezierPath(ovalIn: bounds.insetBy(dx: ringWidth, dy: ringWidth))
    ring.lineWidth = ringWidth
    tintColor.setStroke()
    ring.stroke()
  }
}

extension StampView {
  override func layoutSubviews() {
    super.layoutSubviews()
    caption.string = NSLocalizedString("receipt.paid", comment: "")
    caption.font = UIFont.boldSystemFont(ofSize: 20)
    caption.fontSize = 20
    caption.alignmentMode = .center
    caption.foregroundColor = tintColor.cgColor
    caption.frame = CGRect(x: 0, y: bounds.midY - 12, width: bounds.width, height: 24)
    layer.addSublayer(caption)
  }

  override func applyTheme() {
    super.applyTheme()
    backgroundColor = .clear
  }
}
