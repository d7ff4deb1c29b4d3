import Foundation
import SnapModel
import SnapXML

/// The elements of an SVG file, and its style sheets.
final class SVGDocument {
  let root: SVGElement
  let reading: Reading
  let styleSheet: CSSStyleSheet
  private let elementsByID: [String: SVGElement]

  init(_ data: Data, _ reading: Reading) throws {
    let builder = TreeBuilder(reading)
    try XMLReader.read(Data(SVGProlog.withoutDocumentType([UInt8](data), reading)), file: "", into: builder)
    guard let root = builder.root else { throw InputError("expected <svg>") }
    guard root.name == "svg" else {
      throw InputError("expected <svg>, not \(root.name.quoted)", at: SourceLocation(file: "", line: root.line))
    }
    (self.root, self.reading, elementsByID) = (root, reading, builder.elementsByID)
    styleSheet = try CSSStyleSheet(builder.styles.map(\.text).joined(separator: "\n"), reading)
  }

  subscript(id: String) -> SVGElement? { elementsByID[id] }

  /// The element that `#id` names. Anything else is reported, and never opened.
  func target(of link: String) -> SVGElement? {
    let link = link.trimmed
    guard link.hasPrefix("#") else {
      reading.omit("what is in other files is left out")
      return nil
    }
    let id = String(link.dropFirst())
    let element = self[id] ?? id.removingPercentEncoding.flatMap { self[$0] }
    if element == nil { reading.omit("the reference \(link.quoted) leads nowhere") }
    return element
  }

  func declarations(of element: SVGElement) throws -> [CSSDeclaration] {
    let all = try element.declarations ?? styleSheet.cascade(for: element)
    element.declarations = all
    try reading.spend(steps: all.reduce(0) { $0 + 20 + $1.value.utf8.count })
    return all
  }
}

private final class TreeBuilder: XMLBuilder {
  private let reading: Reading
  private var open: SVGElement?
  private(set) var root: SVGElement?
  private(set) var elementsByID: [String: SVGElement] = [:]
  private(set) var styles: [SVGElement] = []

  init(_ reading: Reading) {
    self.reading = reading
  }

  func start(_ name: String, attributes given: [String: String], line: Int) throws(InputError) {
    do {
      try reading.descend()
    } catch {
      throw InputError("\(error)", at: SourceLocation(file: "", line: line))
    }
    var attributes = given
    if given["href"] == nil, let key = given.keys.filter({ $0.hasSuffix(":href") }).min() {
      attributes["href"] = attributes.removeValue(forKey: key)
    }
    let name = name.hasPrefix("svg:") ? String(name.dropFirst(4)) : name
    let element = SVGElement(name: name, attributes: attributes, line: line, parent: open)
    if let id = attributes["id"], elementsByID[id] == nil { elementsByID[id] = element }
    if name == "style" { styles.append(element) }
    open?.children.append(element)
    (root, open) = (root ?? element, element)
  }

  func append(_ text: String) {
    if open?.name == "style" { open?.text += text }
  }

  func end() {
    reading.ascend()
    open = open?.parent
  }
}

extension StringProtocol {
  /// Without the white space at its ends.
  var trimmed: String {
    var bytes = Array(utf8).drop { $0 <= 32 }
    while let last = bytes.last, last <= 32 { bytes = bytes.dropLast() }
    return String(decoding: bytes, as: UTF8.self)
  }
}
