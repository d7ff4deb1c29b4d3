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
    if layer.owner != nil { group.origin = .view(layer.paintID) }
    output.append(.group(group))
  }

  private func group(for layer: CALayer, bounds: Rect, visible: Rect?) -> DisplayGroup {
    let isNearScreen = visible.map { bounds.inset(by: -Self.overhang).intersection($0) != nil } ?? true
    if layer.masksToBounds, !isNearScreen || bounds.isEmpty { return DisplayGroup(items: []) }
    // Content comes first, since an app may set the layer's corners or border while it draws.
    var inside = content(of: layer, isNearScreen: isNearScreen)
    let clips = layer.masksToBounds
    paintSublayers(of: layer, visible: clips ? visible?.intersection(bounds) ?? bounds : visible, into: &inside)

    var group = DisplayGroup(opacity: min(Double(layer.opacity), 1), items: [])
    let outline = layer.outline
    let isBackgroundSquare = layer.cornerRadius > 0 && !clips && layer.owner?.drawsBackgroundAsContent == true
    let background: Shape = isBackgroundSquare ? .rect(bounds) : outline
    let color = layer.owner?.hasPaintedBackground == true ? nil : layer.backgroundColor?.color
    if !clips, let shadow = layer.shadow {
      if let path = layer.shadowPath {
        group.items.append(.shadow(.path(path.path, .nonZero), shadow))
      } else if color?.alpha == 1 {
        group.items.append(.shadow(background, shadow))
      } else {
        group.shadow = shadow
      }
    }
    if isNearScreen, let color, color.alpha > 0, !bounds.isEmpty {
      group.items.append(.fill(background, .color(color)))
    }
    if !clips {
      group.items += inside
    } else if !inside.isEmpty {
      group.items.append(.group(DisplayGroup(clip: outline, items: inside)))
    }
    if let border = layer.border { group.items.append(border) }
    if layer.shouldRasterize, isNearScreen {
      let area = clips ? bounds : visible ?? bounds.inset(by: -Self.overhang)
      group.items = CGContext.coarsening(group.items, in: area, toScale: layer.rasterizationScale.native)
    }
    if let mask = layer.mask {
      var maskItems: [DisplayItem] = []
      paint(mask, through: mask.transformToSuperlayer, visible: visible, into: &maskItems)
      group.mask = maskItems
    }
    group.blendMode = layer.blendMode ?? .normal
    return group
  }

  private func content(of layer: CALayer, isNearScreen: Bool) -> [DisplayItem] {
    var items: [DisplayItem] = []
    layer.drawsInContext = false
    if isNearScreen, layer.owner == nil, layer.wantsDisplay || layer.needsDisplayOnBoundsChange { layer.display() }
    layer.paintContents(into: &items)
    layer.paintContent(into: &items)
    guard isNearScreen else { return items }
    if let owner = layer.owner {
      owner.paintLayerContent(into: &items)
    } else if layer.drawsInContext {
      items += layer.ownDrawing()
    }
    return items
  }

  private func paintSublayers(of layer: CALayer, visible: Rect?, into items: inout [DisplayItem]) {
    var children = layer.children
    guard !children.isEmpty else { return }
    if children.contains(where: { $0.elevation != 0 }) { children.sort { $0.elevation < $1.elevation } }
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
    let hasDepth = layer.zPosition != 0 || layer.flatTransform != nil && layer.transform.givesDepth
    if hasDepth, layer.superlayer?.sublayerTransform.showsDepth == true {
      ignore("a layer's depth under a sublayerTransform")
    }
    if layer.compositingFilter != nil, layer.blendMode == nil { ignore("a layer's compositingFilter") }
    if layer.magnificationFilter == .nearest { ignore("a layer's nearest-neighbour magnificationFilter") }
    if layer.minificationFilter == .nearest { ignore("a layer's nearest-neighbour minificationFilter") }
    if layer.speed <= 0 {
      report(.unsupportedAPI, "a layer that is paused at \(layer.timeOffset) s is drawn at the end of its animations")
    }
    if let contents = layer.contents, !(contents is CGImage) { ignore("layer contents that are not a CGImage") }
    if !layer.allowsGroupOpacity, layer.opacity < 1 { ignore("turning off allowsGroupOpacity") }
    for keyPath in layer.unappliedKeyPaths { ignore("the held end of an animation of '\(keyPath)'") }
  }
}
