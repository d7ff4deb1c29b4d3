import SnapImage
import SwiftSyntax

/// A module's code without its bodies: all that other code can depend on.
final class Outline: SyntaxAnyVisitor {
  private var builder: DigestBuilder = DigestBuilder()
  private(set) var bodyCount: Int = 0
  private(set) var declarationCount: Int = 0

  init(of files: [SourceFile]) {
    super.init(viewMode: .sourceAccurate)
    for file in files { walk(file.tree) }
  }

  var digest: String { builder.digest.description }

  override func visitAny(_ node: Syntax) -> SyntaxVisitorContinueKind {
    // A closure may be a property's first value, and so decide its type.
    if node.isBody, !node.is(ClosureExprSyntax.self) {
      if !node.ancestors.contains(where: \.isBody) { bodyCount += 1 }
      return .skipChildren
    }
    if let declaration = node.as(DeclSyntax.self), !declaration.declaredName.isEmpty { declarationCount += 1 }
    return .visitChildren
  }

  override func visit(_ token: TokenSyntax) -> SyntaxVisitorContinueKind {
    builder.append((Self.kindOfLiteral(token) ?? token.text) + " ")
    return .skipChildren
  }

  /// Other code can depend on the type of a first value, and not on its digits or letters.
  private static func kindOfLiteral(_ token: TokenSyntax) -> String? {
    let kind: String
    switch token.tokenKind {
    case .integerLiteral: kind = "0"
    case .floatLiteral: kind = "0.0"
    case .stringSegment: kind = ""
    default: return nil
    }
    return token.ancestors.contains { $0.is(InitializerClauseSyntax.self) } ? kind : nil
  }
}
