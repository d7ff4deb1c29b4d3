import Foundation
internal import FoundationXML
import SnapModel

/// An element of an XML property list. Foundation's own reader gives wrong lines and recurses without bound.
struct PropertyList {
  fileprivate let name: String
  let location: SourceLocation
  fileprivate var content: String = ""
  fileprivate var children: [PropertyList] = []

  static func root(of text: String, in file: ResourceFile) throws(InputError) -> PropertyList {
    if text.contains("<!ENTITY") { throw InputError("XML entities are not expanded", at: file.location()) }
    var text = text
    // The declaration may name the encoding that the text has been taken out of.
    if let start = text.firstRange(of: "<?xml"), let end = text[start.upperBound...].firstRange(of: "?>") {
      text.removeSubrange(start.lowerBound..<end.upperBound)
    }
    let reader = Reader(file: file)
    let parser = XMLParser(stream: InputStream(data: Data(text.utf8)))
    parser.delegate = reader
    let isParsed = parser.parse() && parser.parserError == nil
    guard isParsed, let root = reader.root else {
      throw reader.failure ?? InputError("not well-formed XML", at: file.location(line: max(parser.lineNumber, 1)))
    }
    return root.name == "plist" ? root.children.first ?? root : root
  }

  var isDictionary: Bool { name == "dict" }

  /// The last of two entries for a key wins.
  func entries<Value>(_ value: (PropertyList) throws(InputError) -> Value) throws(InputError) -> [String: Value] {
    guard isDictionary else { throw InputError("expected <dict>, not <\(name)>", at: location) }
    var entries: [String: Value] = [:]
    var rest = children[...]
    while let key = rest.popFirst() {
      guard key.name == "key", let child = rest.popFirst(), child.name != "key" else {
        throw InputError("expected a <key> and then its value", at: key.location)
      }
      entries[key.content] = try value(child)
    }
    return entries
  }

  func strings() throws(InputError) -> [String: String] {
    try entries { value throws(InputError) in try value.string() }
  }

  func string() throws(InputError) -> String {
    guard name == "string" else { throw InputError("expected <string>, not <\(name)>", at: location) }
    return content
  }
}

private final class Reader: NSObject, XMLParserDelegate {
  private let file: ResourceFile
  private var open: [PropertyList] = []
  private(set) var root: PropertyList?
  private(set) var failure: InputError?

  init(file: ResourceFile) {
    self.file = file
  }

  func parser(
    _ parser: XMLParser, didStartElement name: String, namespaceURI: String?, qualifiedName: String?,
    attributes: [String: String]
  ) {
    open.append(PropertyList(name: name, location: file.location(line: parser.lineNumber)))
    guard open.count > Limit.nesting.maximum else { return }
    failure = failure ?? Limit.nesting.error(at: open.last?.location)
    parser.abortParsing()
  }

  func parser(_ parser: XMLParser, didEndElement name: String, namespaceURI: String?, qualifiedName: String?) {
    guard failure == nil, let element = open.popLast() else { return }
    if open.isEmpty { root = element } else { open[open.count - 1].children.append(element) }
  }

  func parser(_ parser: XMLParser, foundCharacters text: String) {
    if !open.isEmpty { open[open.count - 1].content += text }
  }

  func parser(_ parser: XMLParser, foundCDATA data: Data) {
    self.parser(parser, foundCharacters: String(decoding: data, as: UTF8.self))
  }

  func parser(_ parser: XMLParser, parseErrorOccurred error: any Error) {
    failure = failure ?? InputError("not well-formed XML", at: file.location(line: parser.lineNumber))
  }
}
