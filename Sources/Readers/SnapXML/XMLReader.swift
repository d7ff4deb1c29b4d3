import Foundation
internal import FoundationXML
import SnapModel

/// Makes something of the elements of an XML document, as they are read.
package protocol XMLBuilder: AnyObject {
  /// Throws to stop the reading, as a builder must when the document passes its limits on depth and size.
  func start(_ name: String, attributes: [String: String], line: Int) throws(InputError)
  func append(_ text: String)
  func end()
}

/// Reads XML with FoundationXML, which also decodes the bytes.
package enum XMLReader {
  fileprivate static let encodingFault: String =
    "a control character, or bytes that are not in the file's stated encoding"
  /// libxml2's own limit, which it reports as it does any fault of syntax.
  private static let longestTag: Int = 10_000_000

  /// Returns only if the builder has been given one whole root element.
  package static func read(_ data: Data, file: String, into builder: some XMLBuilder) throws(InputError) {
    try refuseEntities(in: data, file: file)
    try refuseStrayBytes(in: data, file: file)
    // Given over 10 MB at once, libxml2 calls the document malformed.
    let parser = XMLParser(stream: InputStream(data: data))
    let delegate = Delegate(builder: builder, file: file)
    parser.delegate = delegate
    parser.shouldResolveExternalEntities = false
    // The result is true for some malformed documents, so the delegate keeps its own account.
    _ = withExtendedLifetime(delegate) { parser.parse() }
    if let refusal = delegate.refusal { throw refusal }
    guard let fault = delegate.fault(after: parser) else { return }
    let advice = data.count > longestTag ? "; or a tag is over the limit of 10 MB" : ""
    throw InputError(
      "malformed XML: " + fault.reason + advice, at: SourceLocation(file: file, line: max(fault.line, 1))
    ).namingConflictMarkers(in: data)
  }

  /// libxml2 reads on past bytes that are not UTF-8, and FoundationXML traps when it is handed a name made of them.
  /// A file in any other encoding is converted first, so it is safe.
  private static func refuseStrayBytes(in data: Data, file: String) throws(InputError) {
    guard String(validating: data, as: UTF8.self) == nil else { return }
    let wideStarts: [[UInt8]] = [[0xFF, 0xFE], [0xFE, 0xFF], [0x3C, 0, 0x3F, 0], [0, 0x3C, 0, 0x3F]]
    let declaration = #/<\?xml\s+version=["']1\.\d["']\s+encoding=["'](?![Uu][Tt][Ff])[A-Za-z][\w.-]*["']/#
    let start = String(decoding: data.prefix(100).prefix { $0 < 0x80 }, as: UTF8.self)
    if wideStarts.contains(where: { data.starts(with: $0) }) || start.prefixMatch(of: declaration) != nil { return }
    let lines = data.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
    let index = lines.firstIndex { String(validating: $0, as: UTF8.self) == nil } ?? 0
    throw InputError("malformed XML: " + encodingFault, at: SourceLocation(file: file, line: index + 1))
  }

  /// FoundationXML tells its delegate of no declaration, expands entities in attributes and drops them from text.
  private static func refuseEntities(in data: Data, file: String) throws(InputError) {
    // Markup is ASCII, which every Unicode encoding spells with the same bytes and some zeros.
    let bytes = [UInt8](data).filter { $0 != 0 }
    guard let documentType = bytes.firstRange(of: Array("<!DOCTYPE".utf8)),
      let entity = bytes[documentType.upperBound...].firstRange(of: Array("<!ENTITY".utf8))
    else { return }
    let line = bytes[..<entity.lowerBound].count { $0 == UInt8(ascii: "\n") } + 1
    throw InputError("XML entities are not expanded", at: SourceLocation(file: file, line: line))
  }
}

private final class Delegate: NSObject, XMLParserDelegate {
  typealias Fault = (reason: String, line: Int)

  /// libxml2's XML_ERR_RESERVED_XML_NAME: the XML declaration is not first. Apple's tools allow a comment or a blank
  /// line before it.
  private static let lateDeclaration: Int = 64

  /// XML_ERR_INVALID_CHAR, XML_ERR_UNSUPPORTED_ENCODING and XML_ERR_INVALID_ENCODING, which come with no words.
  private static let encodingFaults: Set<Int> = [9, 32, 81]

  private let builder: any XMLBuilder
  private let file: String
  private var open: [(name: String, line: Int)] = []
  private var hasRoot: Bool = false
  private var firstFault: Fault?
  /// What the builder threw.
  private(set) var refusal: InputError?

  private var hasFailed: Bool { refusal != nil || firstFault != nil }

  init(builder: any XMLBuilder, file: String) {
    self.builder = builder
    self.file = file
  }

  func fault(after parser: XMLParser) -> Fault? {
    if let firstFault { return firstFault }
    let code = parser.parserError.map { ($0 as NSError).code }
    if let last = open.last {
      // After any fault, the parser reads no further part of a long file.
      if code == Self.lateDeclaration { return ("the XML declaration must come first", 1) }
      return ("<\(last.name)> from line \(last.line) is still open", parser.lineNumber)
    }
    guard hasRoot else { return ("the file has no elements", parser.lineNumber) }
    return code == nil || code == Self.lateDeclaration ? nil : ("expected one root element", parser.lineNumber)
  }

  func parser(
    _ parser: XMLParser, didStartElement name: String, namespaceURI: String?, qualifiedName: String?,
    attributes: [String: String]
  ) {
    guard !hasFailed else { return }
    hasRoot = true
    open.append((name, parser.lineNumber))
    do {
      try builder.start(name, attributes: attributes, line: parser.lineNumber)
    } catch {
      refusal = error
      parser.abortParsing()
    }
  }

  func parser(_ parser: XMLParser, didEndElement name: String, namespaceURI: String?, qualifiedName: String?) {
    if !hasFailed, open.popLast() != nil { builder.end() }
  }

  func parser(_ parser: XMLParser, foundCharacters text: String) {
    if !hasFailed, !open.isEmpty { builder.append(text) }
  }

  func parser(_ parser: XMLParser, foundCDATA block: Data) {
    self.parser(parser, foundCharacters: String(decoding: block, as: UTF8.self))
  }

  /// After a DOCTYPE, the parser would drop an unknown entity in silence.
  func parser(_ parser: XMLParser, resolveExternalEntityName name: String, systemID: String?) -> Data? {
    if !hasFailed { firstFault = ("the entity '&\(name);' is not defined", parser.lineNumber) }
    return nil
  }

  func parser(_ parser: XMLParser, parseErrorOccurred error: any Error) {
    let error = error as NSError
    guard !hasFailed, error.code != Self.lateDeclaration else { return }
    if Self.encodingFaults.contains(error.code) {
      firstFault = (XMLReader.encodingFault, parser.lineNumber)
      return
    }
    let reason = (error.userInfo[NSLocalizedDescriptionKey] as? String)?.trimmingCharacters(in: .whitespacesAndNewlines)
    let unclosed = open.last.map { "<\($0.name)> from line \($0.line) is still open" }
    firstFault = (reason ?? unclosed ?? "expected one root element", parser.lineNumber)
  }
}
