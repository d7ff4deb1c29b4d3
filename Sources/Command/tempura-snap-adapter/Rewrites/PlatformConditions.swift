import Foundation
import SwiftParser
import SwiftSyntax

/// Answers `#if` as the iOS simulator would.
enum PlatformConditions {
  /// The frameworks of iOS that code asks for. Those of the C library are left to Linux, whose branch suits it better.
  static let frameworks: Set<String> = [
    "AVFoundation", "AVKit", "Accelerate", "AppIntents", "AuthenticationServices", "CloudKit", "Combine",
    "CommonCrypto",
    "Compression", "Contacts", "CoreData", "CoreGraphics", "CoreImage", "CoreLocation", "CoreMedia", "CoreServices",
    "CoreTelephony", "CoreText", "CryptoKit", "ImageIO", "LocalAuthentication", "MapKit", "MessageUI",
    "MobileCoreServices", "Network", "OSLog", "PDFKit", "PassKit", "Photos", "PhotosUI", "ActivityKit", "Charts",
    "Intents", "TipKit", "Vision", "QuartzCore", "SafariServices", "Security", "StoreKit", "SwiftData",
    "SwiftUI", "SystemConfiguration", "UniformTypeIdentifiers", "UserNotifications", "WebKit", "WidgetKit", "os",
  ]

  /// Taking the other branch would run other code than iOS does, with no word. This way it builds, or is a trap.
  static func answeringCanImport(in text: String, for modules: Set<String>) -> String {
    guard text.containsBytes(of: "canImport") else { return text }
    let lines = text.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false).map(Substring.init)
    return lines.map { line in
      guard line.drop(while: \.isWhitespace).hasPrefix("#") else { return line }
      return line.replacing(/canImport\((\w+)[\w.]*\)/) { modules.contains(String($0.1)) ? "true" : $0.0 }
    }.joined(separator: "\n")
  }

  /// SwiftPM builds the copy and so defines `SWIFT_PACKAGE`, which Xcode does not for its own targets or for pods.
  static func denyingPackage(in text: String) -> String {
    let name = "SWIFT_PACKAGE"
    guard text.containsBytes(of: name) else { return text }
    let uses = Parser.parse(source: text).tokens(viewMode: .sourceAccurate).filter { token in
      token.text == name && token.ancestors.contains { $0.keyPathInParent == \IfConfigClauseSyntax.condition }
    }
    var bytes = Array(text.utf8)
    for start in uses.map(\.positionAfterSkippingLeadingTrivia.utf8Offset).reversed() {
      bytes.replaceSubrange(start..<start + name.utf8.count, with: "false".utf8)
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  static func translated(_ condition: ExprSyntax) -> String {
    Translator().rewrite(condition).oneLine
  }

  /// The clauses that may be the one compiled.
  static func possible(of clauses: IfConfigClauseListSyntax) -> [IfConfigClauseSyntax] {
    var possible: [IfConfigClauseSyntax] = []
    for clause in clauses {
      let terms = (clause.condition.map(translated) ?? "true").components(separatedBy: " || ")
      if !terms.allSatisfy({ ["false", "!true"].contains($0) }) { possible.append(clause) }
      if certainlyHolds(clause) { break }
    }
    return possible
  }

  static func certainlyHolds(_ clause: IfConfigClauseSyntax) -> Bool {
    let terms = (clause.condition.map(translated) ?? "true").components(separatedBy: " || ")
    return terms.contains { ["true", "!false"].contains($0) } && !terms.joined().contains("(")
  }

  private final class Translator: SyntaxRewriter {
    /// Outside a package, `denyingPackage` has answered it already.
    override func visit(_ node: DeclReferenceExprSyntax) -> ExprSyntax {
      guard node.baseName.text == "SWIFT_PACKAGE" else { return ExprSyntax(node) }
      return ExprSyntax(
        BooleanLiteralExprSyntax(
          leadingTrivia: node.leadingTrivia, literal: .keyword(.true), trailingTrivia: node.trailingTrivia))
    }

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
