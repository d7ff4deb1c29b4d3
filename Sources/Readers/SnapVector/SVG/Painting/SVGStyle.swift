import SnapModel

/// The properties in force at an element.
struct SVGStyle {
  /// What a fill, a stroke or a stop is painted with.
  indirect enum Source {
    case none
    case color(Color)
    case currentColor
    case link(String, fallback: Source?)
  }

  /// The properties that children do not inherit.
  struct Own {
    var isDisplayed: Bool = true
    var opacity: Double = 1
    var transform: Transform = .identity
    var transformOrigin: [SVGLength] = []
    var blendMode: BlendMode = .normal
    var isIsolated: Bool = false
    var clipPath: String?
    var mask: String?
    var masksByAlpha: Bool = false
    var showsOverflow: Bool = false
    var stopColor: Source = .color(.black)
    var stopOpacity: Double = 1
    /// What it asks for that is not drawn.
    var omissions: [String] = []
  }

  var fill: Source = .color(.black)
  var fillOpacity: Double = 1
  var fillRule: FillRule = .nonZero
  var clipRule: FillRule = .nonZero
  var stroke: Source = .none
  var strokeOpacity: Double = 1
  var strokeWidth: SVGLength = SVGLength(1)
  var cap: StrokeStyle.Cap = .butt
  var join: StrokeStyle.Join = .miter
  var miterLimit: Double = 4
  var dashes: [SVGLength] = []
  var dashOffset: SVGLength = SVGLength(0)
  var strokesFirst: Bool = false
  var hasMarkers: Bool = false
  var color: Color = .black
  var fontSize: Double = 16
  var isVisible: Bool = true
  var own: Own = Own()

  /// The properties that can also be written as attributes.
  static let attributeNames: Set<String> = [
    "clip-path", "clip-rule", "color", "display", "fill", "fill-opacity", "fill-rule", "filter", "font-size",
    "marker-end", "marker-mid", "marker-start", "mask", "mask-type", "opacity", "overflow", "paint-order", "stop-color",
    "stop-opacity", "stroke", "stroke-dasharray", "stroke-dashoffset", "stroke-linecap", "stroke-linejoin",
    "stroke-miterlimit", "stroke-opacity", "stroke-width", "transform", "transform-origin", "vector-effect",
    "visibility",
  ]

  /// The style of a child with these declarations. As in CSS, one that cannot be read leaves the one before in force.
  func child(with declarations: [CSSDeclaration]) -> SVGStyle {
    var style = self
    style.own = Own()
    var lastReset: [String: Int] = [:]
    for (index, declaration) in declarations.enumerated() where declaration.value == "inherit" {
      lastReset[declaration.name] = index
    }
    for (index, declaration) in declarations.enumerated() where index > lastReset[declaration.name] ?? -1 {
      let (name, value) = (declaration.name, declaration.value)
      if value.isEmpty { continue }
      if !(style.setInherited(name, value, parent: self) ?? style.setOwn(name, value) ?? true) {
        style.own.omissions.append("the \(name) \(value.quoted) is ignored")
      }
    }
    return style
  }

  /// Whether the value could be read; nil for another property.
  private mutating func setInherited(_ name: String, _ value: String, parent: SVGStyle) -> Bool? {
    var rule: FillRule? { value == "nonzero" ? .nonZero : value == "evenodd" ? .evenOdd : nil }
    switch name {
    case "fill": return assign(&fill, Self.source(value))
    case "fill-opacity": return assign(&fillOpacity, SVGLength(value)?.share)
    case "fill-rule": return assign(&fillRule, rule)
    case "clip-rule": return assign(&clipRule, rule)
    case "stroke": return assign(&stroke, Self.source(value))
    case "stroke-opacity": return assign(&strokeOpacity, SVGLength(value)?.share)
    case "stroke-width": return assign(&strokeWidth, SVGLength(value))
    case "stroke-linecap": return assign(&cap, ["butt": .butt, "round": .round, "square": .square][value])
    case "stroke-linejoin": return assign(&join, ["miter": .miter, "round": .round, "bevel": .bevel][value])
    case "stroke-miterlimit": return assign(&miterLimit, SVGScanner.numbers(in: value).first)
    case "stroke-dasharray": return assign(&dashes, value == "none" ? [] : SVGLength.list(value))
    case "stroke-dashoffset": return assign(&dashOffset, SVGLength(value))
    case "color": return assign(&color, value.lowercased() == "currentcolor" ? parent.color : Color(css: value))
    case "visibility": return assign(&isVisible, value == "visible")
    case "paint-order":
      return assign(&strokesFirst, value.split(separator: " ").first { $0 == "fill" || $0 == "stroke" } == "stroke")
    case "marker", "marker-start", "marker-mid", "marker-end":
      hasMarkers = hasMarkers || value != "none"
      return true
    case "font-size":
      let em = Size(width: parent.fontSize, height: parent.fontSize)
      // A size that cannot be read matters only to text, which is reported anyway.
      fontSize = SVGLength(value)?.resolved(.across, viewport: em, fontSize: em.width) ?? fontSize
      return true
    default: return nil
    }
  }

  private mutating func setOwn(_ name: String, _ value: String) -> Bool? {
    switch name {
    case "display": return assign(&own.isDisplayed, value != "none")
    case "opacity": return assign(&own.opacity, SVGLength(value)?.share)
    case "transform": return assign(&own.transform, Transform(svg: value))
    case "transform-origin": return assign(&own.transformOrigin, SVGLength.list(value.replacing("center", with: "50%")))
    case "transform-box": return value == "view-box"
    case "mix-blend-mode": return assign(&own.blendMode, BlendMode(name: value))
    case "isolation": return assign(&own.isIsolated, value == "isolate")
    case "clip-path":
      return assign(&own.clipPath, value == "none" ? .some(nil) : Self.link(value).map { .some($0.target) })
    case "mask": return assign(&own.mask, value == "none" ? .some(nil) : Self.link(value).map { .some($0.target) })
    case "mask-type": return assign(&own.masksByAlpha, value == "alpha")
    case "overflow": return assign(&own.showsOverflow, value == "visible" || value == "auto")
    case "stop-color": return assign(&own.stopColor, Self.source(value))
    case "stop-opacity": return assign(&own.stopOpacity, SVGLength(value)?.share)
    case "vector-effect": return value == "none"
    case "filter", "backdrop-filter":
      if value != "none" { own.omissions.append("filters are left out") }
      return true
    default: return nil
    }
  }

  private static func source(_ text: String) -> Source? {
    if let (target, rest) = link(text) { return .link(target, fallback: plainSource(rest)) }
    return plainSource(text)
  }

  private static func plainSource(_ text: String) -> Source? {
    switch text.lowercased() {
    case "none": Source.none
    case "currentcolor": .currentColor
    default: Color(css: text).map(Source.color)
    }
  }

  /// From `url(#id)`, with what follows it.
  private static func link(_ text: String) -> (target: String, rest: String)? {
    guard text.hasPrefix("url("), let end = text.firstIndex(of: ")") else { return nil }
    return (text[..<end].dropFirst(4).filter { $0 != "'" && $0 != "\"" }, text[end...].dropFirst().trimmed)
  }
}

private func assign<Value>(_ property: inout Value, _ value: Value?) -> Bool {
  guard let value else { return false }
  property = value
  return true
}
