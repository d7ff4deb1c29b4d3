import SnapModel

extension CGContext {
  /// The image's top goes at the rectangle's greatest y, so in a UIKit context it is upside down, as on iOS.
  public func draw(_ image: CGImage, in rect: CGRect) { draw(Self.items(of: image, in: rect)) }

  /// Clips by the image's alpha.
  public func clip(to rect: CGRect, mask: CGImage) {
    clip(to: Shape.rect(Rect(rect.standardized)), mask: Self.items(of: mask, in: rect))
  }

  private static func items(of image: CGImage, in rect: CGRect) -> [DisplayItem] {
    let box = Rect(rect.standardized)
    let flip = Transform(a: 1, b: 0, c: 0, d: -1, tx: 0, ty: box.y + box.maxY)
    return [.group(DisplayGroup(transform: flip, items: [.image(ImagePlacement(image.texture, in: box))]))]
  }
}
