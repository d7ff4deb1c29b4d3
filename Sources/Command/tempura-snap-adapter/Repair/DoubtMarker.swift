import SnapAdapterJob
import SnapFiles
import SwiftSyntax

/// Puts a call that reports a doubt at the start of each body, and around each first value, that uses a doubtful name.
final class DoubtMarker: SyntaxAnyVisitor {
  private static let function: String = "_doubting"

  private let file: SourceFile
  private let root: String
  /// By the last word of their names.
  private let doubtful: [String: [Repair]]

  init(file: SourceFile, root: String, doubtful: [String: [Repair]]) {
    (self.file, self.root, self.doubtful) = (file, root, doubtful)
    super.init(viewMode: .sourceAccurate)
  }

  /// Code that uses what the repair is about has all the words of one of these.
  static func spellings(of repair: Repair) -> [String] {
    guard repair.lastName == "init" else { return [repair.lastName] }
    return [UnparsedFile.lastWord(of: repair.owner ?? "")] + repair.labels.map { "init " + $0 }
  }

  override func visitAny(_ node: Syntax) -> SyntaxVisitorContinueKind {
    let value = node.parent?.is(PatternBindingSyntax.self) == true ? node.as(InitializerClauseSyntax.self)?.value : nil
    guard node.isBody && !node.is(ClosureExprSyntax.self) || value != nil else { return .visitChildren }
    let tokens = node.tokens(viewMode: .sourceAccurate)
    guard !node.isTrap, !tokens.contains(where: { $0.text == Self.function }),
      let (token, repair) = tokens.lazy.compactMap({ token in self.repair(usedAt: token).map { (token, $0) } }).first,
      case let place = file.converter.location(for: token.positionAfterSkippingLeadingTrivia),
      place.presumedFile != file.path
    else { return .skipChildren }
    let loss =
      repair.kind == .conformance
      ? "\(repair.owner ?? "") lost its conformance to \(repair.name)" : "\(repair.fullName) did not build whole"
    let message = "this may not do what it does on iOS, since \(loss): \(repair.error)"
    // A static or global value is made in one snapshot, and then shows in the later ones.
    let variable = node.parent?.parent?.parent?.as(VariableDeclSyntax.self)
    let isRunOnce = value != nil && (variable?.modifiers.named("static") != nil || node.enclosingTypeName == nil)
    let name = FilePath.relative(FilePath.absolute(place.presumedFile, from: root), to: root)
    let opening =
      "\(Self.function)(\(message.swiftLiteral), \(name.swiftLiteral), \(place.presumedLine), lasting: \(isRunOnce), "
    if let value {
      file.insert(opening, before: value)
      file.insert(")", after: value)
    } else if let brace = node.firstToken(viewMode: .sourceAccurate) {
      file.insert(" \(opening)());", after: brace)
      addReturn(to: node)
    }
    return .skipChildren
  }

  private func repair(usedAt token: TokenSyntax) -> Repair? {
    let use =
      token.parent?.parent?.is(MemberAccessExprSyntax.self) == true
        && token.parent?.keyPathInParent == \MemberAccessExprSyntax.declName ? token.parent?.parent : token.parent
    let call = use?.parent?.as(FunctionCallExprSyntax.self)
    // An initializer is called by its type's name, or as `init` with labels that tell it from others.
    let initializers = (doubtful["init"] ?? []).filter { $0.owner?.split(separator: ".").last == token.text[...] }
    let isTelling = token.text != "init" || call?.arguments.contains { $0.label != nil } == true
    return (isTelling ? (doubtful[token.text] ?? []) + initializers : []).first { repair in
      if repair.kind == .conformance { return Self.isCast(to: token) }
      guard token.parent?.is(DeclReferenceExprSyntax.self) == true else { return false }
      guard repair.name.contains("(") else { return true }
      // Arguments with defaults may be left out.
      return call?.arguments.allSatisfy { repair.labels.contains(Substring($0.label?.text ?? "_")) } == true
    }
  }

  private static func isCast(to name: TokenSyntax) -> Bool {
    var before = name.previousToken(viewMode: .sourceAccurate)
    while let text = before?.text, ["any", "(", "[", "?", "!"].contains(text) {
      before = before?.previousToken(viewMode: .sourceAccurate)
    }
    return before?.text == "as" || before?.text == "is"
  }

  /// A body of one expression returns it, and the added call takes that away.
  private func addReturn(to body: Syntax) {
    let statements =
      body.as(CodeBlockSyntax.self)?.statements
      ?? body.as(AccessorBlockSyntax.self)?.accessors.as(CodeBlockItemListSyntax.self)
    let returnsValue =
      body.is(AccessorBlockSyntax.self) || body.parent?.as(AccessorDeclSyntax.self)?.accessorSpecifier.text == "get"
      || body.parent?.as(FunctionDeclSyntax.self)?.signature.returnClause != nil
    guard returnsValue, statements?.count == 1, let only = statements?.first else { return }
    let branches =
      only.item.is(ExpressionStmtSyntax.self) || only.item.is(IfExprSyntax.self) || only.item.is(SwitchExprSyntax.self)
    let hasReturn = only.tokens(viewMode: .sourceAccurate).contains { $0.tokenKind == .keyword(.return) }
    if branches ? !hasReturn : only.item.is(ExprSyntax.self) { file.insert("return ", before: only) }
  }
}

extension Repair {
  /// Without its labels, and without the module or type that a protocol's name may start with.
  var lastName: String { String(baseName.split(separator: ".").last ?? "") }

  fileprivate var labels: [Substring] { name.drop { $0 != "(" }.dropFirst().dropLast().split(separator: ":") }
}
