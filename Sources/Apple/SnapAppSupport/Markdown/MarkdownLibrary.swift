import Foundation
import SnapModel

/// cmark-gfm, the parser that Apple's Foundation is built on.
///
/// It is loaded when the first Markdown is read, and no header of it is needed, so an app without Markdown builds and
/// runs without it. Nothing links to its symbols, which leaves an app free to bring its own copy.
struct MarkdownLibrary: @unchecked Sendable {
  /// The start or the end of a node. One that can have no children has only a start.
  enum Event {
    case start(MarkdownNode)
    case end
  }

  private typealias Pointer = UnsafeMutableRawPointer
  private typealias Link = @convention(c) (Pointer?) -> Pointer?
  private typealias Number = @convention(c) (Pointer?) -> Int32
  private typealias Text = @convention(c) (Pointer?) -> UnsafePointer<CChar>?
  private typealias Action = @convention(c) (Pointer?) -> Void

  private static let file: String = "libcmark-gfm-extensions.so"
  private static let loaded: MarkdownLibrary? = MarkdownLibrary()
  private let handle: Pointer

  private init?() {
    // Deep binding keeps the library's calls to itself away from an app's functions of the same names.
    guard let handle = dlopen(Self.file, RTLD_NOW | RTLD_LOCAL | RTLD_DEEPBIND) else { return nil }
    self.handle = handle
    function("gfm_core_extensions_ensure_registered", (@convention(c) () -> Void).self)()
  }

  /// The document as a flat list, so that no depth of nesting can exhaust the stack.
  static func events(in text: String) throws(InputError) -> [Event] {
    guard let loaded else {
      throw InputError(
        "Markdown needs \(file), which cannot be loaded; on Debian, run 'apt-get install libcmark-gfm-extensions-dev'")
    }
    let document = loaded.parse(text)
    defer { loaded.function("node_free", Action.self)(document) }
    return loaded.events(under: document)
  }

  private func function<Function>(_ name: String, _ type: Function.Type) -> Function {
    guard let address = dlsym(handle, "cmark_" + name) else { fatalError("\(Self.file) has no cmark_\(name)") }
    return unsafeBitCast(address, to: type)
  }

  private func parse(_ text: String) -> Pointer? {
    let parser = function("parser_new", (@convention(c) (Int32) -> Pointer?).self)(0)
    defer { function("parser_free", Action.self)(parser) }
    let find = function("find_syntax_extension", (@convention(c) (UnsafePointer<CChar>) -> Pointer?).self)
    let attach = function("parser_attach_syntax_extension", (@convention(c) (Pointer?, Pointer?) -> Int32).self)
    for name in ["autolink", "strikethrough", "table"] { _ = attach(parser, find(name)) }
    let feed = function("parser_feed", (@convention(c) (Pointer?, UnsafePointer<CChar>, Int) -> Void).self)
    feed(parser, text, text.utf8.count)
    return function("parser_finish", Link.self)(parser)
  }

  private func events(under document: Pointer?) -> [Event] {
    let iterator = function("iter_new", Link.self)(document)
    defer { function("iter_free", Action.self)(iterator) }
    let (next, current) = (function("iter_next", Number.self), function("iter_get_node", Link.self))
    let (entering, leaving): (Int32, Int32) = (2, 3)
    var events: [Event] = []
    while case let step = next(iterator), step == entering || step == leaving {
      events.append(step == entering ? .start(node(at: current(iterator))) : .end)
    }
    return events
  }

  private func node(at pointer: Pointer?) -> MarkdownNode {
    func text(_ name: String) -> String {
      function("node_get_" + name, Text.self)(pointer).map { String(cString: $0) } ?? ""
    }
    func number(_ name: String) -> Int { Int(function("node_get_" + name, Number.self)(pointer)) }
    switch text("type_string") {
    case "text": return .text(text("literal"), [])
    case "code": return .text(text("literal"), .code)
    case "html_inline": return .text(text("literal"), .inlineHTML)
    case "html_block": return .text(text("literal"), .blockHTML)
    case "softbreak": return .text(" ", .softBreak)
    case "linebreak": return .text("\n", .lineBreak)
    case "emph": return .span(.emphasized)
    case "strong": return .span(.stronglyEmphasized)
    case "strikethrough": return .span(.strikethrough)
    case "link": return .link(text("url"))
    case "image": return .image(text("url"))
    case "paragraph": return .block(.paragraph)
    case "heading": return .block(.header(level: number("heading_level")))
    case "block_quote": return .block(.blockQuote)
    case "list":
      return number("list_type") == 2
        ? .block(.orderedList, first: number("list_start")) : .block(.unorderedList, first: 1)
    case "item": return .numbered { .listItem(ordinal: $0) }
    case "table": return .block(.table(columns: columns(ofTable: pointer)))
    case "table_header": return .numbered { _ in .tableHeaderRow }
    case "table_row": return .numbered { .tableRow(rowIndex: $0) }
    case "table_cell": return .numbered { .tableCell(columnIndex: $0) }
    case "thematic_break": return .leaf(.thematicBreak, "\u{2E3B}")
    case "code_block":
      let language = text("fence_info")
      return .leaf(.codeBlock(languageHint: language.isEmpty ? nil : language), text("literal"))
    default: return .span([])
    }
  }

  private func columns(ofTable table: Pointer?) -> [PresentationIntent.TableColumn] {
    let count = function("gfm_extensions_get_table_columns", (@convention(c) (Pointer?) -> UInt16).self)(table)
    let letters = function("gfm_extensions_get_table_alignments", Link.self)(table)
    return UnsafeRawBufferPointer(start: letters, count: letters == nil ? 0 : Int(count)).map {
      PresentationIntent.TableColumn(
        alignment: $0 == UInt8(ascii: "c") ? .center : $0 == UInt8(ascii: "r") ? .right : .left)
    }
  }
}
