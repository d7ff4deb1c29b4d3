import SnapModel

extension SVGPainter {
  /// Gives an element's items its clip, mask, opacity, blend mode and transform. `bounds` measures the element.
  func composite(_ content: [DisplayItem], _ context: SVGContext, bounds: () throws -> Rect?) throws -> [DisplayItem] {
    guard !content.isEmpty else { return [] }
    let own = context.style.own
    var items = content
    if context.purpose != .measure, let clip = own.clipPath.flatMap(document.target), clip.name == "clipPath" {
      items = try self.clip(items, by: clip, viewport: context.viewport, bounds: bounds)
    }
    guard context.purpose == .picture else { return items.transformed(by: context.transform) }
    var group = DisplayGroup(
      transform: context.transform, opacity: own.opacity, blendMode: own.blendMode, isIsolated: true, items: items)
    if let mask = own.mask.flatMap(document.target), mask.name == "mask" {
      try following(mask) { try apply(mask, to: &group, viewport: context.viewport, bounds: bounds) }
    }
    let isPlain = own.opacity == 1 && own.blendMode == .normal && !own.isIsolated && group.mask == nil
    return isPlain ? items.transformed(by: group.transform) : [.group(group)]
  }

  private func clip(_ items: [DisplayItem], by element: SVGElement, viewport: Size, bounds: () throws -> Rect?) throws
    -> [DisplayItem]
  {
    let clipped: [DisplayItem]? = try following(element) {
      var context = try context(ofDefinition: element, viewport: viewport)
      context.purpose = .clip
      var outlines = try children(of: element, context)
      if element["clipPathUnits"] == "objectBoundingBox" {
        outlines = outlines.transformed(by: Transform(unitSquareTo: try bounds() ?? .zero))
      }
      outlines = outlines.transformed(by: context.transform)
      let shape = Self.loneShape(in: outlines)
      let group = DisplayGroup(clip: shape, mask: shape == nil ? outlines : nil, isIsolated: true, items: items)
      guard let further = context.style.own.clipPath.flatMap(document.target), further.name == "clipPath" else {
        return [.group(group)]
      }
      return try clip([.group(group)], by: further, viewport: viewport, bounds: bounds)
    }
    return clipped ?? items
  }

  /// One outline clips more cheaply than a mask does.
  private static func loneShape(in items: [DisplayItem], transform: Transform = .identity) -> Shape? {
    switch items.count == 1 ? items.first : nil {
    case .fill(.path(let path, let rule), _): Shape(path.transformed(by: transform), rule)
    case .fill(let shape, _): Shape(Path(shape).transformed(by: transform), .nonZero)
    case .group(let group) where group.clip == nil && group.mask == nil:
      loneShape(in: group.items, transform: group.transform.then(transform))
    default: nil
    }
  }

  private func apply(_ mask: SVGElement, to group: inout DisplayGroup, viewport: Size, bounds: () throws -> Rect?)
    throws
  {
    let context = try context(ofDefinition: mask, viewport: viewport)
    let (isInUserSpace, isContentInBox) = (
      mask["maskUnits"] == "userSpaceOnUse", mask["maskContentUnits"] == "objectBoundingBox"
    )
    let box = Transform(unitSquareTo: isInUserSpace && !isContentInBox ? .unit : try bounds() ?? .zero)
    let region = (isInUserSpace ? context : context.inUnitSquare).rect { mask[$0] ?? ($0.count == 1 ? "-10%" : "120%") }
    group.mask = try children(of: mask, context).transformed(by: isContentInBox ? box : .identity)
      .clipped(to: .rect(isInUserSpace ? region : box.boundingBox(of: region)))
    if !context.style.own.masksByAlpha { group.maskReading = Self.luminance }
    if context.style.own.mask != nil { reading.omit("a mask on a mask is ignored") }
  }

  private static let luminance: MaskReading = MaskReading(usesLuminance: true)
}
