import Foundation

/// A key path into a layer, written once for animations, runtime attributes and case files.
@MainActor package struct LayerProperty {
  package typealias Assign<Value> = @MainActor (CALayer, Value) -> Void

  /// The kind of value, and how to set one.
  package enum Setter {
    case bool(Assign<Bool>)
    case number(NumberRange, Assign<CGFloat>)
    case point(Assign<CGPoint>)
    case offset(Assign<CGSize>)
    case rect(Assign<CGRect>)
    case transform(Assign<CATransform3D>)
    case color(Assign<CGColor>)
    case colors(Assign<[Any]>)
    case path(Assign<CGPath>)
    case curve(Assign<CALayerCornerCurve>)
    case corners(Assign<CACornerMask>)
  }

  package let name: String
  package let ways: PropertyWays
  package let layerClass: CALayer.Type
  package let setter: Setter

  package static let curves: Choices<CALayerCornerCurve> = Choices(
    "corner curve", ["circular": .circular, "continuous": .continuous])

  /// A case file's keys are set in this order.
  package static let all: [LayerProperty] = {
    var properties: [LayerProperty] = []
    func add(_ name: String, _ ways: PropertyWays, of layerClass: CALayer.Type = CALayer.self, _ setter: Setter) {
      properties.append(LayerProperty(name: name, ways: ways, layerClass: layerClass, setter: setter))
    }
    let keyPaths: PropertyWays = [.nib, .animation]
    let everyWay: PropertyWays = [.caseFile, .nib, .animation]
    let rotation: Setter = .number(.any) { $0.transform = CATransform3DMakeRotation($1, 0, 0, 1) }
    add("cornerRadius", everyWay, .number(.length) { $0.cornerRadius = $1 })
    add("cornerCurve", .files, .curve { $0.cornerCurve = $1 })
    add("maskedCorners", .files, .corners { $0.maskedCorners = $1 })
    add("masksToBounds", .files, .bool { $0.masksToBounds = $1 })
    add("borderWidth", everyWay, .number(.length) { $0.borderWidth = $1 })
    add("borderColor", [.caseFile, .animation], .color { $0.borderColor = $1 })
    add("shadowColor", [.caseFile, .animation], .color { $0.shadowColor = $1 })
    add("shadowOpacity", everyWay, .number(.fraction) { $0.shadowOpacity = Float($1) })
    add("shadowOffset", everyWay, .offset { $0.shadowOffset = $1 })
    add("shadowRadius", everyWay, .number(.length) { $0.shadowRadius = $1 })
    add("zPosition", .files, .number(.any) { $0.zPosition = $1 })
    add("opacity", keyPaths, .number(.fraction) { $0.opacity = Float($1) })
    add("position.x", keyPaths, .number(.any) { $0.position.x = $1 })
    add("position.y", keyPaths, .number(.any) { $0.position.y = $1 })
    add("transform.scale", keyPaths, .number(.any) { $0.transform = CATransform3DMakeScale($1, $1, 1) })
    add("transform.rotation", keyPaths, rotation)
    add("transform.rotation.z", keyPaths, rotation)
    add("transform.translation.x", keyPaths, .number(.any) { $0.transform.m41 = $1 })
    add("transform.translation.y", keyPaths, .number(.any) { $0.transform.m42 = $1 })
    add("position", .animation, .point { $0.position = $1 })
    add("bounds", .animation, .rect { $0.bounds = $1 })
    add("transform", .animation, .transform { $0.transform = $1 })
    add("backgroundColor", .animation, .color { $0.backgroundColor = $1 })
    add("shadowPath", .animation, .path { $0.shadowPath = $1 })
    add("strokeStart", keyPaths, of: CAShapeLayer.self, .number(.fraction) { ($0 as? CAShapeLayer)?.strokeStart = $1 })
    add("strokeEnd", keyPaths, of: CAShapeLayer.self, .number(.fraction) { ($0 as? CAShapeLayer)?.strokeEnd = $1 })
    add("lineWidth", keyPaths, of: CAShapeLayer.self, .number(.length) { ($0 as? CAShapeLayer)?.lineWidth = $1 })
    add("path", .animation, of: CAShapeLayer.self, .path { ($0 as? CAShapeLayer)?.path = $1 })
    add("fillColor", .animation, of: CAShapeLayer.self, .color { ($0 as? CAShapeLayer)?.fillColor = $1 })
    add("strokeColor", .animation, of: CAShapeLayer.self, .color { ($0 as? CAShapeLayer)?.strokeColor = $1 })
    add("colors", .animation, of: CAGradientLayer.self, .colors { ($0 as? CAGradientLayer)?.colors = $1 })
    return properties
  }()

  /// Nil if this way in does not take the key path, or this layer does not have it.
  package static func setter(for keyPath: String, of layer: CALayer, in way: PropertyWays) -> Setter? {
    all.first { $0.name == keyPath && $0.ways.contains(way) && layer.isKind(of: $0.layerClass) }?.setter
  }
}
