import Foundation
import SnapModel
import SnapXML

/// Turns XML into elements, within the limits on input.
final class ElementParser: XMLBuilder {
  private struct OpenElement {
    let kind: String
    let line: Int
    let attributes: [String: String]
    let depth: Int
    var children: [InterfaceElement] = []
    var text: String = ""
  }

  private let file: String
  private var open: [OpenElement] = []
  private var root: InterfaceElement?
  private var count: Int = 0

  private init(file: String) {
    self.file = file
  }

  static func parse(_ data: Data, file: String) throws(InputError) -> InterfaceElement {
    let parser = ElementParser(file: file)
    try XMLReader.read(data, file: file, into: parser)
    guard let root = parser.root else { preconditionFailure("the reader returns only after a whole root") }
    return root
  }

  func start(_ kind: String, attributes: [String: String], line: Int) throws(InputError) {
    // A view and the list of its subviews are one level to the user.
    let depth = (open.last?.depth ?? 0) + (kind == "subviews" && open.last?.kind != kind ? 0 : 1)
    count += 1
    try Limit.nesting.check(depth, at: SourceLocation(file: file, line: line))
    try Limit.nodes.check(count, at: SourceLocation(file: file, line: line))
    open.append(OpenElement(kind: kind, line: line, attributes: attributes, depth: depth))
  }

  func end() {
    guard let last = open.popLast() else { return }
    let element = InterfaceElement(
      kind: last.kind, line: last.line, attributes: last.attributes, children: last.children, text: last.text)
    if open.isEmpty { root = element } else { open[open.count - 1].children.append(element) }
  }

  func append(_ text: String) {
    guard let kind = open.last?.kind, kind == "string" || kind == "mutableString" else { return }
    open[open.count - 1].text += text
  }
}
