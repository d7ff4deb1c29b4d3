import SnapModel

extension UIView: LayerOwner {
  static func makeLayer() -> CALayer {
    let type: AnyClass = layerClass
    return type == CALayer.self ? CALayer() : (type as? CALayer.Type)?.instantiate() ?? CALayer()
  }

  package func layerGeometryDidChange(oldBounds: CGRect) {
    let bounds = backingLayer.bounds
    if bounds != oldBounds {
      if bounds.size != oldBounds.size, autoresizesSubviews {
        for child in childViews { child.autoresize(from: Size(oldBounds.size), to: Size(bounds.size)) }
      }
      markForLayout()
      applyCornerConfiguration()
      boundsDidChange(from: oldBounds)
    }
    geometryDidChange(isResized: bounds.size != oldBounds.size)
  }

  package func layerNeedsLayout() { markForLayout() }

  /// On iOS, a window that is shown is laid out by the time that it is rendered.
  package func layerWillRender() {
    if let window = self as? UIWindow, !window.isHidden, !LayoutPass.isRunning { window.settleLayout() }
  }

  package func paintsInContent(_ sublayer: CALayer) -> Bool { contentIncludes(sublayer) }

  package var drawsBackgroundAsContent: Bool {
    guard hasOwnDrawing || self is UILabel, let backgroundColor else { return false }
    // A colour that the app gave the layer itself is rounded as usual.
    return resolve(backgroundColor) == backingLayer.backgroundColor?.color
  }

  package func paintLayerContent(into items: inout [DisplayItem]) {
    applyCornerConfiguration()
    // An image view never calls `draw`, even a subclass's.
    let mayDraw = AppClasses.contains(type(of: self)) && !(self is UIImageView)
    // An override of `draw` may come before or after the built-in drawing; most draw behind it, then call super.
    var drawing = mayDraw ? ownDrawing() : []
    if self is UILabel { paintContent(into: &drawing) }
    if !drawing.isEmpty { items += CGContext.coarsening(drawing, in: Rect(bounds), toScale: contentScaleFactor.native) }
    if !(self is UILabel) { paintContent(into: &items) }
  }

  private func ownDrawing() -> [DisplayItem] {
    var drawing: [DisplayItem] = []
    // `UIView.draw` resets this, so it stays set for an override that draws nothing and does not call super.
    (hasOwnDrawing, hasPaintedBackground) = (true, false)
    traits.performAsCurrent {
      drawing = UIGraphics.record(bounds: bounds, scale: contentScaleFactor) { context in
        backingLayer.draw(in: context)
        draw(bounds)
        if context.hasBlended { underlayBackground(in: context) }
      }
    }
    hasOwnDrawing = hasOwnDrawing || !drawing.isEmpty
    return hasOwnDrawing && drawsOverBlack ? [.fill(.rect(Rect(bounds)), .color(.black))] + drawing : drawing
  }

  /// iOS fills the context with the background first, so drawing can blend with it, or cut a hole in it.
  private func underlayBackground(in context: CGContext) {
    hasOwnDrawing = true
    guard drawsBackgroundAsContent, let color = backingLayer.backgroundColor?.color else { return }
    context.underlay(color)
    hasPaintedBackground = true
  }

  /// An opaque view promises to fill its bounds, so what it leaves out, or cuts from a solid background, is black.
  private var drawsOverBlack: Bool {
    // Labels, controls and the like clear `isOpaque` or have a background of their own.
    let plainKinds = ["view", "scrollView", "collectionReusableView", "collectionViewCell"]
    let isPlain = plainKinds.contains(Self.elementName) && !(self is UICollectionViewListCell)
    let background = backingLayer.backgroundColor
    return isPlain && isOpaque && (background == nil || hasPaintedBackground && background?.alpha == 1)
  }

  /// At the nearest place in the user's files that is known.
  package func diagnostic(_ code: Diagnostic.Code, _ message: String) -> Diagnostic {
    let known = nearestLoadedView
    return Diagnostic(code, message, at: known?.sourceLocation, id: known?.snapshotID ?? accessibilityIdentifier)
  }

  package final func report(_ code: Diagnostic.Code, _ message: String) {
    RenderSession.current.report(diagnostic(code, message))
  }

  /// Fails the snapshot, where iOS would raise an exception.
  package final func fail(_ message: String) {
    RenderSession.current.fail(InputError(message, at: nearestLoadedView?.sourceLocation))
  }

  private var nearestLoadedView: UIView? {
    sequence(first: self, next: { $0.parentView }).first { $0.sourceLocation != nil || $0.snapshotID != nil }
  }

  /// The view's picture, with its top left corner at the origin.
  package final func displayItems() -> [DisplayItem] {
    let bounds = Rect(backingLayer.bounds)
    let items = LayerPainter.items(of: backingLayer, visible: bounds)
    return bounds.origin == .zero
      ? items : [.group(DisplayGroup(transform: .translation(x: -bounds.x, y: -bounds.y), items: items))]
  }
}
