import SnapModel

extension CALayer {
  /// Maps the layer's own coordinates to its superlayer's.
  package var transformToSuperlayer: Transform {
    let (box, anchor, center) = (Rect(bounds), Point(anchorPoint), Point(position))
    let (pivotX, pivotY) = (box.x + anchor.x * box.width, box.y + anchor.y * box.height)
    guard let flatTransform else { return .translation(x: center.x - pivotX, y: center.y - pivotY) }
    return Transform.translation(x: -pivotX, y: -pivotY).then(flatTransform)
      .then(.translation(x: center.x, y: center.y))
  }

  /// The frame that the layer would have with no transform.
  package var untransformedFrame: Rect {
    get {
      let (size, anchor, center) = (Size(bounds.size), Point(anchorPoint), Point(position))
      return Rect(
        origin: Point(x: center.x - anchor.x * size.width, y: center.y - anchor.y * size.height), size: size)
    }
    set {
      let anchor = Point(anchorPoint)
      position = CGPoint(Point(x: newValue.x + anchor.x * newValue.width, y: newValue.y + anchor.y * newValue.height))
      let size = CGSize(newValue.size)
      if bounds.size != size { bounds.size = size }
    }
  }

  package var boundingFrame: Rect {
    flatTransform == nil ? untransformedFrame : transformToSuperlayer.boundingBox(of: Rect(bounds))
  }

  func place(in frame: Rect) {
    guard let inverse = flatTransform?.inverse else {
      untransformedFrame = frame
      return
    }
    bounds.size = CGSize(inverse.boundingBox(of: frame).size)
    let current = boundingFrame
    position = CGPoint(x: position.x + frame.midX - current.midX, y: position.y + frame.midY - current.midY)
  }

  func adopt(_ layer: CALayer, at index: ([CALayer]) -> Int) {
    guard !sequence(first: self, next: \.superlayer).contains(where: { $0 === layer }) else { return }
    layer.removeFromSuperlayer()
    children.insert(layer, at: index(children))
    layer.superlayer = self
  }

  private var transformToRoot: Transform {
    sequence(first: self, next: \.superlayer).reduce(.identity) { $0.then($1.transformToSuperlayer) }
  }

  /// A nil layer stands for the coordinates that the topmost layer is placed in.
  private static func transform(from source: CALayer?, to target: CALayer?) -> CGAffineTransform {
    CGAffineTransform((source?.transformToRoot ?? .identity).then(target?.transformToRoot.inverse ?? .identity))
  }

  public func convert(_ point: CGPoint, from layer: CALayer?) -> CGPoint {
    point.applying(Self.transform(from: layer, to: self))
  }

  public func convert(_ point: CGPoint, to layer: CALayer?) -> CGPoint {
    point.applying(Self.transform(from: self, to: layer))
  }

  public func convert(_ rect: CGRect, from layer: CALayer?) -> CGRect {
    rect.applying(Self.transform(from: layer, to: self))
  }

  public func convert(_ rect: CGRect, to layer: CALayer?) -> CGRect {
    rect.applying(Self.transform(from: self, to: layer))
  }

  public func contains(_ point: CGPoint) -> Bool { bounds.contains(point) }
}
