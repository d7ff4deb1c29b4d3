import Foundation
import SnapModel
import SnapText

open class NSTextAttachment: NSObject, @unchecked Sendable {
  public static let character: Int = 0xFFFC

  open var image: UIImage?
  /// From the baseline, with y growing upward. An empty one takes the image's size.
  open var bounds: CGRect = .zero
  open var accessibilityLabel: String?

  public override init() {}

  public convenience init(image: UIImage) {
    self.init()
    self.image = image
  }

  /// A symbol takes the size of the text around it, unless it was given one.
  private func image(beside font: FontSpec) -> UIImage? {
    guard let image, image.isSymbolImage, image.recipe.symbol == nil else { return image }
    return image.withConfiguration(UIImage.SymbolConfiguration(pointSize: CGFloat(font.size)))
  }

  func box(beside font: FontSpec) -> Rect {
    var box = bounds
    if box.isEmpty, let image = image(beside: font) {
      box.size = image.size
      if let baseline = image.baselineOffsetFromBottom { box.origin.y = -baseline }
    }
    return Rect(
      x: box.origin.x.textLength, y: box.origin.y.textLength, width: max(box.size.width.textLength, 0),
      height: max(box.size.height.textLength, 0))
  }

  func items(beside font: FontSpec, ink: Color, traits: UITraitCollection) -> [DisplayItem] {
    var items: [DisplayItem] = []
    let tint = image?.recipe.tint == nil ? ink : nil
    image(beside: font)?.paint(in: Rect(size: box(beside: font).size), traits: traits, tint: tint, into: &items)
    return items
  }
}

extension NSAttributedString {
  public convenience init(attachment: NSTextAttachment) {
    self.init(string: "\u{FFFC}", attributes: [.attachment: attachment])
  }
}
