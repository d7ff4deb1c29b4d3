import Foundation
import SnapFiles
import SnapImage
import SnapModel
import SwiftParser
import SwiftSyntax

/// One of the app's files, and the changes that its copy gets. No change moves a line.
final class SourceFile {
  private struct Edit {
    var range: Range<Int>
    var text: String
  }

  let path: String
  let module: String
  /// A digest of its path, its module and its text.
  let identity: String
  /// Bodies that are known to be plain are empty in it.
  let tree: SourceFileSyntax
  private(set) var diagnostics: [Diagnostic] = []
  private let bytes: [UInt8]
  private var edits: [Edit] = []
  /// The offsets of the code for which a rewrite has asked about other files.
  private var questions: [Int] = []
  private let unparsedBodies: PlainBodies?
  private var appendix: [String] = []
  private let separatesAddedCode: Bool
  /// What the copy imports before the file's own code.
  var addedImports: [String] = ["SnapAppSupport"]
  private(set) lazy var converter: SourceLocationConverter = SourceLocationConverter(fileName: path, tree: tree)

  /// - Parameters:
  ///   - separatesAddedCode: Whether the compiler is to name the copy for the members that are added to it.
  ///   - importable: The modules for which `canImport` is to be true, whether or not they are here.
  ///   - isInPackage: Whether `SWIFT_PACKAGE` is to be true.
  init(
    path: String, module: String, separatesAddedCode: Bool = false, importable: Set<String> = [],
    isInPackage: Bool = true, cache: PlainBodyCache? = nil
  ) throws(InputError) {
    var text = try TextFile.read(at: URL(fileURLWithPath: path), name: path)
    if !importable.isEmpty { text = PlatformConditions.answeringCanImport(in: text, for: importable) }
    if !isInPackage { text = PlatformConditions.denyingPackage(in: text) }
    self.path = path
    self.module = module
    self.separatesAddedCode = separatesAddedCode
    bytes = Array(text.utf8)
    identity = Digest(of: StoredJSON.encode([path, module]) + bytes).description
    unparsedBodies = cache?[identity]
    tree = (unparsedBodies?.blanking(bytes) ?? bytes).withUnsafeBufferPointer { Parser.parse(source: $0) }
  }

  static func all(at paths: [String], module: String) throws(InputError) -> [SourceFile] {
    try paths.mapInParallel { path throws(InputError) in try SourceFile(path: path, module: module) }
  }

  var imports: [ImportDeclSyntax] { tree.statements.declarations.compactMap { $0.as(ImportDeclSyntax.self) } }
  var importedModules: [String] { imports.compactMap { $0.path.first?.name.text } }
  var isEdited: Bool { !edits.isEmpty }
  var stem: String { URL(fileURLWithPath: path).deletingPathExtension().lastPathComponent.asIdentifierPart }

  /// The text of every token.
  var words: Set<String> { Set(tree.tokens(viewMode: .sourceAccurate).map(\.text) + (unparsedBodies?.words ?? [])) }

  /// As the rewrites so far have left them.
  var plainBodies: PlainBodies {
    unparsedBodies ?? PlainBodies(in: tree, touched: questions + edits.map(\.range.lowerBound))
  }

  func noteQuestion(about node: some SyntaxProtocol) {
    questions.append(node.positionAfterSkippingLeadingTrivia.utf8Offset)
  }

  func line(of node: some SyntaxProtocol) -> Int {
    converter.location(for: node.positionAfterSkippingLeadingTrivia).line
  }

  /// Makes the compiler attribute the next line to this node's.
  func locationMarker(for node: some SyntaxProtocol) -> String {
    "#sourceLocation(file: \(path.swiftLiteral), line: \(line(of: node)))"
  }

  func replace(_ node: some SyntaxProtocol, with text: String) { replace(from: node, through: node, with: text) }

  func replace(from first: some SyntaxProtocol, through last: some SyntaxProtocol, with text: String) {
    let range = first.positionAfterSkippingLeadingTrivia.utf8Offset..<last.endPositionBeforeTrailingTrivia.utf8Offset
    let lines = bytes[range].split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false).dropFirst()
    // Padding keeps the columns of what follows, and the markers keep its lines.
    let padding = text.isEmpty && lines.isEmpty ? String(repeating: " ", count: range.count) : ""
    let kept = lines.map {
      "\n" + ($0.starts(with: "#sourceLocation(".utf8) ? String(decoding: $0, as: UTF8.self) : "")
    }
    edits.append(Edit(range: range, text: text + padding + kept.joined()))
  }

  /// Whether a change has already taken this node away.
  func isReplaced(_ node: some SyntaxProtocol) -> Bool {
    let (start, end) = (node.positionAfterSkippingLeadingTrivia, node.endPositionBeforeTrailingTrivia)
    return edits.contains { $0.range.contains(start.utf8Offset) && end.utf8Offset <= $0.range.upperBound }
  }

  func remove(_ node: some SyntaxProtocol) { replace(node, with: "") }
  func insert(_ text: String, before node: some SyntaxProtocol) {
    insert(text, at: node.positionAfterSkippingLeadingTrivia)
  }
  func insert(_ text: String, after node: some SyntaxProtocol) {
    insert(text, at: node.endPositionBeforeTrailingTrivia)
  }

  private func insert(_ text: String, at position: AbsolutePosition) {
    edits.append(Edit(range: position.utf8Offset..<position.utf8Offset, text: text))
  }

  /// Adds declarations to the end of a type's body.
  func addMembers(_ text: String, to body: MemberBlockSyntax) {
    let code = separatesAddedCode ? "#sourceLocation()\n" + text.replacing(/#sourceLocation\(file.*/, with: "") : text
    insert("\n\(code)\n\(locationMarker(for: body.rightBrace))\n", before: body.rightBrace)
  }

  /// Adds declarations to the end of the file.
  func append(_ text: String) {
    if !appendix.contains(text) { appendix.append(text) }
  }

  func report(_ message: String, at node: some SyntaxProtocol) {
    diagnostics.append(
      Diagnostic(.unsupportedAPI, message, at: SnapModel.SourceLocation(file: path, line: line(of: node))))
  }

  /// The copy.
  var rewritten: String {
    addedImports.map { "import " + $0 }.joined(separator: "; ")
      + "\n#sourceLocation(file: \(path.swiftLiteral), line: 1)\n"
      + edited + "\n#sourceLocation()\n" + appendix.map { $0 + "\n" }.joined()
  }

  /// The file's own text with the changes. Of two that overlap, the outer one is kept.
  var edited: String {
    var output: [UInt8] = []
    var position = 0
    func order(_ edit: Edit) -> (Int, Int, Int) {
      (edit.range.lowerBound, edit.range.isEmpty ? 0 : 1, -edit.range.count)
    }
    for edit in edits.sorted(by: { order($0) < order($1) }) where edit.range.lowerBound >= position {
      output += bytes[position..<edit.range.lowerBound]
      output += edit.text.utf8
      position = edit.range.upperBound
    }
    output += bytes[position...]
    return String(decoding: output, as: UTF8.self)
  }
}

extension String {
  /// A string literal for generated code, in which nothing can end the literal or interpolate.
  var swiftLiteral: String {
    let escaped = unicodeScalars.map { scalar in
      scalar == "\"" || scalar == "\\" || scalar.value < 0x20 || scalar.value == 0x7F
        ? "\\u{\(String(scalar.value, radix: 16))}" : String(scalar)
    }
    return "\"\(escaped.joined())\""
  }

  /// Far quicker on a whole file than a search that minds how characters are composed.
  func containsBytes(of part: String) -> Bool { Data(utf8).range(of: Data(part.utf8)) != nil }

  var asIdentifierPart: String { String(map { $0.isLetter || $0.isNumber ? $0 : "_" }) }
}
