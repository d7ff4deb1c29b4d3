import Foundation
import SwiftSyntax

/// Answers `#if` as the iOS simulator would.
enum PlatformConditions {
  static func translated(_ condition: ExprSyntax) -> String {
    Translator().rewrite(condition).oneLine
  }

  /// The clauses that may be the one compiled.
  static func possible(of clauses: IfConfigClauseListSyntax) -> [IfConfigClauseSyntax] {
    var possible: [IfConfigClauseSyntax] = []
    for clause in clauses {
      let terms = (clause.condition.map(translated) ?? "true").components(separatedBy: " || ")
      if !terms.allSatisfy({ ["false", "!true"].contains($0) }) { possible.append(clause) }
      if terms.contains(where: { ["true", "!false"].contains($0) }), !terms.joined().contains("(") { break }
    }
    return possible
  }

  private final class Translator: SyntaxRewriter {
    override func visit(_ node: FunctionCallExprSyntax) -> ExprSyntax {
      let argument = node.arguments.first?.expression.oneLine
      let holds: Bool
      switch node.calledExpression.oneLine {
      case "os": holds = argument == "iOS"
      case "targetEnvironment": holds = argument == "simulator"
      case "canImport" where argument == "UIKit": holds = true
      case "canImport" where argument == "AppKit": holds = false
      default: return ExprSyntax(node)
      }
      let literal = BooleanLiteralExprSyntax(
        leadingTrivia: node.leadingTrivia, literal: .keyword(holds ? .true : .false),
        trailingTrivia: node.trailingTrivia)
      return ExprSyntax(literal)
    }
  }
}
