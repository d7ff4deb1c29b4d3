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
      boundsDidChange(from: oldBounds)
    }
    geometryDidChange(isResized: bounds.size != oldBounds.size)
  }

  package func layerNeedsLayout() { markForLayout() }
  package func paintsInContent(_ sublayer: CALayer) -> Bool { contentIncludes(sublayer) }

  package func paintLayerContent(into items: inout [DisplayItem]) {
    guard AppClasses.contains(type(of: self)) else { return paintContent(into: &items) }
    // An override of `draw` may come before or after the built-in drawing; most draw behind it, then call super.
    traits.performAsCurrent {
      items += UIGraphics.record(bounds: bounds, scale: traits.displayScale) { context in
        backingLayer.draw(in: context)
        draw(bounds)
      }
    }
    paintContent(into: &items)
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
