import SnapModel

extension SVGPainter {
  typealias Outline = (path: Path, rule: FillRule, element: SVGElement)

  /// Every shape in an element, in the coordinates of the whole file. A symbol is only these, whatever their paints.
  func outlines(in element: SVGElement) throws -> [Outline] {
    var (context, transform) = (SVGContext(viewport: .zero), Transform.identity)
    for ancestor in sequence(first: element, next: \.parent).dropFirst().reversed() {
      context = try self.context(of: ancestor, in: context)
      transform = context.transform.then(transform)
    }
    return try outlines(in: element, context, transform)
  }

  private func outlines(in element: SVGElement, _ outer: SVGContext, _ placement: Transform) throws -> [Outline] {
    let context = try context(of: element, in: outer)
    let transform = context.transform.then(placement)
    guard context.style.own.isDisplayed else { return [] }
    if let path = try SVGShape.path(of: element, context, reading) {
      return [(path.transformed(by: transform), context.style.fillRule, element)]
    }
    guard element.name == "g" || element.name == "svg" else {
      if !Self.isDefinition(element) { reading.omit("the element \(element.name.quoted) is left out") }
      return []
    }
    return try element.children.flatMap { try outlines(in: $0, context, transform) }
  }
}
