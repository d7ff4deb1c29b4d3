import Foundation
internal import FoundationXML
import SnapModel

/// Turns XML into elements, within the limits on input.
final class ElementParser {
  private struct OpenElement {
    let kind: String
    let line: Int
    let attributes: [String: String]
    let depth: Int
    var children: [InterfaceElement] = []
    var text: String = ""
  }

  /// libxml2's own limit, which it reports as it does any fault of syntax.
  private static let longestTag: Int = 10_000_000
  private static let malformedPrefix: String = "malformed XML: "

  private let file: String
  private var open: [OpenElement] = []
  private var root: InterfaceElement?
  private var count: Int = 0
  private var failure: InputError?

  private init(file: String) {
    self.file = file
  }

  static func parse(_ text: String, file: String) throws(InputError) -> InterfaceElement {
    let reader = ElementParser(file: file)
    // Given over 10 MB at once, libxml2 calls the document malformed.
    let parser = XMLParser(stream: InputStream(data: try XMLProlog.normalized(text, file: file)))
    let delegate = Delegate(reader: reader)
    parser.delegate = delegate
    parser.shouldResolveExternalEntities = false
    // `parse` returns true for some malformed documents.
    let finished = withExtendedLifetime(delegate) { parser.parse() }
    if reader.failure == nil, finished, parser.parserError == nil, let root = reader.root { return root }
    var failure = reader.failure ?? reader.malformed(nil, line: parser.lineNumber)
    if text.utf8.count > longestTag, failure.message.hasPrefix(malformedPrefix) {
      failure.message += "; or a tag is over the limit of 10 MB"
    }
    throw failure
  }

  private func start(_ kind: String, attributes: [String: String], line: Int) throws(InputError) {
    // A view and the list of its subviews are one level to the user.
    let depth = (open.last?.depth ?? 0) + (kind == "subviews" && open.last?.kind != kind ? 0 : 1)
    count += 1
    try Limit.nesting.check(depth, at: SourceLocation(file: file, line: line))
    try Limit.nodes.check(count, at: SourceLocation(file: file, line: line))
    open.append(OpenElement(kind: kind, line: line, attributes: attributes, depth: depth))
  }

  private func end() {
    guard let last = open.popLast() else { return }
    let element = InterfaceElement(
      kind: last.kind, line: last.line, attributes: last.attributes, children: last.children, text: last.text)
    if open.isEmpty { root = element } else { open[open.count - 1].children.append(element) }
  }

  private func append(_ text: String) {
    guard let kind = open.last?.kind, kind == "string" || kind == "mutableString" else { return }
    open[open.count - 1].text += text
  }

  private func malformed(_ error: (any Error)?, line: Int) -> InputError {
    let reason = error.flatMap { ($0 as NSError).userInfo[NSLocalizedDescriptionKey] as? String }
    let unclosed = open.last.map { "<\($0.kind)> from line \($0.line) is still open" }
    let detail = reason?.trimmingCharacters(in: .whitespacesAndNewlines) ?? unclosed ?? "expected one <document>"
    return InputError(Self.malformedPrefix + detail, at: SourceLocation(file: file, line: max(line, 1)))
  }

  /// Private, so that FoundationXML stays out of the module's interface.
  private final class Delegate: NSObject, XMLParserDelegate {
    let reader: ElementParser

    init(reader: ElementParser) {
      self.reader = reader
    }

    func parser(
      _ parser: XMLParser, didStartElement name: String, namespaceURI: String?, qualifiedName: String?,
      attributes: [String: String]
    ) {
      guard reader.failure == nil else { return }
      do {
        try reader.start(name, attributes: attributes, line: parser.lineNumber)
      } catch {
        reader.failure = error
        parser.abortParsing()
      }
    }

    func parser(_ parser: XMLParser, didEndElement name: String, namespaceURI: String?, qualifiedName: String?) {
      if reader.failure == nil { reader.end() }
    }

    func parser(_ parser: XMLParser, foundCharacters text: String) {
      reader.append(text)
    }

    func parser(_ parser: XMLParser, foundCDATA block: Data) {
      reader.append(String(decoding: block, as: UTF8.self))
    }

    func parser(_ parser: XMLParser, parseErrorOccurred error: any Error) {
      reader.failure = reader.failure ?? reader.malformed(error, line: parser.lineNumber)
    }
  }
}
