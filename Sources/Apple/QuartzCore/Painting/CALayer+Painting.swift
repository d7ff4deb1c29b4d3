import SnapModel

extension CALayer {
  var roundedBounds: RoundedRect {
    RoundedRect(
      Rect(bounds), radius: max(cornerRadius.native, 0),
      corners: RoundedRect.Corners(rawValue: UInt8(maskedCorners.rawValue & 15)),
      isContinuous: cornerCurve == .continuous)
  }

  package var outline: Shape {
    guard cornerRadius > 0 else { return .rect(Rect(bounds)) }
    return (unevenOutline ?? pinchedOutline).map { .path($0, .nonZero) } ?? .roundedRect(roundedBounds)
  }

  var border: DisplayItem? {
    guard borderWidth > 0, let color = borderColor?.color, color.alpha > 0, !bounds.isEmpty else { return nil }
    guard let path = unevenOutline ?? pinchedOutline else {
      return .border(roundedBounds, width: borderWidth.native, color)
    }
    let stroke = DisplayItem.stroke(path, StrokeStyle(width: 2 * borderWidth.native, join: .round), .color(color))
    return .group(DisplayGroup(clip: .path(path, .nonZero), items: [stroke]))
  }

  /// What orders a layer among its siblings.
  var elevation: CGFloat { flatTransform == nil ? zPosition : zPosition + transform.m43 }

  /// What `draw(in:)` gives, at the layer's own scale. That starts as 1, which is why such layers blur on iOS.
  func ownDrawing() -> [DisplayItem] {
    let context = CGContext(bounds: Rect(bounds), scale: contentsScale.native)
    if isOpaque, backgroundColor == nil { context.fill(bounds) }
    draw(in: context)
    return CGContext.coarsening(context.displayItems, in: Rect(bounds), toScale: contentsScale.native)
  }

  var shadow: Shadow? {
    guard shadowOpacity > 0, let color = shadowColor?.color, color.alpha > 0 else { return nil }
    return Shadow(
      color: color.withAlpha(color.alpha * min(Double(shadowOpacity), 1)), offset: Size(shadowOffset),
      radius: max(shadowRadius.native, 0))
  }

  var blendMode: BlendMode? {
    guard let compositingFilter else { return nil }
    return switch compositingFilter as? String {
    case "multiplyBlendMode": .multiply
    case "screenBlendMode": .screen
    case "overlayBlendMode": .overlay
    case "darkenBlendMode": .darken
    case "lightenBlendMode": .lighten
    case "differenceBlendMode": .difference
    default: nil
    }
  }

  /// `sublayerTransform` about the anchor point; nil for the identity.
  var flatSublayerTransform: Transform? {
    guard !CATransform3DIsIdentity(sublayerTransform) else { return nil }
    let (box, anchor) = (Rect(bounds), Point(anchorPoint))
    let (x, y) = (box.x + anchor.x * box.width, box.y + anchor.y * box.height)
    return Transform.translation(x: -x, y: -y).then(Transform(CATransform3DGetAffineTransform(sublayerTransform)))
      .then(.translation(x: x, y: y))
  }

  func paintContents(into items: inout [DisplayItem]) {
    guard let contents, let texture = (contents as? CGImage)?.texture, texture.width > 0, texture.height > 0 else {
      return
    }
    let scale = contentsScale.native
    let size = Size(width: Double(texture.width) / scale, height: Double(texture.height) / scale)
    items.append(.image(ImagePlacement(texture, in: contentsGravity.place(size, in: Rect(bounds)))))
  }
}

extension CALayerContentsGravity {
  /// Gravity's `top` is the edge with the greatest y, which on iOS is the bottom of the screen.
  package func place(_ natural: Size, in box: Rect) -> Rect {
    var size = natural
    switch self {
    case .resize:
      return box
    case .resizeAspect, .resizeAspectFill:
      let (across, down) = (box.width / size.width, box.height / size.height)
      let factor = self == .resizeAspect ? min(across, down) : max(across, down)
      size = Size(width: size.width * factor, height: size.height * factor)
    default:
      break
    }
    let horizontal =
      [.left, .topLeft, .bottomLeft].contains(self) ? 0 : [.right, .topRight, .bottomRight].contains(self) ? 1 : 0.5
    let vertical =
      [.bottom, .bottomLeft, .bottomRight].contains(self) ? 0 : [.top, .topLeft, .topRight].contains(self) ? 1 : 0.5
    return Rect(
      x: box.x + (box.width - size.width) * horizontal, y: box.y + (box.height - size.height) * vertical,
      width: size.width, height: size.height)
  }
}
