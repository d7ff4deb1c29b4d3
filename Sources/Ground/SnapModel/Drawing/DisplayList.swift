/// Everything needed to draw one picture, as a value that can leave the main actor.
package struct DisplayList: Sendable {
  package var size: Size
  /// Pixels to the point.
  package var scale: Double
  /// Back to front, over a transparent canvas.
  package var items: [DisplayItem]

  package init(size: Size, scale: Double, items: [DisplayItem]) {
    self.size = size
    self.scale = scale
    self.items = items
  }
}

package enum DisplayItem: Sendable {
  case fill(Shape, Paint)
  case stroke(Path, StrokeStyle, Paint)
  /// A band along the inside of the outline, as a layer's border.
  case border(RoundedRect, width: Double, Color)
  case glyphs(GlyphRun)
  case image(ImagePlacement)
  /// The shadow that an opaque shape would cast, without the shape.
  case shadow(Shape, Shadow)
  /// Blurs what is already drawn inside the shape. A saturation of 1 keeps its colours.
  case backdropBlur(Shape, radius: Double, saturation: Double)
  indirect case group(DisplayGroup)
}

/// Items that are placed and composited together: clipped, given a shadow, masked, faded, then blended.
package struct DisplayGroup: Sendable {
  /// Maps the items, the clip, the mask and the shadow's offset into the parent's coordinates.
  package var transform: Transform
  package var clip: Shape?
  package var opacity: Double
  package var blendMode: BlendMode
  /// Items whose alpha multiplies the group's.
  package var mask: [DisplayItem]?
  /// Nil takes the mask's alpha as it is.
  package var maskReading: MaskReading?
  /// Cast by the alpha of the items.
  package var shadow: Shadow?
  /// Keeps the items' own blend modes from reaching what is behind the group.
  package var isIsolated: Bool
  /// Changes the clipped items' pixels, which are drawn apart from what is behind them.
  package var filter: PixelFilter?
  /// For explanations; it decides no pixel.
  package var origin: PaintOrigin?
  package var items: [DisplayItem]

  package init(
    transform: Transform = .identity, clip: Shape? = nil, opacity: Double = 1, blendMode: BlendMode = .normal,
    mask: [DisplayItem]? = nil, shadow: Shadow? = nil, isIsolated: Bool = false, items: [DisplayItem]
  ) {
    self.transform = transform
    self.clip = clip
    self.opacity = opacity
    self.blendMode = blendMode
    self.mask = mask
    self.shadow = shadow
    self.isIsolated = isIsolated
    self.items = items
  }
}

/// How the pixels of a mask become alpha.
package struct MaskReading: Sendable {
  /// Whether the brightness over black counts, rather than the alpha.
  package let usesLuminance: Bool
  /// The alpha for each of the 256 levels.
  package let levels: [UInt8]

  package init(usesLuminance: Bool, transfer: (UInt8) -> UInt8 = { $0 }) {
    (self.usesLuminance, levels) = (usesLuminance, (0...255).map(transfer))
  }
}
