/// An element of an SVG file.
final class SVGElement {
  let name: String
  /// `xlink:href` is kept as `href`.
  let attributes: [String: String]
  let line: Int
  weak var parent: SVGElement?
  var children: [SVGElement] = []
  /// Only a `style` element's is kept.
  var text: String = ""
  /// Its attributes, the style sheet's rules and its own `style`, weakest first. Worked out when first needed.
  var declarations: [CSSDeclaration]?

  let classes: [Substring]
  /// How much there is to read each time that it is drawn.
  let byteCount: Int

  init(name: String, attributes: [String: String], line: Int, parent: SVGElement?) {
    (self.name, self.attributes, self.line, self.parent) = (name, attributes, line, parent)
    classes = attributes["class"]?.split(whereSeparator: \.isWhitespace) ?? []
    byteCount = attributes.values.reduce(100) { $0 + $1.utf8.count }
  }

  subscript(attribute: String) -> String? { attributes[attribute] }
}
