import Foundation
import SnapModel

/// Turns the elements of a document into display items.
final class SVGPainter {
  let document: SVGDocument
  let reading: Reading
  var textures: [ObjectIdentifier: Texture?] = [:]
  /// The elements that are being drawn through a reference.
  private var followed: Set<ObjectIdentifier> = []

  /// For a file that states no size, as a browser would choose.
  private static let defaultSize: Size = Size(width: 300, height: 150)

  init(_ document: SVGDocument) {
    (self.document, reading) = (document, document.reading)
  }

  static func read(_ data: Data, _ reading: Reading) throws -> (size: Size, items: [DisplayItem]) {
    let document = try SVGDocument(data, reading)
    let size = size(of: document.root)
    return (size, try SVGPainter(document).items(of: document.root, in: SVGContext(viewport: size)))
  }

  /// A pixel of the file is a point of the image.
  private static func size(of root: SVGElement) -> Size {
    func side(_ name: String) -> Double? {
      let length = root[name].flatMap { SVGLength($0) }
      return length?.isPercentage == false ? length?.resolved(.across, viewport: .zero, fontSize: 16) : nil
    }
    let box = Rect(viewBox: root["viewBox"])?.size
    switch (side("width"), side("height"), box) {
    case (let width?, nil, let box?): return Size(width: width, height: width * box.height / box.width)
    case (nil, let height?, let box?): return Size(width: height * box.width / box.height, height: height)
    case (nil, nil, let box?): return box
    case (let width, let height, _):
      return Size(width: width ?? defaultSize.width, height: height ?? defaultSize.height)
    }
  }

  /// `use` is the element that shows a `symbol` or an `svg`, and may give it a size.
  func items(of element: SVGElement, in outer: SVGContext, use: SVGElement? = nil) throws -> [DisplayItem] {
    try reading.spend(steps: 20)
    guard !Self.isDefinition(element) || element.name == "symbol" && use != nil else { return [] }
    do {
      return try reading.nested {
        let context = try context(of: element, in: outer)
        guard context.style.own.isDisplayed else { return [] }
        for clause in context.style.own.omissions where context.purpose == .picture { reading.omit(clause) }
        return try composite(content(of: element, context, use: use), context) {
          var measuring = context
          measuring.purpose = .measure
          return try content(of: element, measuring, use: use).bounds
        }
      }
    } catch var error as InputError {
      error.location = error.location ?? SourceLocation(file: "", line: element.line)
      throw error
    }
  }

  func children(of element: SVGElement, _ context: SVGContext) throws -> [DisplayItem] {
    try element.children.flatMap { try items(of: $0, in: context) }
  }

  func context(of element: SVGElement, in outer: SVGContext) throws -> SVGContext {
    var context = outer
    context.style = outer.style.child(with: try document.declarations(of: element))
    // An image is decoded only once.
    try reading.spend(steps: element.name == "image" ? 100 : element.byteCount)
    return context
  }

  /// A gradient, a pattern, a clip or a mask inherits from where it is written, not from where it is used.
  func context(ofDefinition element: SVGElement, viewport: Size) throws -> SVGContext {
    let lineage = sequence(first: element, next: \.parent).reversed()
    return try lineage.reduce(SVGContext(viewport: viewport)) { try context(of: $1, in: $0) }
  }

  /// Nil, and reported, if the element is already being drawn.
  func following<Value>(_ element: SVGElement, _ body: () throws -> Value?) throws -> Value? {
    guard followed.insert(ObjectIdentifier(element)).inserted else {
      reading.omit("an element that refers to itself is left out")
      return nil
    }
    defer { followed.remove(ObjectIdentifier(element)) }
    return try reading.nested(body)
  }

  /// What draws nothing where it stands. An editor's own elements have a prefix.
  static func isDefinition(_ element: SVGElement) -> Bool {
    definitionNames.contains(element.name) || element.name.utf8.contains(UInt8(ascii: ":"))
  }

  private static let definitionNames: Set<String> = [
    "animate", "animateMotion", "animateTransform", "clipPath", "color-profile", "defs", "desc", "filter", "font",
    "font-face", "linearGradient", "marker", "mask", "metadata", "pattern", "radialGradient", "script", "set", "style",
    "symbol", "title", "view",
  ]

  private func content(of element: SVGElement, _ context: SVGContext, use: SVGElement?) throws -> [DisplayItem] {
    if let path = try SVGShape.path(of: element, context, reading) { return try paint(path, of: element, context) }
    switch element.name {
    case "g", "a":
      return try children(of: element, context)
    case "svg", "symbol":
      return try viewport(element, context, use: use)
    case "use":
      guard let target = element["href"].flatMap(document.target) else { return [] }
      let offset = context.point(element["x"], element["y"])
      let items = try following(target) { try self.items(of: target, in: context, use: element) }
      return items?.transformed(by: .translation(x: offset.x, y: offset.y)) ?? []
    case "switch":
      let chosen = element.children.first {
        !Self.isDefinition($0) && $0["requiredExtensions"] == nil && $0["systemLanguage"] == nil
      }
      return try chosen.map { try items(of: $0, in: context) } ?? []
    case "image":
      return context.style.isVisible ? try image(element, context) : []
    default:
      reading.omit(element.name == "text" ? "text is left out" : "the element \(element.name.quoted) is left out")
      return []
    }
  }

  private func viewport(_ element: SVGElement, _ outer: SVGContext, use: SVGElement?) throws -> [DisplayItem] {
    let isRoot = element === document.root && use == nil
    var frame = outer.rect { $0 == "x" || $0 == "y" ? element[$0] : use?[$0] ?? element[$0] ?? "100%" }
    if isRoot { frame = Rect(size: outer.viewport) }
    guard !frame.isEmpty else { return [] }
    let box = Rect(viewBox: element["viewBox"]) ?? Rect(size: frame.size)
    var context = outer
    context.viewport = box.size
    let items = try children(of: element, context)
      .transformed(by: Transform(fitting: box, into: frame, aspect: element["preserveAspectRatio"]))
    let isCropped = !isRoot && !context.style.own.showsOverflow && context.purpose != .measure
    return isCropped ? items.clipped(to: .rect(frame)) : items
  }

  private func paint(_ path: Path, of element: SVGElement, _ context: SVGContext) throws -> [DisplayItem] {
    let style = context.style
    guard !path.isEmpty, style.isVisible || context.purpose == .measure else { return [] }
    guard context.purpose == .picture else { return [.fill(Shape(path, style.clipRule), .color(.black))] }
    if style.hasMarkers { reading.omit("markers are left out") }
    let fill = try ink(style.fill, opacity: style.fillOpacity, for: path, context)?.filling(Shape(path, style.fillRule))
    guard let ink = try ink(style.stroke, opacity: style.strokeOpacity, for: path, context) else { return fill ?? [] }
    if element["pathLength"] != nil, !style.dashes.isEmpty { reading.omit("pathLength is ignored") }
    let stroke = try ink.stroking(path, context.strokeStyle)
    return style.strokesFirst ? stroke + (fill ?? []) : (fill ?? []) + stroke
  }
}
