import SnapModel
import SnapSession

/// Turns a layer tree into display items, in Core Animation's order: shadow, background, content, sublayers, border.
@MainActor package struct LayerPainter {
  /// How far glyphs may reach past their layer, so that one this far off screen is still asked to draw.
  private static let overhang: Double = 100

  /// The nearest view, which answers for the plain layers below it.
  private var owner: (any LayerOwner)?
  private var depth: Int = 0

  /// The layer's picture in its own coordinates. Content far outside `visible` may be left out.
  package static func items(of layer: CALayer, visible: Rect? = nil) -> [DisplayItem] {
    var items: [DisplayItem] = []
    LayerPainter().paint(layer, through: .identity, visible: visible, into: &items)
    return items
  }

  private func paint(_ layer: CALayer, through transform: Transform, visible: Rect?, into output: inout [DisplayItem]) {
    guard !layer.isHidden, layer.opacity > 0 else { return }
    var painter = self
    painter.owner = layer.owner ?? owner
    painter.depth += 1
    let bounds = Rect(layer.bounds)
    guard bounds.isFinite, transform.tx.isFinite, transform.ty.isFinite, depth <= 2 * Limit.nesting.maximum else {
      painter.report(.invalidGeometry, "not drawn: its frame is not finite, or it is nested too deep")
      return
    }
    guard let inverse = transform.inverse else { return }
    painter.reportWhatIsIgnored(in: layer)
    var group = painter.group(for: layer, bounds: bounds, visible: visible.map(inverse.boundingBox))
    guard !group.items.isEmpty else { return }
    group.transform = transform
    output.append(.group(group))
  }

  private func group(for layer: CALayer, bounds: Rect, visible: Rect?) -> DisplayGroup {
    var group = DisplayGroup(opacity: min(Double(layer.opacity), 1), items: [])
    let isNearScreen = visible.map { bounds.inset(by: -Self.overhang).intersection($0) != nil } ?? true
    let clips = layer.masksToBounds
    if clips, !isNearScreen || bounds.isEmpty { return group }

    if !clips, let shadow = layer.shadow {
      if let path = layer.shadowPath {
        group.items.append(.shadow(.path(path.path, .nonZero), shadow))
      } else if layer.backgroundColor?.alpha == 1 {
        group.items.append(.shadow(layer.outline, shadow))
      } else {
        group.shadow = shadow
      }
    }
    if isNearScreen, let color = layer.backgroundColor?.color, color.alpha > 0, !bounds.isEmpty {
      group.items.append(.fill(layer.outline, .color(color)))
    }
    if clips {
      var inside: [DisplayItem] = []
      paintInside(layer, isNearScreen: true, visible: visible?.intersection(bounds) ?? bounds, into: &inside)
      if !inside.isEmpty { group.items.append(.group(DisplayGroup(clip: layer.outline, items: inside))) }
    } else {
      paintInside(layer, isNearScreen: isNearScreen, visible: visible, into: &group.items)
    }
    if layer.borderWidth > 0, let color = layer.borderColor?.color, color.alpha > 0, !bounds.isEmpty {
      group.items.append(.border(layer.roundedBounds, width: layer.borderWidth.native, color))
    }
    if let mask = layer.mask {
      var maskItems: [DisplayItem] = []
      paint(mask, through: mask.transformToSuperlayer, visible: visible, into: &maskItems)
      group.mask = maskItems
    }
    group.blendMode = layer.blendMode ?? .normal
    return group
  }

  private func paintInside(_ layer: CALayer, isNearScreen: Bool, visible: Rect?, into items: inout [DisplayItem]) {
    layer.paintContents(into: &items)
    layer.paintContent(into: &items)
    if isNearScreen, layer.owner == nil, layer.wantsDisplay || layer.needsDisplayOnBoundsChange {
      let context = CGContext(bounds: Rect(layer.bounds), scale: layer.contentsScale.native)
      layer.draw(in: context)
      items += context.displayItems
    }
    if isNearScreen { layer.owner?.paintLayerContent(into: &items) }
    var children = layer.children
    guard !children.isEmpty else { return }
    if children.contains(where: { $0.zPosition != 0 }) { children.sort { $0.zPosition < $1.zPosition } }
    let shared = layer.flatSublayerTransform
    for child in children where child.isDoubleSided || child.transform.m33 >= 0 {
      if layer.owner?.paintsInContent(child) == true { continue }
      let placement = child.transformToSuperlayer
      paint(child, through: shared.map(placement.then) ?? placement, visible: visible, into: &items)
    }
  }

  private func report(_ code: Diagnostic.Code, _ message: String) {
    RenderSession.current.report(owner?.diagnostic(code, message) ?? Diagnostic(code, message))
  }

  private func reportWhatIsIgnored(in layer: CALayer) {
    func ignore(_ what: String) { report(.unsupportedAPI, "\(what) is ignored") }
    if layer.flatTransform != nil {
      let parent = layer.superlayer?.sublayerTransform ?? CATransform3DIdentity
      if CATransform3DConcat(layer.transform, parent).hasPerspective {
        ignore("the perspective of a layer's transform")
      }
    }
    if layer.compositingFilter != nil, layer.blendMode == nil { ignore("a layer's compositingFilter") }
    if layer.magnificationFilter == .nearest { ignore("a layer's nearest-neighbour magnificationFilter") }
    if let contents = layer.contents, !(contents is CGImage) { ignore("layer contents that are not a CGImage") }
    if !layer.allowsGroupOpacity, layer.opacity < 1 { ignore("turning off allowsGroupOpacity") }
    for keyPath in layer.unappliedKeyPaths { ignore("the held end of an animation of '\(keyPath)'") }
  }
}
