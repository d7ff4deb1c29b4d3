import SwiftSyntax

/// The bodies in a file that no rewrite changes, whatever other files declare.
///
/// Parsing is most of the adapter's time. While the file stays as it is, the parser is given these bodies empty.
struct PlainBodies: Codable {
  /// The bytes between the braces of each.
  private var ranges: [Range<Int>] = []
  /// The text of every token in them.
  private(set) var words: [String] = []

  /// `touched` are the offsets at which a rewrite changed the file, or asked about other files.
  init(in tree: SourceFileSyntax, touched: [Int]) {
    // Braces that the parser has guessed may pair up otherwise once a body is empty.
    guard !tree.hasError else { return }
    var words: Set<String> = []
    for body in Self.bodies(among: tree.statements.declarations) {
      let range = body.opening.endPositionBeforeTrailingTrivia.utf8Offset..<body.closing.position.utf8Offset
      let own = body.statements.tokens(viewMode: .sourceAccurate).map(\.text)
      let isTouched = touched.contains { range.lowerBound <= $0 && $0 <= body.closing.endPosition.utf8Offset }
      guard !isTouched, !body.mayOverride || !own.contains("super") else { continue }
      ranges.append(range)
      words.formUnion(own)
    }
    self.words = words.sorted()
  }

  /// The file with blanks in place of these bodies, so that all else keeps its offset and its line.
  func blanking(_ bytes: [UInt8]) -> [UInt8] {
    var blanked = bytes
    for range in ranges {
      for offset in range.clamped(to: bytes.indices) where !Self.endsLine(bytes[offset]) {
        blanked[offset] = UInt8(ascii: " ")
      }
    }
    return blanked
  }

  private static func endsLine(_ byte: UInt8) -> Bool { byte == UInt8(ascii: "\n") || byte == UInt8(ascii: "\r") }

  private struct Body {
    let opening: TokenSyntax
    let statements: CodeBlockItemListSyntax
    let closing: TokenSyntax
    /// `ForeignOverrides` may then come to redirect its `super`.
    var mayOverride: Bool = true
  }

  /// Leaves out those that rewrites read: a property's observers, and a provider's previews.
  private static func bodies(among declarations: [DeclSyntax]) -> [Body] {
    declarations.flatMap { declaration -> [Body] in
      if let group = declaration.asProtocol((any DeclGroupSyntax).self) {
        return bodies(among: group.memberBlock.members.declarations)
      }
      if let block = declaration.asProtocol((any WithOptionalCodeBlockSyntax).self)?.body {
        let isFunction = declaration.is(FunctionDeclSyntax.self)
        return [
          Body(
            opening: block.leftBrace, statements: block.statements, closing: block.rightBrace, mayOverride: isFunction)
        ]
      }
      guard declaration.declaredName != "previews",
        let block = declaration.as(VariableDeclSyntax.self)?.bindings.first?.accessorBlock,
        let statements = block.accessors.as(CodeBlockItemListSyntax.self)
      else { return [] }
      return [Body(opening: block.leftBrace, statements: statements, closing: block.rightBrace)]
    }
  }
}
