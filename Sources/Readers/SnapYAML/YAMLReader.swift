internal import CYAML
import SnapModel

/// Feeds libyaml's events to a `TreeBuilder`.
struct YAMLReader {
  private let text: String
  private let file: String
  private var builder: TreeBuilder = TreeBuilder()
  private lazy var lines: [Substring] = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)

  static func read(_ text: String, file: String) throws(InputError) -> YAMLNode {
    var reader = YAMLReader(text: text, file: file)
    let bytes = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: text.utf8.count + 1)
    let parser = UnsafeMutablePointer<yaml_parser_t>.allocate(capacity: 1)
    defer {
      parser.deallocate()
      bytes.deallocate()
    }
    guard yaml_parser_initialize(parser) != 0 else { throw InputError("out of memory", at: SourceLocation(file: file)) }
    defer { yaml_parser_delete(parser) }
    yaml_parser_set_input_string(parser, bytes.baseAddress, bytes.initialize(fromContentsOf: text.utf8))
    var event = yaml_event_t()
    while true {
      guard yaml_parser_parse(parser, &event) != 0 else { throw reader.syntaxError(parser.pointee) }
      defer { yaml_event_delete(&event) }
      if event.type == YAML_STREAM_END_EVENT { break }
      try reader.take(event)
    }
    return reader.builder.root ?? YAMLNode(.null, at: SourceLocation(file: file, line: 1, column: 1))
  }

  private init(text: String, file: String) {
    self.text = text
    self.file = file
  }

  private mutating func take(_ event: yaml_event_t) throws(InputError) {
    let location = location(of: event.start_mark)
    let isEmptyScalar = event.type == YAML_SCALAR_EVENT && event.data.scalar.length == 0
    let isValue = [YAML_SCALAR_EVENT, YAML_SEQUENCE_START_EVENT, YAML_MAPPING_START_EVENT].contains(event.type)
    if isValue, builder.root != nil {
      if isEmptyScalar { return }
      throw InputError("a second document starts here; a file holds one", at: location)
    }
    switch event.type {
    case YAML_SCALAR_EVENT:
      let scalar = event.data.scalar
      if isEmptyScalar { try refuseColorReadAsComment(after: event.start_mark) }
      try builder.addScalar(
        String(decoding: UnsafeBufferPointer(start: scalar.value, count: scalar.length), as: UTF8.self),
        isPlain: scalar.plain_implicit != 0, anchor: name(scalar.anchor), at: location)
    case YAML_ALIAS_EVENT: try builder.addAlias(name(event.data.alias.anchor) ?? "", at: location)
    case YAML_SEQUENCE_START_EVENT:
      try builder.begin(isMapping: false, anchor: name(event.data.sequence_start.anchor), at: location)
    case YAML_MAPPING_START_EVENT:
      try builder.begin(isMapping: true, anchor: name(event.data.mapping_start.anchor), at: location)
    case YAML_SEQUENCE_END_EVENT, YAML_MAPPING_END_EVENT: try builder.end()
    default: break
    }
  }

  private func name(_ anchor: UnsafeMutablePointer<yaml_char_t>?) -> String? {
    anchor.map { String(cString: $0) }
  }

  private func location(of mark: yaml_mark_t) -> SourceLocation {
    SourceLocation(file: file, line: mark.line + 1, column: mark.column + 1)
  }

  private mutating func line(at mark: yaml_mark_t) -> Substring {
    lines.indices.contains(mark.line) ? lines[mark.line] : ""
  }

  /// YAML reads `color: #FF0000` as no value and a comment, which would leave the colour unset in silence.
  private mutating func refuseColorReadAsComment(after mark: yaml_mark_t) throws(InputError) {
    let line = line(at: mark)
    // Only block style has such comments, and scanning a long flow line for each empty value would be quadratic.
    guard line.utf8.count < 1000 else { return }
    let word = line.dropFirst(mark.column).drop(while: \.isWhitespace).prefix { !$0.isWhitespace }
    if word.first == "#", [4, 7, 9].contains(word.count), word.dropFirst().allSatisfy(\.isHexDigit) {
      throw InputError("'#' starts a comment; put the colour in quotes: \"\(word)\"", at: location(of: mark))
    }
  }

  private mutating func syntaxError(_ parser: yaml_parser_t) -> InputError {
    let problem = parser.problem.map { String(cString: $0) } ?? "not valid YAML"
    if parser.error == YAML_READER_ERROR {
      let line = text.utf8.prefix(parser.problem_offset).count { $0 == UInt8(ascii: "\n") } + 1
      return InputError(problem, at: SourceLocation(file: file, line: line))
    }
    let place = location(of: parser.problem_mark)
    if line(at: parser.problem_mark).prefix(while: \.isWhitespace).contains("\t") {
      return InputError("this line is indented with a tab; YAML allows only spaces", at: place)
    }
    // Text pasted from a web page. The parser stumbles on the line after the one that it misread.
    if let index = lines.prefix(parser.problem_mark.line + 1).lastIndex(where: {
      $0.contains(":\u{A0}") || $0.hasPrefix("\u{A0}")
    }) {
      return InputError(
        "this line has a no-break space where YAML needs a plain one", at: SourceLocation(file: file, line: index + 1))
    }
    let context = parser.context.map { " \(String(cString: $0)) that starts on line \(parser.context_mark.line + 1)" }
    return InputError("not valid YAML: \(problem)\(context ?? "")", at: place)
  }
}
